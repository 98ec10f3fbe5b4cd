import type { Rulebook } from "../../engine/rulebook.js";
import { ArenaNarrator } from "./narration/narrator.js";
import { type ArenaScenario, SCENARIOS } from "./scenario/scenario.js";
import type { ArenaChoice } from "./screens/choices.js";
import { DuelSetup } from "./tournament/duel-setup.js";
import type { ArenaEvent, ArenaOutcome } from "./tournament/events.js";
import { LadderSetup } from "./tournament/ladder-setup.js";

const arena: Rulebook<ArenaScenario, ArenaEvent, ArenaOutcome, ArenaChoice> = {
  name: "arena",
  scenarios: SCENARIOS,
  watchSeconds: 60,
  format: async () => (await import("./scenario/format.js")).FORMAT,
  prepare: (scenario) =>
    scenario.mode === "duel" ? new DuelSetup(scenario) : new LadderSetup(scenario),
  narrator: (scenario) => new ArenaNarrator(scenario.mode),
  shell: async (host) => (await import("./shell/main-menu.js")).openArena(host),
};

export default arena;
