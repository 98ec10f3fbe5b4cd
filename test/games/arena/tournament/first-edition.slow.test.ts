import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { Seed } from "../../../../src/engine/dice/seed.js";
import { FORMAT } from "../../../../src/games/arena/scenario/format.js";
import arena from "../../../../src/games/arena/rulebook.js";

/** The first release played these. A digest covers every event's type and figures, and every answer. */
const GAMES = readFileSync(
  new URL("../fixtures/first-release-games.jsonl", import.meta.url),
  "utf8",
)
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

it.each(GAMES)(
  "edition 1 plays the first release's game of the seed $seed",
  ({ scenario, seed, ...expected }) => {
    const setup = arena.prepare(FORMAT.schema.parse({ ...scenario, edition: 1 }));
    const [told, strategy] = [[], setup.strategy()];
    const game = setup.play(new Seed(seed).dice(0), ({ type, roll, bonus, health, purse }) =>
      told.push(type, roll, bonus, health, purse),
    );
    let step = game.next();
    while (!step.done) {
      const value = strategy.answer(step.value);
      told.push(value);
      step = game.next({ value });
    }
    const digest = createHash("sha256").update(told.join()).digest("hex").slice(0, 16);
    expect({ outcome: step.value, digest }).toEqual(expected);
  },
);
