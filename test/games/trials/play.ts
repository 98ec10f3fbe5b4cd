import { answerAll, autoplay } from "../../../src/engine/autoplay.js";
import type { Random } from "../../../src/engine/dice/random.js";
import { Seed } from "../../../src/engine/dice/seed.js";
import type { TrialFaced, TrialsEvent, TrialsOutcome } from "../../../src/games/trials/events.js";
import rulebook from "../../../src/games/trials/rulebook.js";
import { MOUNTAIN_ROAD, type TrialsScenario } from "../../../src/games/trials/scenario/scenario.js";

export const SEED = new Seed("trials");

interface Played {
  readonly events: TrialsEvent[];
  readonly trials: TrialFaced[];
  readonly outcome: TrialsOutcome;
  readonly told: string[];
}

function watch(
  scenario: TrialsScenario,
  play: (events: TrialsEvent[]) => TrialsOutcome,
  run = 0,
): Played {
  const events: TrialsEvent[] = [];
  const outcome = play(events);
  const narrator = rulebook.narrator(scenario, SEED.words(run));
  const started = { type: "started", game: "trials", seed: SEED.text, run: 0 } as const;
  const all = [started, ...events, { type: "game-over", ...outcome } as const];
  const told = all.flatMap((event) => narrator.narrate(event)).map((line) => line.text);
  return { events, outcome, told, trials: events.filter((event) => event.type === "trial") };
}

/** Ada plays. `draws` are the places in the pool of the trials that come up. */
export function playAs(word: string, draws: number[], scenario = MOUNTAIN_ROAD): Played {
  const queue = [...draws];
  const loaded = { pick: (kinds: unknown[]) => kinds[queue.shift()!] } as unknown as Random;
  return watch(scenario, (events) => {
    const rules = rulebook.prepare(scenario).play(loaded, (event) => events.push(event));
    return answerAll(rules, { answer: ({ topic }) => (topic === "name" ? "Ada" : word) });
  });
}

export function computerGames(runs: number, scenario = MOUNTAIN_ROAD): Played[] {
  const setup = rulebook.prepare(scenario);
  const game = (run: number) => (events: object[]) =>
    autoplay(setup, SEED, run, (event) => events.push(event)) as TrialsOutcome;
  return Array.from({ length: runs }, (_, run) => watch(scenario, game(run), run));
}
