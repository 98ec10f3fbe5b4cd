import type { Explainer } from "../../engine/explanation.js";
import type { Rulebook } from "../../engine/rulebook.js";
import type { Odds, Setup } from "../../engine/setup.js";
import { omissionsIn } from "./bestiary/omissions.js";
import { type Ability, checkAbility } from "./language/ability.js";
import type { BattleEvent } from "./melee/events.js";
import type { BattleOutcome } from "./domain/events.js";
import { BattleExplainer } from "./explain/explainer.js";
import { BattleNarrator } from "./narration/narrator.js";
import { BUILT_INS } from "./scenario/built-ins.js";
import type { Scenario } from "./scenario/scenario.js";
import { type BattleParts, STANDARD_PARTS } from "./setup/parts.js";
import { prepare as prepareGame } from "./setup/prepare.js";

type BattleRulebook = Rulebook<Scenario, BattleEvent, BattleOutcome>;
type Prepare = BattleRulebook["prepare"];
type LateParts = Pick<BattleRulebook, "format" | "describe" | "withOdds">;

const ABOUT = {
  description:
    "Ziska, who is blind, fights everyone whom he meets. He wins when no enemy is left, and loses when he dies or kills a citizen. A scenario of your own may have a party, groups of enemies and abilities.",
  hasClock: false,
  watchSeconds: 27,
  scenarios: BUILT_INS,
};

/** The battle, or a variant of it with some parts replaced. */
export function battleWith(name: string, parts: BattleParts): BattleRulebook {
  parts.abilities?.forEach(checkAbility);
  const prepare: Prepare = (scenario) => forTheLab(scenario, parts);
  const narrator: BattleRulebook["narrator"] = (scenario, words) =>
    new BattleNarrator(scenario, words, parts);
  return { name, ...ABOUT, prepare, narrator, ...loadedLate(parts, prepare) };
}

/** What a plain battle does without, since it needs the schema library or the solver. */
function loadedLate(parts: BattleParts, ours: Prepare): LateParts {
  return {
    format: async () => (await import("./scenario/format.js")).formatFor(parts),
    describe: async (scenario) => (await import("./scenario/describe.js")).describe(scenario),
    async withOdds(this: BattleRulebook) {
      const { withOdds } = await import("./odds/commentary.js");
      return withOdds(this, this.prepare === ours ? parts : undefined);
    },
  };
}

/** The battle, with abilities of your own besides the language of rules. */
export function battleWithAbilities(name: string, ...abilities: Ability[]): BattleRulebook {
  return battleWith(name, { ...STANDARD_PARTS, abilities });
}

/** The game, with what else it offers: exact odds, an explanation, and what it leaves out. */
function forTheLab(scenario: Scenario, parts: BattleParts): Setup<BattleEvent, BattleOutcome> {
  const setup = prepareGame(scenario, parts);
  const solve = async (): Promise<Odds> => (await import("./odds/solve.js")).solve(scenario, parts);
  const explainer = (): Explainer => new BattleExplainer(scenario, setup, parts);
  return { ...setup, solve, explainer, leftOut: omissionsIn(scenario) };
}

export default battleWith("battle", STANDARD_PARTS);
