// Kills the real game in the middle of its saves, again and again, and checks after every kill that
// each character still opens and has lost nothing that the game had reported.
// Run it with: tsx test/stress/kill-saves.ts [KILLS]
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, rmSync, watch } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { bundle } from "../../scripts/bundle.js";
import { openSaves } from "../../src/files/saves/index.js";
import { SAVE_FORMAT } from "../../src/games/arena/shell/main-menu.js";

const KILLS = Number(process.argv[2] ?? 200);
const NAMES = ["Ada", "Bo", "Cy"];
/** Each purchase is one save. Darts never come as starting gear, so the pack counts the saves. */
const BUY_A_DART = ["Simple weapons", "Dart", "Dart", "1"];
const PURCHASES = 40;
/** How many changes to the folder may go by before the kill: those of the first few saves. */
const MOST_CHANGES = 24;

const home = mkdtempSync(join(tmpdir(), "blind-warrior-stress-"));
const folder = join(home, "arena");
mkdirSync("node_modules/.cache", { recursive: true });
const built = resolve(mkdtempSync("node_modules/.cache/blind-warrior-"));
process.env.BLIND_WARRIOR_HOME = home;

function play(answers: string[]) {
  const words = ["arena", "--play", "--json", "--set", "gold=1000000"];
  const child = spawn(process.execPath, [join(built, "dist/main.js"), ...words], {
    stdio: ["pipe", "pipe", "ignore"],
  });
  let events = "";
  child.stdout.on("data", (text) => (events += text));
  child.stdin.on("error", () => {});
  child.stdin.end(answers.map((answer) => `${answer}\n`).join(""));
  const ended = once(child, "close").then(([, signal]) => ({
    signal,
    trades: events.split('"traded"').length - 1,
  }));
  return { child, ended };
}

/** Opens every character, as the game would, and counts their darts. */
function dartsByName(): Map<string, number> {
  const saves = openSaves("arena", SAVE_FORMAT);
  const counts = saves.list().map((entry): [string, number] => {
    assert("data" in entry, "problem" in entry ? entry.problem : "");
    const save = saves.open(entry.id);
    save.close();
    return [save.data.gladiator.name, save.data.pack[0]?.count ?? 0];
  });
  assert.deepEqual(
    counts.map(([name]) => name),
    NAMES,
  );
  return new Map(counts);
}

/** Says whether the kill left a half-written file behind. */
async function killWhileSaving(name: string): Promise<boolean> {
  const before = dartsByName();
  const earlierFiles = readdirSync(folder);
  const { child, ended } = play([
    "Load Existing Character",
    name,
    "Buy/Sell Items",
    "Buy",
    ...Array(PURCHASES).fill(BUY_A_DART).flat(),
  ]);
  let changes = randomInt(1, MOST_CHANGES);
  const watcher = watch(
    folder,
    (_, file) => !file?.endsWith(".lock") && --changes === 0 && child.kill("SIGKILL"),
  );
  const { signal, trades } = await ended;
  watcher.close();
  assert.equal(signal, "SIGKILL", "The game ended before it could be killed.");
  const newFiles = readdirSync(folder).filter((file) => !earlierFiles.includes(file));
  const wasWriting = newFiles.some((file) => !/\.(json|bak|lock)$/.test(file));
  for (const [other, darts] of dartsByName()) {
    if (other === name) assert(darts >= before.get(name)! + trades, `${name} lost a purchase.`);
    else assert.equal(darts, before.get(other));
  }
  return wasWriting;
}

try {
  copyFileSync("package.json", join(built, "package.json"));
  await bundle(join(built, "dist"));
  const creations = NAMES.flatMap((name) => [
    "Create New Character",
    name,
    ...Array(7).fill(""),
    "Exit to Main Menu",
  ]);
  await play([...creations, "Quit"]).ended;
  let midWrite = 0;
  for (let kill = 0; kill < KILLS; kill++)
    midWrite += Number(await killWhileSaving(NAMES[kill % NAMES.length]!));
  console.log(
    `${KILLS} kills, of which ${midWrite} left a half-written file. Every character opened after each.`,
  );
} finally {
  [home, built].forEach((scratch) => rmSync(scratch, { recursive: true }));
}
