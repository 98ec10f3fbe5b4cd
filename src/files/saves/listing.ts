import { existsSync, readdirSync } from "node:fs";
import { onDisk } from "../disk.js";

export function namesIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return onDisk(`The saves in ${folder} cannot be listed`, () => readdirSync(folder));
}
