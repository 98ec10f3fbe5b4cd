/** For tidying up, where a failure does no harm and must not hide what went before it. */
export function ifPossible<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
