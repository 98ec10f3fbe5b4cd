import type { Odds, Rulebook, Setup } from "../../engine/rulebook.js";
import type { Ability } from "./combat/ability.js";
import type { BattleEvent } from "./combat/events.js";
import type { BattleOutcome } from "./domain/events.js";
import { BattleNarrator } from "./narration/narrator.js";
import { BUILT_INS } from "./scenario/built-ins.js";
import type { Scenario } from "./scenario/scenario.js";
import { abilitiesOf, type BattleParts, STANDARD_PARTS } from "./setup/parts.js";
import { prepare } from "./setup/prepare.js";

type BattleRulebook = Rulebook<Scenario, BattleEvent, BattleOutcome>;

const ABOUT = {
  description:
    "Ziska, who is blind, fights everyone whom he meets. He wins when no enemy is left, and loses when he dies or kills a citizen. A scenario of your own may have a party, groups of enemies and abilities.",
  hasClock: false,
  scenarios: BUILT_INS,
};

/** The battle, or a variant of it with some parts replaced. */
export function battleWith(name: string, parts: BattleParts): BattleRulebook {
  return {
    name,
    ...ABOUT,
    format: async () => (await import("./scenario/format.js")).formatFor(parts),
    describe: async (scenario) => (await import("./scenario/describe.js")).describe(scenario),
    prepare: (scenario) => solvable(scenario, parts),
    narrator: (scenario, words) => new BattleNarrator(scenario, words, abilitiesOf(parts)),
  };
}

/** The battle, with abilities of your own besides the standard ones. */
export function battleWithAbilities(name: string, ...abilities: Ability[]): BattleRulebook {
  return battleWith(name, { ...STANDARD_PARTS, abilities });
}

function solvable(scenario: Scenario, parts: BattleParts): Setup<BattleEvent, BattleOutcome> {
  const solve = async (): Promise<Odds> => (await import("./odds/solve.js")).solve(scenario, parts);
  return { ...prepare(scenario, parts), solve };
}

export default battleWith("battle", STANDARD_PARTS);
