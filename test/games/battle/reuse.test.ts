import { expect, it } from "vitest";
import { Seed } from "../../../src/engine/dice/seed.js";
import battle from "../../../src/games/battle/rulebook.js";
import { scenarioOf, watch } from "../../support/battle.js";

const fighter = (name, keys?) => ({ name, health: 8, armor: 12, damage: "1d8", ...keys });

it.each(["party", "enemies"])(
  "a plain game owes nothing to the last, with the %s surprised",
  (surprised) => {
    const scenario = scenarioOf({
      rules: { preset: "d20" },
      party: [fighter("Ann", { count: 3 })],
      encounters: [
        { enemies: [fighter("Rat")] },
        { surprised, enemies: [fighter("Orc", { count: 2 })] },
      ],
    });
    const [used, seed] = [battle.prepare(scenario), new Seed("reuse")];
    const played = (setup, run) => {
      const { events, outcome } = watch(setup, seed.dice(run));
      return [events, outcome];
    };
    for (let run = 0; run < 100; run++)
      expect(played(used, run)).toEqual(played(battle.prepare(scenario), run));
  },
);
