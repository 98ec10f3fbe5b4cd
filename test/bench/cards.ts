// Rows for the card game: its speed against the first release, and the dearest choices.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { flatDuels } from "./flat-loops.js";

/**
 * How many flat duels took as long as one game of the first release. To measure them again, run
 * this file with a deck, a scale of 1 and the path of that release's `dist/index.js`.
 */
const FIRST_RELEASE = { classic: 48300, zombie: 123000 };
const THIS_FILE = fileURLToPath(import.meta.url);

/** Sixty Keepers that each offer a swap: one choice has thousands of outcomes. */
function tradersDeck() {
  const effects = {
    extraDraws: 1,
    extraPlays: 1,
    onYourTurn: { swapKeepers: true, redealKeepers: true },
  };
  const traders = Array.from({ length: 60 }, (_, at) => ({
    name: `T${at}`,
    kind: "keeper",
    effects,
  }));
  const never = { name: "Never", kind: "goal", needs: { cards: ["T0"], nobodyHas: ["T0"] } };
  return { players: 6, turnLimit: 8, cards: [...traders, never] };
}

async function cpuMilliseconds(work) {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** The medians of several rounds, taken in turn. The first two rounds are warm-up. */
async function measure(deck, scale, library) {
  const { simulate } = await import(library);
  const play = (scenario, runs) => simulate({ game: "cards", scenario, runs, seed: 1, workers: 1 });
  if (deck === "traders") return { game: await cpuMilliseconds(() => play(tradersDeck(), 1)) };
  const [runs, duels] = [Math.ceil(500 * scale), Math.ceil(1e6 * scale)];
  const [games, flat] = [[], []];
  for (let round = 0; round < 7; round++) {
    games.push((await cpuMilliseconds(() => play(deck, runs))) / runs);
    flat.push((await cpuMilliseconds(() => flatDuels(duels))) / duels);
  }
  const median = (times) => times.slice(2).sort((a, b) => a - b)[2];
  return { game: median(games), duels: median(games) / median(flat) };
}

export function cardRows({ report, atLeast, scale }) {
  const job = (deck) =>
    JSON.parse(execFileSync(process.execPath, ["--import", "tsx", THIS_FILE, deck, String(scale)]));
  for (const [deck, before] of Object.entries(FIRST_RELEASE)) {
    const { game, duels } = job(deck);
    const what = `simulate cards, ${deck} deck, speed against the first release`;
    report(what, before / duels, `${game.toFixed(2)} ms a game`, atLeast(3));
  }
  report("Eight turns of a deck of 60 swapping Keepers", job("traders").game / 1000, "seconds");
}

if (process.argv[1] === THIS_FILE) {
  const [deck, scale, library = "../../dist/index.js"] = process.argv.slice(2);
  console.log(JSON.stringify(await measure(deck, Number(scale), library)));
}
