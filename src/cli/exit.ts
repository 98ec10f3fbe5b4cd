import { wasInterrupted } from "../terminal/interruption.js";
import { fail } from "./errors.js";

const CHECK_MILLISECONDS = 100;

/**
 * Node goes on while a user's module has a timer, or while a reader takes nothing. This ends the
 * process once its output is out, or soon after Ctrl-C. It never delays an ordinary end.
 */
export function exitWhenWritten(): void {
  const isWritten = (): boolean =>
    process.stdout.writableLength + process.stderr.writableLength === 0;
  setInterval(
    () => (isWritten() || wasInterrupted()) && process.exit(),
    CHECK_MILLISECONDS,
  ).unref();
}

/** An error in a module's timer or stray promise reaches no `catch` of ours. */
export function reportStrayErrors(): void {
  const report = (error: unknown): void => void fail(error).finally(() => process.exit());
  process.once("uncaughtException", report).once("unhandledRejection", report);
}
