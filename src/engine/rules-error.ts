import { Refusal } from "./refusal.js";

const NAME = "RulesError";

/**
 * A rulebook broke the contract. This is bad input in a user's module, and a bug in a built-in
 * game.
 */
export class RulesError extends Error {
  static {
    this.prototype.name = NAME;
  }
}

/** An error that comes from another thread has lost its class, but its stack still names it. */
export function isRulesError(error: Error): boolean {
  return error.stack?.startsWith(NAME) ?? false;
}

/** Rules can throw anything, even null. */
export function asError(thrown: unknown): Error {
  return thrown instanceof Error ? thrown : new RulesError(`it threw ${describe(thrown)}`);
}

/** Adds the seed and the run to an error from a game, so that it can be reproduced. */
export function inRun(thrown: unknown, seed: string, run: number): Error {
  const error = writable(asError(thrown));
  if (error instanceof Refusal) return error;
  const place = `(seed ${seed}, run ${run})`;
  return Object.assign(error, {
    stack: `${error.stack}\n    ${place}`,
    message: `${error.message} ${place}`,
  });
}

/** A DOMException or a frozen error cannot be added to, so it is copied. */
function writable(error: Error): Error {
  if (!(error instanceof DOMException) && !Object.isFrozen(error)) return error;
  const { name, message, stack } = error;
  return Object.assign(new Error(message), { name, stack });
}

function describe(value: unknown): string {
  try {
    return JSON.stringify(value) ?? String(value);
  } catch {
    return `a value of the type ${typeof value}`;
  }
}
