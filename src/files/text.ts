import { isUtf8 } from "node:buffer";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { refuse } from "../engine/refusal.js";
import { readBytes } from "./disk.js";

/** A text file as editors and spreadsheets write it, with plain line ends. */
export function readText(path: string, megabytes: number): string {
  const bytes = readBytes(path, megabytes);
  // A byte-order mark wins over the encoding given here.
  const text = legacyHookDecode(bytes, isUtf8(bytes) ? "utf-8" : "windows-1252");
  if (text.includes("\0"))
    refuse(`${path}: is not a text file. Save it as UTF-8, and a spreadsheet as CSV.`);
  return text.replace(/^\uFEFF+/, "").replace(/\r+\n|\r/g, "\n");
}
