import type { Rulebook, SetupWithChoices } from "../../engine/rulebook.js";
import { Adventure } from "./adventure.js";
import type { TrialsEvent, TrialsOutcome } from "./events.js";
import { TrialsNarrator } from "./narrator.js";
import { Pool } from "./pool.js";
import type { TrialsChoice } from "./questions.js";
import { MOUNTAIN_ROAD, type Scenario } from "./scenario.js";
import { Stranger } from "./strategy.js";

function prepare(scenario: Scenario): SetupWithChoices<TrialsEvent, TrialsOutcome, TrialsChoice> {
  const pool = new Pool(scenario.pool);
  const words = pool.narrowestWords();
  return {
    endings: ["happy", "bad"],
    measures: ["healthLeft", "trialsPassed"],
    play: (random, emit) => new Adventure(scenario, pool).play(random, emit),
    strategy: (random) => new Stranger(words, random),
  };
}

export default {
  name: "trials",
  scenarios: {
    "mountain-road": { about: "Five trials, 3 health and one word.", scenario: MOUNTAIN_ROAD },
  },
  format: async () => (await import("./format.js")).FORMAT,
  prepare,
  narrator: (scenario) => new TrialsNarrator(scenario),
} satisfies Rulebook<Scenario, TrialsEvent, TrialsOutcome, TrialsChoice>;
