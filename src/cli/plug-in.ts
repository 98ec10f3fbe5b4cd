import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { checkContract } from "../conformance/contract.js";
import { Refusal, refuse } from "../engine/refusal.js";
import type { Rulebook } from "../engine/rulebook.js";

/** Loads a user's rulebook, and tries one game of it before anything relies on it. */
export async function loadPlugIn(path: string): Promise<Rulebook> {
  if (!existsSync(path)) refuse(`${path}: cannot be loaded: there is no such file.`);
  try {
    const module = (await import(pathToFileURL(path).href)) as { default?: unknown };
    return await checkContract(module.default);
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${path}: ${error.message}`) : blame(path, error);
  }
}

/** A failure in a user's module is bad input: it gets the line in their file, and no stack trace. */
export function blame(path: string, error: unknown): Refusal {
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  const [, line] = /^:(\d+)/.exec(stack.split(pathToFileURL(path).href)[1] ?? "") ?? [];
  return new Refusal(`${path}${line ? `, line ${line}` : ""}: ${String(error)}`);
}
