// Rows for the card game: its speed, and the dearest choices.
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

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
  const never = { name: "Never", kind: "goal", needs: { hand: 50 } };
  return { players: 6, turnLimit: 8, cards: [...traders, never] };
}

async function cpuMilliseconds(work) {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** Each checkout's median time for a game. They take turns, and two rounds are warm-up. */
async function measure(deck, scale, checkouts) {
  const libraries = await Promise.all(
    checkouts.map((folder) => import(pathToFileURL(resolve(folder, "dist/index.js")).href)),
  );
  const play = ({ simulate }, scenario, runs) =>
    cpuMilliseconds(() => simulate({ game: "cards", scenario, runs, seed: 1, workers: 1 }));
  if (deck === "traders") return [await play(libraries[0], tradersDeck(), 1)];
  const [runs, times] = [Math.ceil(500 * scale), libraries.map(() => [])];
  for (let round = 0; round < 7; round++) {
    for (const [at, library] of libraries.entries())
      times[at].push((await play(library, deck, runs)) / runs);
  }
  return times.map((each) => each.slice(2).sort((a, b) => a - b)[2]);
}

export function cardRows({ report, ratio, scale, earlier }) {
  const checkouts = earlier ? [".", earlier] : ["."];
  const job = (deck) =>
    JSON.parse(
      execFileSync(process.execPath, ["--import", "tsx", THIS_FILE, deck, scale, ...checkouts]),
    );
  for (const deck of ["classic", "zombie"]) {
    const [what, times] = [`simulate cards, ${deck} deck`, job(deck)];
    if (earlier) ratio(`${what}, speed against the earlier release`, times, "ms a game");
    else report(what, times[0], "ms a game");
  }
  report("Eight turns of a deck of 60 swapping Keepers", job("traders")[0] / 1000, "seconds");
}

if (process.argv[1] === THIS_FILE) {
  const [deck, scale, ...checkouts] = process.argv.slice(2);
  console.log(JSON.stringify(await measure(deck, Number(scale), checkouts)));
}
