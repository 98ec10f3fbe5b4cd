import { type Stats, statSync, writeFileSync } from "node:fs";
import { codeOf, onDisk, refuseDiskError } from "../disk.js";
import { replaceFiles } from "../replace-files.js";
import { checkDistinct } from "./check.js";
import { type StopCheck, writeToPipe } from "./pipe.js";
import { ownOutputAt } from "./replaceable.js";

/** Error codes that mean no temporary file can be used. The file itself may still be writable. */
const NO_DRAFT = ["EACCES", "EPERM", "EROFS", "EBUSY", "ENAMETOOLONG"];

/** A file is replaced whole or not at all. `stop` ends the wait for a named pipe's reader. */
export async function writeOutputFile(path: string, text: string, stop: StopCheck): Promise<void> {
  const what = `${path}: cannot be written`;
  const stats = onDisk(what, () => statSync(path, { throwIfNoEntry: false }));
  if (stats) checkDistinct([path], []);
  if (stats?.isFIFO())
    await writeToPipe(path, text, stop).catch((error) => refuseDiskError(what, error));
  else onDisk(what, () => writeNow(path, text, stats));
}

function writeNow(path: string, text: string, stats?: Stats): void {
  if (stats && !stats.isFile()) return writeFileSync(path, text);
  const descriptor = stats && ownOutputAt(stats);
  if (descriptor) writeFileSync(descriptor, text);
  else replace(path, text);
}

function replace(path: string, text: string): void {
  try {
    replaceFiles([{ path, text }]);
  } catch (error) {
    if (!NO_DRAFT.includes(codeOf(error))) throw error;
    writeFileSync(path, text);
  }
}
