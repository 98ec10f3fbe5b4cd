import { runInThisContext } from "node:vm";
import { isRecord } from "../engine/record.js";

/** A `vm` script can see only globals, so the work is passed in a global with this name. */
const KEY = "blindWarriorTimedWork";

/**
 * Runs synchronous work, and returns undefined if it does not finish in time. The work is then
 * aborted, even inside an endless loop, and its `finally` blocks do not run.
 */
export function withinTime<Value>(ms: number, work: () => Value): { value: Value } | undefined {
  try {
    return { value: runTimed(ms, work) as Value };
  } catch (error) {
    if (isRecord(error) && error.code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return undefined;
    throw error;
  }
}

function runTimed(timeout: number, work: () => unknown): unknown {
  Reflect.set(globalThis, KEY, work);
  try {
    return runInThisContext(`${KEY}()`, { timeout, displayErrors: false });
  } finally {
    Reflect.deleteProperty(globalThis, KEY);
  }
}
