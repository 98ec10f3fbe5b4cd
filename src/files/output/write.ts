import { appendFileSync, fstatSync, type Stats, statSync, writeFileSync } from "node:fs";
import { codeOf, onDisk, refuseDiskError } from "../disk.js";
import { ifPossible } from "../housekeeping.js";
import { replaceFiles } from "../replace-files.js";
import { type StopCheck, writeToPipe } from "./pipe.js";

/** The file can be written, but no second file can be made beside it or take its place. */
const NO_DRAFT = ["EACCES", "EPERM", "EROFS", "EBUSY", "ENAMETOOLONG"];

/** A file is replaced whole or not at all. `stop` ends the wait for a named pipe's reader. */
export async function writeOutputFile(path: string, text: string, stop: StopCheck): Promise<void> {
  const what = `${path}: cannot be written`;
  const stats = onDisk(what, () => statSync(path, { throwIfNoEntry: false }));
  if (stats?.isFIFO())
    await writeToPipe(path, text, stop).catch((error) => refuseDiskError(what, error));
  else if (stats && isStream(stats)) onDisk(what, () => appendFileSync(path, text));
  else onDisk(what, () => replace(path, text));
}

/** A device, or the file that our own output goes to, as with `/dev/stdout`. */
function isStream(stats: Stats): boolean {
  const own = [1, 2].map((descriptor) => ifPossible(() => fstatSync(descriptor)));
  return !stats.isFile() || own.some((file) => file?.ino === stats.ino && file.dev === stats.dev);
}

function replace(path: string, text: string): void {
  try {
    replaceFiles([{ path, text }]);
  } catch (error) {
    if (!NO_DRAFT.includes(codeOf(error))) throw error;
    writeFileSync(path, text);
  }
}
