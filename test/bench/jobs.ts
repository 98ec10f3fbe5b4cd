// One measurement of the built package, in a process of its own: `jobs.ts NAME SCALE`.
import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { battleWith, Seed, simulate, STANDARD_PARTS } from "../../dist/index.js";
import { flatAmbushes, flatDuels } from "./flat-loops.js";

const [name, scale] = [process.argv[2], Number(process.argv[3])];
const caseFile = (title) => `test/fixtures/cases/${title}.yaml`;
const scaled = (runs) => Math.ceil(runs * scale);

async function milliseconds(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Takes the works in turn, so that a busy moment slows them alike, and gives each one's median. */
async function medians(rounds, ...works) {
  const times = works.map(() => []);
  for (let round = 0; round <= scaled(rounds); round++) {
    for (const [at, work] of works.entries()) times[at].push(await milliseconds(work));
  }
  return times.map(([, ...warm]) => warm.sort((a, b) => a - b)[Math.floor(warm.length / 2)]);
}

async function prepared(written) {
  const battle = battleWith("battle", STANDARD_PARTS);
  const asText = (key, value) => (key === "damage" ? String(value) : value);
  const { schema } = await battle.format();
  return battle.prepare(schema.parse(JSON.parse(JSON.stringify(written, asText))));
}

async function gamesASecond(loop, games) {
  const [time] = await medians(5, () => loop(games));
  return (1000 * games) / time;
}

/** Games a second, and the same for the flat loop. */
async function againstFlat(options, runs) {
  const duels = scaled(1e6);
  const [ours, flat] = await medians(
    7,
    () => simulate({ seed: 1, workers: 1, runs, ...options }),
    () => flatDuels(duels),
  );
  return { ours: (1000 * runs) / ours, flat: (1000 * duels) / flat };
}

function arena(level, runs) {
  const set = { "gladiator.class": "fighter", "challenger.class": "fighter", level };
  return againstFlat({ game: "arena", scenario: "duel", set }, scaled(runs));
}

const army = (count) =>
  prepared({
    hero: { health: 1e6, damage: "1d8+3" },
    enemies: [{ name: "Soldier", count, health: 20, damage: "1d6" }],
  });

function melee(count) {
  const side = (name) => [{ name, count, health: 11, armor: 14, attack: 4, damage: "1d8+2" }];
  return {
    rules: { preset: "d20" },
    party: side("Guard"),
    encounters: [{ enemies: side("Raider") }],
  };
}

const crowd = (length, make) =>
  Array.from({ length }, (_, n) => ({ name: `No. ${n}`, ...make(n) }));

const JOBS = {
  flatDuels: () => gamesASecond(flatDuels, scaled(1e7)),
  flatAmbushes: () => gamesASecond(flatAmbushes, scaled(1e6)),
  arena1: () => arena(1, 30_000),
  arena20: () => arena(20, 10_000),

  async armies() {
    const [small, large, seed] = [await army(1000), await army(10_000), new Seed("armies")];
    const games = (setup) => () => {
      for (let run = 0; run < 20; run++) setup.play(seed.dice(run), () => {});
    };
    return (await medians(15, games(small), games(large))).map((time) => time / 20);
  },

  async melees() {
    const fights = (count) => () =>
      simulate({ scenario: melee(count), seed: 1, workers: 1, runs: scaled(400) });
    return (await medians(5, fights(20), fights(200))).map((time) => time / scaled(400));
  },

  async longDuel() {
    const setup = await prepared(parse(readFileSync(caseFile("long-duel"), "utf8")));
    return medians(
      21,
      () => setup.solve(),
      () => flatDuels(200_000),
    );
  },

  async crowd() {
    const enemies = crowd(100, (n) => ({
      health: 12 + (n % 23),
      damage: `1d${4 + (n % 9)}+${n % 3}`,
      attack: n % 6,
      armor: 10 + (n % 7),
    }));
    const citizens = crowd(20, (n) => ({ health: 8 + n }));
    const hero = { health: 1000, damage: "2d8+3", attack: 6, armor: 16 };
    const setup = await prepared({ hero, enemies, citizens, rules: { citizenEscape: "80%" } });
    return milliseconds(() => setup.solve());
  },
};

console.log(JSON.stringify(await JOBS[name]()));
