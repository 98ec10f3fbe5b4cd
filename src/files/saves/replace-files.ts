import fs from "node:fs";
import { basename, dirname, join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { ifPossible, namesIn } from "./housekeeping.js";

const DRAFT = ".unfinished";

export interface Replacement {
  readonly path: string;
  readonly text: string;
}

/** Every text is whole on the disk before the first file is replaced, each in one step. */
export function replaceFiles(replacements: readonly Replacement[]): void {
  try {
    replacements.forEach(writeDraft);
    replacements.forEach(publishDraft);
  } finally {
    replacements.forEach(({ path }) => ifPossible(() => removeDrafts(path)));
  }
}

/** A disk that fills in mid-write takes a part without an error, and the library does not look. */
function writeDraft({ path, text }: Replacement): void {
  writeFileAtomic.sync(path + DRAFT, text);
  if (fs.statSync(path + DRAFT).size < Buffer.byteLength(text)) throw new Error("the disk is full");
}

function publishDraft({ path }: Replacement): void {
  fs.renameSync(path + DRAFT, path);
  ifPossible(() => flush(dirname(path)));
}

/** Makes a rename outlast a power cut. Windows cannot flush a folder. */
function flush(folder: string): void {
  const handle = fs.openSync(folder, "r");
  try {
    fs.fsyncSync(handle);
  } finally {
    fs.closeSync(handle);
  }
}

/** Also those that a killed process left behind. */
function removeDrafts(path: string): void {
  const drafts = namesIn(dirname(path)).filter((name) => name.startsWith(basename(path) + DRAFT));
  for (const draft of drafts) fs.rmSync(join(dirname(path), draft));
}
