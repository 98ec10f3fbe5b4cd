import { refusalOrRethrow } from "../engine/refusal.js";

/** Undefined after any error. For clean-up, and other work that may safely fail. */
export function ifPossible<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** If `work` is refused, `instead` gets the message. Any other error is a bug, and goes on. */
export function unlessRefused<Result>(
  work: () => Result,
  instead: (why: string) => Result,
): Result {
  try {
    return work();
  } catch (error) {
    return instead(refusalOrRethrow(error));
  }
}
