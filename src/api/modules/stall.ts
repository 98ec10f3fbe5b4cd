import { RulesError } from "../../engine/rules-error.js";

/** Rejects if the event loop empties while `work` is pending: Node would exit silently. */
export function unlessStalled<Value>(work: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new RulesError("it awaits a promise that never settles"));
    process.once("beforeExit", giveUp);
    work.finally(() => process.off("beforeExit", giveUp)).then(resolve, reject);
  });
}
