// `npm run bench`. With `-- --quick` it only shows that each measurement runs.
// With `-- --against FOLDER` it also compares with the earlier release that is built there.
// With `-- --duel-against FOLDER` it compares the duel alone, which every release can play.
import { spawnSync } from "node:child_process";
import { cpus } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { bundle } from "../../scripts/bundle.js";
import { bestiaryRows } from "./bestiary.js";
import { labRows } from "./lab.js";
import { cardRows } from "./cards.js";
import { streamingRows } from "./streaming.js";

const folder = { type: "string" } as const;
const options = { quick: { type: "boolean" }, against: folder, "duel-against": folder } as const;
const { quick, against: earlier, "duel-against": duelRival } = parseArgs({ options }).values;
const scale = quick ? 0.02 : 1;
const PEAK =
  "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

// Extra certificates make every start of Node slow, which would flatter the start-up ratio.
delete process.env.NODE_EXTRA_CA_CERTS;

function node(...words) {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, words, { encoding: "utf8" });
  if (status !== 0) throw new Error(stderr);
  return { stdout, stderr, time: performance.now() - start };
}

const job = (name) => JSON.parse(node("--import", "tsx", "test/bench/jobs.ts", name, scale).stdout);
const simulation = (name, runs, workers) =>
  `dist/main.js simulate --scenario test/fixtures/cases/${name}.yaml --seed 1 --json --runs ${Math.ceil(runs * scale)} --workers ${workers}`.split(
    " ",
  );
const duels = (runs, workers) => simulation("duel", runs, workers);

/** Runs the commands in turn, and gives each one's median time. */
function sideBySide(rounds, ...commands) {
  const times = Array.from({ length: Math.ceil(rounds * scale) }, () =>
    commands.map((words) => node(...words).time),
  );
  return commands.map(
    (_, at) => times.map((round) => round[at]).sort((a, b) => a - b)[Math.floor(times.length / 2)],
  );
}

const figure = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });
const atMost = (limit) => ({ text: `at most ${limit}`, holds: (value) => value <= limit });
const atLeast = (limit) => ({ text: `at least ${limit}`, holds: (value) => value >= limit });

function report(what, value, detail, target) {
  const verdict =
    target && scale === 1
      ? ` Target ${target.text}: ${target.holds(value) ? "met" : "MISSED"}.`
      : "";
  console.log(`${what}: ${figure(value)} (${detail}).${verdict}`);
}

function ratio(what, [base, ours], unit, target) {
  report(what, ours / base, `${figure(ours)} against ${figure(base)} ${unit}`, target);
}

function speed(what, { ours, flat }, target) {
  ratio(`${what}, against the flat loop`, [flat, ours], "games a second", target);
}

/** Games a second of the command that users run, less its start-up. */
function commandSpeed(name, runs, checkout = ".") {
  const [startUp, whole] = [1, runs].map((count) => {
    const [main, ...words] = simulation(name, count, 1);
    return node(join(checkout, main), ...words).time;
  });
  return (1000 * runs * scale) / Math.max(1, whole - startUp);
}

/** Takes the readings in turn, and gives each one's best, to leave out the machine's busy moments. */
function fastest(...readings) {
  const rounds = Array.from({ length: Math.ceil(7 * scale) }, () => readings.map((read) => read()));
  return readings.map((_, at) => Math.max(...rounds.map((round) => round[at])));
}

function commandAgainstFlat(name, runs, loop) {
  const [ours, flat] = fastest(
    () => commandSpeed(name, runs),
    () => job(loop),
  );
  return { ours, flat };
}

function speedAgainst(checkout, what, name, runs, least) {
  const speeds = fastest(
    () => commandSpeed(name, runs, checkout),
    () => commandSpeed(name, runs),
  );
  ratio(`${what}, against ${checkout}`, speeds, "games a second", atLeast(least));
}

function gameMasterRows() {
  const party = ["--party", "fighter 5, cleric 5, rogue 5, wizard 5", "--seed", "1", "--json"];
  const few = quick ? ["--runs", "20"] : [];
  const explain = ["dist/main.js", "explain", ...party, ...few, "--against", "mage, 4 bandits"];
  const suggest = ["dist/main.js", "suggest", ...party, ...few];
  const filtered = [...suggest, "--where", quick ? "type=ooze" : "type=undead"];
  const commands = [explain, filtered, ...(quick ? [] : [suggest])];
  const [bare] = sideBySide(21, ["-e", "0"]);
  const rows = [
    ["explain", 60],
    ["suggest, of one type", 250],
    ["suggest, of all", 500],
  ];
  sideBySide(3, ...commands).forEach((time, at) =>
    ratio(`${rows[at][0]}, against node -e 0`, [bare, time], "ms", atMost(rows[at][1])),
  );
  report("Peak memory of that explain", peakMegabytes(explain), "MB", atMost(200));
}

function peakMegabytes(words) {
  const { stderr } = node("--import", PEAK, ...words);
  return Number(stderr.trim().split("\n").at(-1)) / 1024;
}

await bundle("dist");
console.log(`Node ${process.version}, ${cpus().length} cores, ${cpus()[0].model}`);
ratio(
  "Start-up, against node -e 0",
  sideBySide(61, ["-e", "0"], ["dist/main.js"]),
  "ms",
  atMost(3),
);
gameMasterRows();
speed("Duels on one worker", commandAgainstFlat("duel", 5e6, "flatDuels"), atLeast(0.333));
if (duelRival) speedAgainst(duelRival, "Duels", "duel", 5e6, 1);
if (earlier) {
  speedAgainst(earlier, "Duels", "duel", 5e6, 1);
  speedAgainst(earlier, "Four against five goblins", "party-goblins", 1e6, 1.25);
  speedAgainst(earlier, "A party's day", "party-day", 3e4, 1);
}
speed(
  "Four against five goblins on one worker",
  commandAgainstFlat("party-goblins", 1e6, "flatAmbushes"),
  atLeast(0.25),
);
ratio("200 against 200, against 20 against 20", job("melees"), "ms a game", atMost(100));
ratio(
  "Speed-up from a second worker",
  sideBySide(3, duels(4e7, 2), duels(4e7, 1)),
  "ms",
  atLeast(1.7),
);
ratio(
  "Peak memory, 10 million runs against 1 million",
  [1e6, 1e7].map((runs) => peakMegabytes(duels(runs, 1))),
  "MB",
  atMost(1.2),
);
ratio("10,000 soldiers against 1,000", job("armies"), "ms a game", atMost(12));
ratio(
  "Solving the long duel, against 200,000 flat duels",
  job("longDuel").reverse(),
  "ms",
  atMost(1),
);
report("Solving 100 enemies and 20 citizens", job("crowd") / 1000, "seconds", atMost(3));
speed("Arena duels at level 1", job("arena1"), atLeast(0.003));
speed("Arena duels at level 20", job("arena20"));
await streamingRows({ report, atMost, scale });
labRows({ report, atMost, scale });
cardRows({ report, ratio, scale, earlier });
bestiaryRows({ report, atMost, scale });
