import type { Rulebook } from "../../engine/rulebook.js";
import type { SetupWithChoices } from "../../engine/setup.js";
import { Adventure } from "./adventure.js";
import { randomWords } from "./computer/strategy.js";
import type { TrialsEvent, TrialsOutcome } from "./events.js";
import { TrialsNarrator } from "./narration/narrator.js";
import { TrialPool } from "./pool.js";
import type { TrialsChoice } from "./questions.js";
import { MOUNTAIN_ROAD, type TrialsScenario } from "./scenario/scenario.js";

type TrialsSetup = SetupWithChoices<TrialsEvent, TrialsOutcome, TrialsChoice>;

function prepare(scenario: TrialsScenario): TrialsSetup {
  const pool = new TrialPool(scenario.pool);
  const words = pool.narrowestWords();
  return {
    endings: ["happy", "bad"],
    measures: ["healthLeft", "trialsPassed"],
    play: (random, emit) => new Adventure(scenario, pool).play(random, emit),
    strategy: (random) => randomWords(words, random),
  };
}

export default {
  name: "trials",
  description:
    "Give your name, and one word that describes you. Five trials of strength, speed, wit or charm follow. You pass those that your word fits, and each of the others costs 1 of your 3 health. Get home with any health left to win.",
  hasClock: false,
  scenarios: {
    "mountain-road": { about: "Five trials, 3 health and one word.", scenario: MOUNTAIN_ROAD },
  },
  format: async () => (await import("./scenario/format.js")).FORMAT,
  prepare,
  narrator: (scenario, words) => new TrialsNarrator(scenario, words),
} satisfies Rulebook<TrialsScenario, TrialsEvent, TrialsOutcome, TrialsChoice>;
