import { isUtf8 } from "node:buffer";
import { refuse } from "../engine/refusal.js";
import { readBytes } from "./disk.js";

/** A text file in any encoding that editors and spreadsheets write, with plain line ends. */
export function readText(path: string, megabytes: number): string {
  const bytes = readBytes(path, megabytes);
  const decoder = new TextDecoder(encodingOf(bytes));
  // Without `stream`, Node 20 reads Windows-1252 as Latin-1 and loses letters such as Ž.
  const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
  if (text.includes("\0")) refuse(`${path}: is not a text file. Save a spreadsheet as CSV.`);
  return text.replace(/^\uFEFF+/, "").replace(/\r+\n|\r/g, "\n");
}

function encodingOf(bytes: Buffer): string {
  const [first, second] = bytes;
  if (first === 0xff ? second === 0xfe : second === 0) return "utf-16le";
  if (first === 0xfe ? second === 0xff : first === 0) return "utf-16be";
  return isUtf8(bytes) ? "utf-8" : "windows-1252";
}
