import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { checkContract } from "../conformance/contract.js";
import { Refusal, refuse } from "../engine/refusal.js";
import type { Rulebook } from "../engine/rulebook.js";

/** The module that this process has loaded, if any. */
let loaded: string | undefined;

/** Loads a user's rulebook, and tries one game of it before anything relies on it. */
export async function loadPlugIn(path: string): Promise<Rulebook> {
  if (!existsSync(path)) refuse(`${path}: cannot be loaded: there is no such file.`);
  loaded = path;
  try {
    const module = (await import(pathToFileURL(path).href)) as { default?: unknown };
    return await checkContract(module.default);
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${path}: ${error.message}`) : blame(error);
  }
}

/** A failure in a user's module is bad input: it gets the line in their file, and no stack trace. */
export function blame(error: unknown): unknown {
  if (loaded === undefined) return error;
  const line = error instanceof SyntaxError ? syntaxLine(loaded) : thrownLine(loaded, error);
  return new Refusal(`${loaded}${line ? `, line ${line}` : ""}: ${String(error)}`);
}

function thrownLine(path: string, error: unknown): string | undefined {
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  return /^:(\d+)/.exec(stack.split(pathToFileURL(path).href)[1] ?? "")?.[1];
}

/** `import()` keeps the place of a syntax error to itself; `node --check` prints it. */
function syntaxLine(path: string): string | undefined {
  const { stderr } = spawnSync(process.execPath, ["--check", resolve(path)], { encoding: "utf8" });
  return /^.*:(\d+)$/m.exec(stderr)?.[1];
}
