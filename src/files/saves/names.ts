import { existsSync, readdirSync } from "node:fs";
import { onDisk } from "../disk.js";

const LONGEST_STEM = 40;
const SAVE_OR_BACKUP = /^([^.].*)\.json(\.bak)?$/s;

export function namesIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return onDisk(`The saves in ${folder} cannot be listed`, () => readdirSync(folder));
}

export function idsIn(folder: string): string[] {
  const ids = namesIn(folder).flatMap((name) => SAVE_OR_BACKUP.exec(name)?.[1] ?? []);
  return [...new Set(ids)].sort(new Intl.Collator("en", { numeric: true }).compare);
}

/** "ziska-1", "ziska-2" and so on. The number also keeps `CON` from naming a Windows device. */
export function idFor(name: string, number: number): string {
  return `${stemOf(name)}-${number}`;
}

export function withoutNumber(id: string): string {
  return id.replace(/-\d+$/, "");
}

/** Uses only lower-case ASCII letters and digits, which are safe on every file system. */
function stemOf(name: string): string {
  const unaccented = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const words = unaccented.slice(0, LONGEST_STEM).match(/[a-z0-9]+/g);
  return words?.join("-") ?? "save";
}
