import { abilitiesUsed, needsCombatants } from "../../setup/needs.js";
import { abilitiesOf, type BattleParts } from "../../setup/parts.js";
import { presentIn } from "../cast.js";
import { hasGroups } from "../presets.js";
import type { Scenario } from "../scenario.js";
import { castFlaws } from "./cast-flaws.js";
import type { ScenarioFlaw } from "./flaw.js";
import { misplacedKeys } from "./misplaced-keys.js";
import { Playability } from "./playable.js";

const USUAL_ROUND_LIMIT = 1000;
/** With more hero-foe pairs than this, checking each would take longer than playing them. */
const MOST_PAIRS = 100_000;

export interface Completion {
  readonly scenario: Scenario;
  readonly flaws: readonly ScenarioFlaw[];
}

/** Checks the scenario as a whole, and adds a round limit if a fight might never end. */
export function completed(scenario: Scenario, parts: BattleParts): Completion {
  const misfits = [...castFlaws(scenario), ...misplacedKeys(scenario, abilitiesOf(parts))];
  if (misfits.length > 0) return { scenario, flaws: misfits };
  const playability = new Playability(scenario, parts);
  const flaws = playability.whyNotStart();
  if (flaws.length > 0 || scenario.rules.rounds !== undefined) return { scenario, flaws };
  return madeToEnd(scenario, parts, playability);
}

/**
 * A fight that cannot end is an error in a simple duel. Other scenarios get a round limit instead.
 */
function madeToEnd(scenario: Scenario, parts: BattleParts, playability: Playability): Completion {
  const isSimple = !hasGroups(scenario) && !needsCombatants(scenario, abilitiesOf(parts));
  if (isSimple) return { scenario, flaws: playability.whyNotEnd() };
  const isEndless = mayStall(scenario, parts) || playability.whyNotEnd().length > 0;
  const rules = { ...scenario.rules, rounds: USUAL_ROUND_LIMIT };
  return { scenario: isEndless ? { ...scenario, rules } : scenario, flaws: [] };
}

function mayStall(scenario: Scenario, parts: BattleParts): boolean {
  const pairs = (scenario.party?.length ?? 1) * presentIn(scenario).length;
  const used = abilitiesUsed(scenario, abilitiesOf(parts));
  return pairs > MOST_PAIRS || used.some(({ neverStalls }) => !neverStalls);
}
