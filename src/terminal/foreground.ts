import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

/** A background job that touches the terminal is stopped by the system, so it must ask first. */
export function isInForeground(): boolean {
  if (process.platform === "win32") return true;
  try {
    const [own, terminals] = process.platform === "linux" ? groupsFromProc() : groupsFromPs();
    return own === terminals;
  } catch {
    return false;
  }
}

/** The process's group, and the group that has its terminal. */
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
