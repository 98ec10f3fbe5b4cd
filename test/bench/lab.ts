// Rows for the lab: which monster and how many, and the memory of a fractional measure.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parse } from "yaml";

const MONSTERS = 334;
const PEAK = `data:text/javascript,import{isMainThread}from'node:worker_threads';
  if(isMainThread)process.on('exit',()=>console.error(process.resourceUsage().maxRSS))`;

/** From vermin to giants, with most of them small, as in a printed book of monsters. */
function inventedMonster(n) {
  const might = ((n * 131) % MONSTERS) / MONSTERS;
  const health = Math.round(2 * 150 ** (might ** 0.8));
  const dice = 1 + Math.floor(might * 2.5);
  const breath = {
    name: "breath",
    recharge: 5,
    targets: 2,
    damage: `${2 * dice}d6 fire`,
    save: { dc: 11 + dice, ability: "dex", half: true },
  };
  return {
    name: `Beast ${n + 1}`,
    health,
    armor: 10 + (n % 4) + Math.round(might * 6),
    attack: 2 + Math.round(might * 7),
    damage: `${dice}d${4 + 2 * (n % 3)}+${Math.round(might * 5)} slashing`,
    attacks: health > 45 ? 2 : 1,
    initiative: n % 4,
    ...(n % 7 === 0 && { actions: [breath] }),
  };
}

function command(...words) {
  const start = performance.now();
  const options = { encoding: "utf8", maxBuffer: 1e8 };
  const { stdout, stderr } = spawnSync(
    process.execPath,
    ["--import", PEAK, "dist/main.js", ...words, "--seed=1", "--json"],
    options,
  );
  if (!stdout) throw new Error(stderr);
  return {
    seconds: (performance.now() - start) / 1000,
    megabytes: Number(stderr.trim().split("\n").at(-1)) / 1024,
  };
}

function whichMonster(folder, scale) {
  const { rules, party } = parse(readFileSync("test/fixtures/cases/party-goblins.yaml", "utf8"));
  const monsters = Array.from({ length: Math.ceil(MONSTERS * scale) }, (_, n) =>
    inventedMonster(n),
  );
  const encounters = [{ name: "Ambush", enemies: [{ from: "Beast 1" }] }];
  const scenario = join(folder, "party.json");
  writeFileSync(join(folder, "beasts.json"), JSON.stringify(monsters));
  writeFileSync(scenario, JSON.stringify({ rules, party, bestiary: "beasts.json", encounters }));
  return ["--scenario", scenario, "--vary", "Beast 1.from=*", "--vary", "Beast 1.count=1..8"];
}

function fractions(folder) {
  const module = join(folder, "fractions.mjs");
  const play = `(random) => ({ ending: "done", share: random.below(1e9) / 1e9 })`;
  writeFileSync(
    module,
    `export default { name: "fractions", scenarios: { any: { about: "", scenario: {} } },
      prepare: () => ({ endings: ["done"], measures: ["share"], play: ${play} }) };`,
  );
  return module;
}

export function labRows({ report, atMost, scale }) {
  const folder = mkdtempSync(join(tmpdir(), "blind-warrior-"));
  const pairs = whichMonster(folder, scale);
  const swept = command("sweep", ...pairs, `--runs=${2000 * scale}`).seconds;
  const tuned = command("tune", ...pairs, "--target=victory=85%").seconds;
  const times = `${tuned.toFixed(1)} against ${swept.toFixed(1)} seconds`;
  report(
    "Tuning monster and count, against a sweep at 2,000 runs",
    tuned / swept,
    times,
    atMost(0.2),
  );
  const peak = (runs) =>
    command("simulate", fractions(folder), `--runs=${runs * scale}`, "--workers=1").megabytes;
  const [few, many] = [4e6, 12e6].map(peak);
  const sizes = `${Math.round(many)} against ${Math.round(few)} MB`;
  report(
    "Peak memory of a fractional measure, 12 million runs against 4 million",
    many / few,
    sizes,
    atMost(1.2),
  );
  rmSync(folder, { recursive: true });
}
