import { spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { Refusal, refusalOrRethrow } from "../../engine/refusal.js";
import { asError, isRulesError } from "../../engine/rules-error.js";
import type { TaskEnd } from "../../lab/running/failure.js";
import { javaScriptOf } from "./module-hooks.js";
import { OWN_CODE } from "./own-code.js";

interface Frame {
  readonly file: string;
  readonly line: string;
}

/** A stack's line ends with a file's URL or path, a line and a column. */
const FRAME = /^\s+at (?:.*? \(|async )?((?:file:\/\/|\/|[A-Z]:\\).*?):(\d+):\d+\)?$/gm;

/** The module that this process has loaded, if any. */
let loaded: string | undefined;

export function noteLoaded(path: string): void {
  loaded = path;
}

/** A fault of the user's module becomes a Refusal. A fault of ours stays as it is. */
export function blame(thrown: unknown): Error {
  const error = asError(thrown);
  if (error instanceof Refusal) return error;
  const isTheirs = isRulesError(error) || usersFrame(error) !== undefined;
  return loaded !== undefined && isTheirs ? blameModule(loaded, error) : error;
}

/** For work on another thread, where the module's failure can still be read in full. */
export async function endOf<Result>(
  work: () => Result | Promise<Result>,
): Promise<TaskEnd<Result>> {
  try {
    return { result: await work() };
  } catch (error) {
    return { refusal: refusalOrRethrow(blame(error)) };
  }
}

/** Builds a message that names the line in the user's code, in place of a stack trace. */
export function blameModule(path: string, thrown: unknown): Refusal {
  const error = asError(thrown);
  const cause = isRulesError(error) ? error.message.replace(/([^.])$/, "$1.") : String(error);
  return new Refusal(`${placeOf(error, path)}: ${cause}`);
}

function placeOf(error: Error, path: string): string {
  const frame = usersFrame(error) ?? (error.name === "SyntaxError" ? syntaxFrame(path) : undefined);
  if (!frame) return path;
  const isEntry = realpathSync(path) === frame.file;
  return `${isEntry ? path : `${path}: ${relative(".", frame.file)}`}, line ${frame.line}`;
}

function usersFrame({ stack = "" }: Error): Frame | undefined {
  const frames = [...stack.matchAll(FRAME)].map(([, file = "", line = ""]) => ({
    file: file.startsWith("file:") ? fileURLToPath(file) : file,
    line,
  }));
  return frames.find(({ file }) => isUsers(file));
}

function isUsers(file: string): boolean {
  if (loaded !== undefined && file === realpathSync(loaded)) return true;
  return !file.startsWith(OWN_CODE) && !/[\\/]node_modules[\\/]/.test(file);
}

/** `import()` does not report the line of a syntax error, but `node --check` does. */
function syntaxFrame(path: string): Frame | undefined {
  const file = realpathSync(path);
  const { format, source } = javaScriptOf(pathToFileURL(file).href);
  const check = ["--check", `--input-type=${format}`];
  const { stderr } = spawnSync(process.execPath, check, { input: source, encoding: "utf8" });
  const line = /^.*:(\d+)$/m.exec(stderr)?.[1];
  return line === undefined ? undefined : { file, line };
}
