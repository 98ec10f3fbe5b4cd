import type { Rulebook } from "../../engine/rulebook.js";
import type { TraitorChoice } from "./choices.js";
import type { TraitorEvent, TraitorOutcome } from "./events.js";
import { TraitorGame, GAME_OVER } from "./game.js";
import { ATLANTIS, type TraitorScenario } from "./scenario/scenario.js";
import { TraitorNarrator } from "./narration/narrator.js";
import { STRATEGIES } from "./computer/strategies.js";
import { World } from "./world.js";

export default {
  name: "traitor",
  description:
    "Someone has opened the sea gates of Atlantis. Walk the city, hear the clues, and accuse one of six suspects. Then find the key and shut the gates. Every action takes time off a countdown, and three wrong accusations lose the game.",
  hasClock: true,
  scenarios: {
    atlantis: { about: "Six suspects, and ten minutes to find the traitor.", scenario: ATLANTIS },
  },
  watchSeconds: 20,
  format: async () => (await import("./scenario/format.js")).FORMAT,
  prepare: (scenario) => ({
    endings: GAME_OVER.endings(),
    measures: ["healthLeft", "timeLeft", "wrongAccusations", "traitor"],
    play: (random, emit) =>
      new TraitorGame(new World(scenario, random, emit), scenario.costs).play(),
    strategy: STRATEGIES[scenario.strategy],
  }),
  narrator: (scenario, _, isPlayed) => new TraitorNarrator(scenario, isPlayed),
  shell: async (host) => (await import("./shell.js")).playUntilQuit(host),
} satisfies Rulebook<TraitorScenario, TraitorEvent, TraitorOutcome, TraitorChoice>;
