import { isRecord } from "../../engine/record.js";
import { refuse } from "../../engine/refusal.js";
import { RulesError } from "../../engine/rules-error.js";

/** A failure is sent as its message: between threads an error loses its class, or cannot pass. */
export type TaskEnd<Result = unknown> = { readonly result: Result } | { readonly refusal: string };

export function resultOf<Result>(end: TaskEnd<Result>): Result {
  return "result" in end ? end.result : refuse(end.refusal);
}

/** A thread that the rules have killed says why only in an error of Node's or of the pool's. */
export function rethrowFromThread(error: unknown): never {
  const { code, message } = isRecord(error) ? error : { code: "", message: "" };
  if (code === "ERR_WORKER_OUT_OF_MEMORY") throw new RulesError("it ran out of memory");
  const status = /^worker exited with code: (\d+)$/.exec(String(message))?.[1];
  throw status ? exitFailure(Number(status)) : error;
}

export function exitFailure(code: number): RulesError {
  return new RulesError(`it called process.exit(${code})`);
}
