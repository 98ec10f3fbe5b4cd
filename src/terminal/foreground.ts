import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

/** The system stops a background job that reads or configures the terminal, so check this first. */
export function isInForeground(): boolean {
  if (process.platform === "win32") return true;
  try {
    const [own, terminals] = process.platform === "linux" ? groupsFromProc() : groupsFromPs();
    return own === terminals;
  } catch {
    return false;
  }
}

/** This process's group ID, and the terminal's foreground group ID. */
type Groups = readonly (string | undefined)[];

function groupsFromProc(): Groups {
  const stat = readFileSync("/proc/self/stat", "utf8");
  const [, , own, , , terminals] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  return [own, terminals];
}

function groupsFromPs(): Groups {
  const words = ["-o", "pgid=", "-o", "tpgid=", "-p", String(process.pid)];
  return execFileSync("ps", words, { encoding: "utf8" }).trim().split(/\s+/);
}
