import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, vi } from "vitest";
import { quest, ziska } from "./quest.js";

let root = "";

/** Gives each test an empty scratch folder, with a home in it that does not exist yet. */
export function useFreshHome(): void {
  beforeEach(() => {
    root = fs.mkdtempSync(join(tmpdir(), "saves-"));
    vi.stubEnv("BLIND_WARRIOR_HOME", join(root, "home"));
  });
  afterEach(() => {
    vi.restoreAllMocks();
    vi.unstubAllEnvs();
    fs.rmSync(root, { recursive: true });
  });
}

export const scratch = (): string => root;
export const pathOf = (name = ""): string => join(root, "home", "quest", name);
export const fileNames = (): string[] => fs.readdirSync(pathOf()).sort();

export function contents(): Record<string, string> {
  const files = fileNames().filter((name) => !name.endsWith(".lock"));
  return Object.fromEntries(files.map((name) => [name, fs.readFileSync(pathOf(name), "latin1")]));
}

/** Leaves `ziska-1` closed, with 2 wins in her save and 1 in her backup. */
export function saveZiska(): void {
  const save = quest().create("Ziska", ziska(1));
  save.write(ziska(2));
  save.close();
}
