import type { Menu } from "../../engine/choice.js";
import type { Rulebook } from "../../engine/rulebook.js";
import type { Host } from "../../engine/shell.js";
import type { TraitorChoice } from "./choices.js";
import { STRATEGIES } from "./computer/strategies.js";
import type { TraitorEvent, TraitorOutcome } from "./events.js";
import { GAME_OVER, TraitorGame } from "./game.js";
import { TraitorNarrator } from "./narration/narrator.js";
import { ATLANTIS, type TraitorScenario } from "./scenario/scenario.js";
import { World } from "./world.js";

const END_SCREEN: Menu = {
  prompt: "What now?",
  options: [
    { id: "again", label: "Play again" },
    { id: "quit", label: "Quit" },
  ],
};

async function playUntilQuit(host: Host<TraitorScenario>): Promise<void> {
  do await host.play(host.scenario);
  while ((await host.ask(END_SCREEN)) === "again");
}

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
  shell: playUntilQuit,
} satisfies Rulebook<TraitorScenario, TraitorEvent, TraitorOutcome, TraitorChoice>;
