import type { Rulebook } from "../../engine/rulebook.js";
import { Digest } from "./narration/digest.js";
import { ArenaNarrator } from "./narration/narrator.js";
import { termsText } from "./narration/phrases.js";
import { DuelSetup } from "./play/duel-setup.js";
import { LadderSetup } from "./play/ladder-setup.js";
import { type ArenaScenario, SCENARIOS } from "./scenario/scenario.js";
import type { ArenaChoice } from "./screens/choices.js";
import type { ArenaEvent, ArenaOutcome } from "./tournament/events.js";

const arena: Rulebook<ArenaScenario, ArenaEvent, ArenaOutcome, ArenaChoice> = {
  name: "arena",
  description:
    "A gladiator fights one challenger at a time, for wagers. Ten wins in a row give a level, one defeat starts the ladder over, and level 20 makes a champion. With --play, you have a career of your own, saved as you go.",
  hasClock: true,
  scenarios: SCENARIOS,
  watchSeconds: 60,
  format: async () => (await import("./scenario/format.js")).FORMAT,
  prepare: (scenario) =>
    scenario.mode === "duel" ? new DuelSetup(scenario) : new LadderSetup(scenario),
  narrator: (scenario, _words, isPlayed) =>
    !isPlayed && isToldByBouts(scenario)
      ? new Digest()
      : new ArenaNarrator(scenario.mode, isPlayed),
  describe(scenario) {
    if (scenario.mode === "duel") return { rules: `edition ${scenario.edition}` };
    return { rules: termsText(scenario.resume?.terms ?? scenario) };
  },
  shell: async (host) => (await import("./shell/main-menu.js")).openArena(host),
};

function isToldByBouts(scenario: ArenaScenario): boolean {
  if (scenario.mode === "duel") return false;
  return scenario.log ? scenario.log === "bouts" : scenario.mode === "career";
}

export default arena;
