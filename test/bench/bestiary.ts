// Rows for bestiaries at their limit: one game with one monster out of a file of that size.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MONSTERS } from "../games/battle/bestiary/stat-blocks.js";

const PASTED = readFileSync("test/fixtures/shapes/pasted-2014.txt", "utf8");
const LORE = "It lives in the bog and keeps to itself. ".repeat(20);

const FILES = {
  "monsters.json": {
    entry: (name) => JSON.stringify({ ...MONSTERS[1], name, desc: LORE }),
    whole: (entries) => `[${entries.join(",\n")}]`,
  },
  "monsters.csv": {
    entry: (name) => `${name},30,13,4,1d6+2,${LORE}`,
    whole: (entries) => `Name,HP,AC,To Hit,Damage,Lore\n${entries.join("\n")}`,
  },
  "monsters.txt": {
    entry: (name) => PASTED.replace("Fen Regent", name),
    whole: (entries) => entries.join("\n\n"),
    megabytes: 3,
  },
  "monsters.yaml": {
    entry: (name) => `- { name: ${name}, hp: 30, ac: 13, attack: 4, damage: 1d6+2 }`,
    whole: (entries) => entries.join("\n"),
    megabytes: 3,
  },
};

function secondsFor(file, { entry, whole }, bytes) {
  const length = Math.floor(bytes / (entry("Beast 100000").length + 2));
  writeFileSync(file, whole(Array.from({ length }, (_, at) => entry(`Beast ${at}`))));
  const words = ["dist/main.js", "--json", "--bestiary", file, "--set", "enemies=[beast 7]"];
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, words, { encoding: "utf8" });
  if (status !== 0) throw new Error(stderr);
  return (performance.now() - start) / 1000;
}

export function bestiaryRows({ report, atMost, scale }) {
  const folder = mkdtempSync(join(tmpdir(), "blind-warrior-"));
  for (const [name, form] of Object.entries(FILES)) {
    const { megabytes = 50 } = form;
    const seconds = secondsFor(join(folder, name), form, megabytes * 1e6 * scale);
    report(`One game from ${megabytes} MB of ${name}`, seconds, "seconds", atMost(10));
  }
  const [tenth, whole] = [3e5, 3e6].map((bytes) =>
    secondsFor(join(folder, "monsters.txt"), FILES["monsters.txt"], Math.max(1e4, bytes * scale)),
  );
  report("Ten times as much pasted text", whole / tenth, "times as long", atMost(10));
  rmSync(folder, { recursive: true });
}
