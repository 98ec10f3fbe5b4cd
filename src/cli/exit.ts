import { exitFailure } from "../lab/running/failure.js";
import { wasInterrupted } from "../terminal/interruption.js";
import { fail } from "./errors.js";

const CHECK_MILLISECONDS = 100;
const exit = process.exit.bind(process);

/**
 * A timer in a user's module, or a blocked pipe, would keep Node running. This exits once the
 * output is flushed, or soon after Ctrl-C. It never delays a normal exit.
 */
export function exitWhenWritten(): void {
  const isWritten = (): boolean =>
    process.stdout.writableLength + process.stderr.writableLength === 0;
  setInterval(() => (isWritten() || wasInterrupted()) && exit(), CHECK_MILLISECONDS).unref();
}

/** Reports uncaught errors, such as those from a timer or a promise in a user's module. */
export function reportStrayErrors(): void {
  const report = (error: unknown): void => void fail(error).finally(() => exit());
  process.once("uncaughtException", report).once("unhandledRejection", report);
}

/** A user's module could otherwise end the command with no result, and with status 0. */
export function forbidExit(): void {
  process.exit = (code) => {
    throw exitFailure(Number(code ?? 0));
  };
}
