/**
 * Ignores any error and returns undefined. For clean-up, and for other work that may safely fail.
 */
export function ifPossible<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
