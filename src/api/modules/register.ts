import { existsSync } from "node:fs";
import nodeModule from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { HookData } from "./module-hooks.js";
import { IS_SOURCE, OWN_CODE } from "./own-code.js";

const EXTENSION = IS_SOURCE ? ".ts" : ".js";
const HOOKS = new URL(`module-hooks${EXTENSION}`, import.meta.url);
const urlOf = (entry: string): string => pathToFileURL(join(OWN_CODE, entry + EXTENSION)).href;
const ENTRIES = {
  "blind-warrior": urlOf("index"),
  "blind-warrior/engine": urlOf("engine"),
  "blind-warrior/battle": urlOf("battle"),
};

/** Node 22.15 and later can run hooks on this thread, and Node 26 warns about the older way. */
const node: typeof nodeModule & { registerHooks?(hooks: object): void } = nodeModule;

/** Teaches this thread to load one module, and whatever that imports, with our hooks. */
export async function registerHooksFor(module: string): Promise<void> {
  // An application that bundles this library has no hooks file, and uses Node's own loader.
  if (!existsSync(HOOKS)) return;
  // So that an imported `exit` is the command's own, like `process.exit`.
  node.syncBuiltinESMExports();
  const data: HookData = { module, entries: ENTRIES };
  if (!node.registerHooks) return node.register(HOOKS, { data });
  const { initialize, resolve, load } = await import("./module-hooks.js");
  initialize(data);
  node.registerHooks({ resolve, load });
}
