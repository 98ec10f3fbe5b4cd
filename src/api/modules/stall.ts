import { RulesError } from "../../engine/rules-error.js";

/** Node ends without a word when all that is left is a promise which nothing can settle. */
export function unlessStalled<Value>(work: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new RulesError("it awaits a promise that never settles"));
    process.once("beforeExit", giveUp);
    work.finally(() => process.off("beforeExit", giveUp)).then(resolve, reject);
  });
}
