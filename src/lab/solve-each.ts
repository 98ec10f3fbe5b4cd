import type { Runner } from "./running/runner.js";

type Solver<Item, Result> = (item: Item) => Promise<Result | undefined>;
type AllOrNone<Result> = Promise<Result[] | undefined>;

/** Undefined if any item cannot be solved. Those after it are then not tried. */
export async function solveEach<I, R>(
  runner: Runner,
  items: I[],
  solve: Solver<I, R>,
): AllOrNone<R> {
  runner.begin(items.length, false);
  const results = await runner.each(items, untilDeclined(runner, solve));
  return results.every((result) => result !== undefined) ? results : undefined;
}

function untilDeclined<I, R>(runner: Runner, solve: Solver<I, R>): Solver<I, R> {
  let isDeclined = false;
  return async (item) => {
    const result = isDeclined ? undefined : await solve(item);
    if (result === undefined) isDeclined = true;
    else runner.advance(1);
    return result;
  };
}
