// Node's module hooks, applied only to a user's files. They are not async functions, so they work
// with both `register` and `registerHooks`.
import { readFileSync, realpathSync, statSync } from "node:fs";
import { createRequire, type LoadHook, type ResolveHook } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";
import type * as Sucrase from "sucrase";

export interface HookData {
  /** The URL of the user's module. */
  readonly module: string;
  /** Maps each import name of this package to the URL of the running program's file. */
  readonly entries: Readonly<Record<string, string>>;
}

const TYPESCRIPT = /\.[cm]?ts$/i;
const MODULE_SYNTAX = /^\s*(import\s*[\w{*"']|export\s)/m;

const NAMESPACE = /(?<!declare\s+)\b(export\s+)?(namespace|module)\s+[\w$.]+\s*\{/g;
const ERASED_NAMESPACE = /__namespace__;(?!export\s|namespace\s|module\s)/;

const usersFiles = new Set<string>();
const entries = new Map<string, string>();

export function initialize(data: HookData): void {
  usersFiles.add(data.module);
  for (const [name, url] of Object.entries(data.entries)) entries.set(name, url);
}

/** "blind-warrior" is always the running program, so that a module shares its classes. */
export const resolve: ResolveHook = (specifier, context, next) => {
  const { parentURL = "" } = context;
  if (!usersFiles.has(parentURL)) return next(specifier, context);
  const url = neighbour(specifier, parentURL);
  if (url !== undefined) return { url, shortCircuit: true };
  return next(entryFor(specifier, context.conditions), context);
};

/** A file with `import` or `export` is a module, whatever the nearest `package.json` says. */
export const load: LoadHook = (url, context, next) => {
  if (!usersFiles.has(url) || !/\.(js|[cm]?ts)$/i.test(url)) return next(url, context);
  const { format, source } = javaScriptOf(url);
  const isPlainCommonJs = format === "commonjs" && !TYPESCRIPT.test(url);
  return isPlainCommonJs ? next(url, context) : { format, source, shortCircuit: true };
};

export function javaScriptOf(url: string): { format: "module" | "commonjs"; source: string } {
  const text = readFileSync(new URL(url), "utf8");
  if (TYPESCRIPT.test(url)) refuseNamespace(text, url);
  const format = MODULE_SYNTAX.test(text) || /\.m[jt]s$/i.test(url) ? "module" : "commonjs";
  return { format, source: TYPESCRIPT.test(url) ? withoutTypes(text, url) : text };
}

/** `require` takes a path where `import` takes a URL. */
function entryFor(specifier: string, conditions: Iterable<string>): string {
  const url = entries.get(specifier);
  if (url === undefined) return specifier;
  return [...conditions].includes("require") ? fileURLToPath(url) : url;
}

/** TypeScript names `dice.ts` as `./dice.js`, or as `./dice`. */
function neighbour(specifier: string, parent: string): string | undefined {
  if (!/^\.\.?\//.test(specifier) || /[?#]/.test(specifier)) return undefined;
  const path = fileURLToPath(new URL(specifier, parent));
  const guesses = [path, path.replace(/js$/, "ts"), `${path}.ts`, `${path}/index.ts`];
  const found = guesses.find(isFile);
  const url = found && pathToFileURL(realpathSync(found)).href;
  if (url) usersFiles.add(url);
  return url;
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Sucrase erases a namespace with all its code. A mark put before each shows which it erased. */
function refuseNamespace(text: string, url: string): void {
  if (text.search(NAMESPACE) < 0) return;
  const lines = withoutTypes(text.replace(NAMESPACE, "__namespace__;$&"), url).split("\n");
  const line = lines.findIndex((each) => ERASED_NAMESPACE.test(each)) + 1;
  const remedy = "Use an object or a file of its own, or declare it if it holds only types";
  if (line > 0) throw placed(new Error(`a namespace cannot be run. ${remedy} (${line}:1)`), url);
}

/** Sucrase keeps every line in its place, so an error names the line that the user wrote. */
function withoutTypes(text: string, url: string): string {
  const { transform } = createRequire(import.meta.url)("sucrase") as typeof Sucrase;
  try {
    return transform(text, { transforms: ["typescript"], disableESTransforms: true }).code;
  } catch (error) {
    throw placed(error as Error, url);
  }
}

/** Moves the place from Sucrase's message to a stack frame, where `blame` looks for it. */
function placed({ message }: Error, url: string): SyntaxError {
  const [, cause = message, place = "1:1"] = /^(.*) \((\d+:\d+)\)$/s.exec(message) ?? [];
  return Object.assign(new SyntaxError(cause), { stack: `${cause}\n    at ${url}:${place}` });
}
