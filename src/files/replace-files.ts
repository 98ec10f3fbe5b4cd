import fs from "node:fs";
import { basename, dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { ifPossible } from "./attempt.js";
import { linkTarget } from "./links.js";

const DRAFT = ".unfinished";
/** write-file-atomic adds a number to the name while it writes. */
const DRAFT_ENDING = /^\.unfinished(\.\d+)?$/;

export interface Replacement {
  readonly path: string;
  readonly text: string;
}

/** Writes every draft, and then renames each. Modes, owners and symbolic links are kept. */
export function replaceFiles(wanted: readonly Replacement[]): void {
  const replacements = wanted.map(({ path, text }) => ({ path: linkTarget(path), text }));
  try {
    replacements.forEach(writeDraft);
    replacements.forEach(publishDraft);
  } finally {
    replacements.forEach(({ path }) => ifPossible(() => removeDrafts(path)));
  }
}

/** On a full disk write-file-atomic can ignore a partial write, so the size is checked. */
function writeDraft({ path, text }: Replacement): void {
  const old = fs.statSync(path, { throwIfNoEntry: false });
  const kept = old && { mode: old.mode, chown: { uid: old.uid, gid: old.gid } };
  fs.rmSync(path + DRAFT, { force: true });
  writeFileAtomic.sync(path + DRAFT, text, kept);
  if (fs.statSync(path + DRAFT).size < Buffer.byteLength(text)) throw new Error("the disk is full");
}

function publishDraft({ path }: Replacement): void {
  fs.renameSync(path + DRAFT, path);
  ifPossible(() => flush(dirname(path)));
}

/** Syncs the folder, so that a rename survives a power cut. Windows does not support this. */
function flush(folder: string): void {
  const handle = fs.openSync(folder, "r");
  try {
    fs.fsyncSync(handle);
  } finally {
    fs.closeSync(handle);
  }
}

/** Removes the file's temporary files, including any that a killed process left behind. */
function removeDrafts(path: string): void {
  const name = basename(path);
  const alike = fs.readdirSync(dirname(path)).filter((other) => other.startsWith(name));
  const endings = alike.map((other) => other.slice(name.length));
  for (const ending of endings) if (DRAFT_ENDING.test(ending)) fs.rmSync(path + ending);
}
