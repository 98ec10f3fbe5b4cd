import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { autoplay } from "../../../src/engine/autoplay.js";
import type { GameEvent } from "../../../src/engine/events.js";
import { Seed } from "../../../src/engine/dice/seed.js";
import type { CardScenario } from "../../../src/games/cards/classic/scenario/scenario.js";
import type { CardOutcome } from "../../../src/games/cards/classic/table/events.js";
import rulebook from "../../../src/games/cards/rulebook.js";

export const { schema } = await rulebook.format!();

export function builtIn(name: string, changes: Partial<CardScenario> = {}): CardScenario {
  return { ...rulebook.scenarios[name]!.scenario, ...changes };
}

export function fixture(name: string): CardScenario {
  return schema.parse(parse(readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8")));
}

export function outcomes(scenario: CardScenario, runs: number, seedText = "many"): CardOutcome[] {
  const [setup, seed] = [rulebook.prepare(scenario), new Seed(seedText)];
  return Array.from(
    { length: runs },
    (_, run) => autoplay(setup, seed, run, () => {}) as CardOutcome,
  );
}

export function eventsOf(
  book: Pick<typeof rulebook, "prepare">,
  scenario: CardScenario,
  run: number,
): GameEvent[] {
  const events: GameEvent[] = [];
  const outcome = autoplay(book.prepare(scenario), new Seed("golden"), run, (event) =>
    events.push(event),
  );
  return [{ type: "started" }, ...events, { type: "game-over", ...outcome }];
}
