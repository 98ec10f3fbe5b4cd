import type { Rulebook } from "../../engine/rulebook.js";
import type { TraitorChoice } from "./choices.js";
import type { TraitorEvent, TraitorOutcome } from "./events.js";
import { Game, GAME_OVER } from "./game.js";
import { ATLANTIS, type Scenario } from "./scenario.js";
import { TraitorNarrator } from "./story/narrator.js";
import { STRATEGIES } from "./strategies.js";
import { newWorld } from "./world.js";

export default {
  name: "traitor",
  scenarios: {
    atlantis: { about: "Six suspects, and ten minutes to find the traitor.", scenario: ATLANTIS },
  },
  watchSeconds: 20,
  format: async () => (await import("./format.js")).FORMAT,
  prepare: (scenario) => ({
    endings: GAME_OVER.endings(),
    measures: ["healthLeft", "timeLeft", "wrongAccusations", "traitor"],
    play: (random, emit) => new Game(newWorld(scenario, random, emit), scenario.costs).play(),
    strategy: STRATEGIES[scenario.strategy],
  }),
  narrator: (scenario) => new TraitorNarrator(scenario),
  shell: async (host) => (await import("./shell.js")).playUntilQuit(host),
} satisfies Rulebook<Scenario, TraitorEvent, TraitorOutcome, TraitorChoice>;
