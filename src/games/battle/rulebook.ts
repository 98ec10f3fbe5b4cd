import { GameOverChain } from "../../engine/game-over.js";
import type { Odds, Rulebook, Setup } from "../../engine/rulebook.js";
import { City } from "./city.js";
import type { BattleEvent, BattleOutcome } from "./events.js";
import { Game } from "./game.js";
import { type BattleParts, STANDARD_PARTS } from "./parts.js";
import { Roster } from "./roster.js";
import { BUILT_INS } from "./scenario/built-ins.js";
import type { Scenario } from "./scenario/scenario.js";
import { BattleNarrator } from "./narration/narrator.js";

type BattleRulebook = Rulebook<Scenario, BattleEvent, BattleOutcome>;

/** The battle, or a variant of it with some parts replaced. */
export function battleWith(name: string, parts: BattleParts): BattleRulebook {
  return {
    name,
    scenarios: BUILT_INS,
    format: async () => (await import("./scenario/format.js")).FORMAT,
    prepare: (scenario) => prepare(new City(new Roster(scenario, parts), scenario.rules), parts),
    narrator: (scenario, words) => new BattleNarrator(scenario, words),
  };
}

function prepare(city: City, parts: BattleParts): Setup<BattleEvent, BattleOutcome> {
  const gameOver = new GameOverChain(parts.gameOverRules);
  return {
    // The chain asks about victory last; a table of results leads with it.
    endings: [...new Set(["victory", ...gameOver.endings()])],
    measures: ["kills", "healthLeft", "lastFoe"],
    play: (random, emit) => new Game(city, random, emit).play(gameOver),
    solve: async (): Promise<Odds> => (await import("./odds/solve.js")).solve(city, parts),
  };
}

export default battleWith("battle", STANDARD_PARTS);
