import { Refusal } from "../engine/refusal.js";
import { sanitize } from "../text/words.js";

const STATUS = { badInput: 2, fault: 70 };

/** Never wrapped: a message may hold a path or a command to copy. */
export function printError(message: string): void {
  process.stderr.write(`${message.trimEnd().split("\n").map(sanitize).join("\n")}\n`);
}

export function warn(message: string): void {
  printError(`Warning: ${message}`);
}

/** Bad input gets its message alone. Only a fault of our own gets a stack trace. */
export async function fail(error: unknown): Promise<void> {
  const cause: Error = error instanceof Refusal ? error : await blamed(error);
  const { stack, message } = cause;
  printError(cause instanceof Refusal ? message : String(stack));
  process.exitCode ??= cause instanceof Refusal ? STATUS.badInput : STATUS.fault;
}

/** The import can fail in a broken installation. That error is then reported instead. */
function blamed(error: unknown): Promise<Error> {
  return import("../api/modules/blame.js").then(
    ({ blame }) => blame(error),
    (cause: Error) => cause,
  );
}

/** A closed pipe (EPIPE, as with `| head`) is not an error. A full disk is. */
export function watchOutput(): void {
  process.stderr.on("error", () => null);
  process.stdout.on("error", ({ code, message }: NodeJS.ErrnoException) => {
    if (code === "EPIPE" || process.exitCode) return;
    printError(`The output cannot be written: ${message}.`);
    process.exitCode = STATUS.badInput;
  });
}
