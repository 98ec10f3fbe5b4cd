import { wasInterrupted } from "../terminal/interruption.js";
import { fail } from "./errors.js";

const CHECK_MILLISECONDS = 100;

/**
 * A timer in a user's module, or a blocked pipe, would keep Node running. This exits once the
 * output is flushed, or soon after Ctrl-C. It never delays a normal exit.
 */
export function exitWhenWritten(): void {
  const isWritten = (): boolean =>
    process.stdout.writableLength + process.stderr.writableLength === 0;
  setInterval(
    () => (isWritten() || wasInterrupted()) && process.exit(),
    CHECK_MILLISECONDS,
  ).unref();
}

/** Reports uncaught errors, such as those from a timer or a promise in a user's module. */
export function reportStrayErrors(): void {
  const report = (error: unknown): void => void fail(error).finally(() => process.exit());
  process.once("uncaughtException", report).once("unhandledRejection", report);
}
