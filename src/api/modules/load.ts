import { existsSync, realpathSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { checkContract, checkNarrator } from "../../conformance/contract.js";
import { Refusal, refuse } from "../../engine/refusal.js";
import type { Rulebook } from "../../engine/rulebook.js";
import { blameModule, noteLoaded } from "./blame.js";
import { registerHooksFor } from "./register.js";
import { unlessStalled } from "./stall.js";

/** Loads a user's rulebook, and tries one game of it before anything relies on it. */
export async function loadModule(path: string): Promise<Rulebook> {
  if (!existsSync(path)) refuse(`${path}: cannot be loaded: there is no such file.`);
  if (!statSync(path).isFile()) refuse(`${path}: cannot be loaded: it is not a file.`);
  noteLoaded(path);
  return withModuleBlamed(path, async () => checkContract(await defaultExportOf(path)));
}

export function withNarratorChecked(rulebook: Rulebook, path: string): Promise<Rulebook> {
  return withModuleBlamed(path, () => checkNarrator(rulebook));
}

async function defaultExportOf(path: string): Promise<unknown> {
  const url = pathToFileURL(realpathSync(path)).href;
  await registerHooksFor(url);
  const module = (await unlessStalled(import(url))) as { default?: unknown };
  return module.default;
}

/** Reports any error from `work` as a fault of the user's module. */
async function withModuleBlamed(path: string, work: () => Promise<Rulebook>): Promise<Rulebook> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Refusal) refuse(`${path}: ${error.message}`);
    throw blameModule(path, error);
  }
}
