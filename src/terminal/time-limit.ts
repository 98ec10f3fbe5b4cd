import { runInThisContext } from "node:vm";
import { isRecord } from "../engine/record.js";

/** A script sees only globals, so that is where it finds the work. */
const KEY = "blindWarriorTimedWork";

/**
 * Runs synchronous work, and gives nothing if it is not done in time. The work is then cut off
 * where it stands, even inside an endless loop, and its `finally` blocks do not run.
 */
export function withinTime<Value>(ms: number, work: () => Value): { value: Value } | undefined {
  try {
    return { value: runTimed(ms, work) as Value };
  } catch (error) {
    if (isTimeOut(error)) return undefined;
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

function isTimeOut(error: unknown): boolean {
  return isRecord(error) && error.code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
}
