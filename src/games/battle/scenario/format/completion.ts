import type { ZodType } from "zod";
import { strayKeys } from "../../language/table.js";
import { formulaIn } from "../../odds/solvable.js";
import { isPlain } from "../../setup/needs.js";
import type { BattleParts } from "../../setup/parts.js";
import { castOf, presentIn } from "../cast.js";
import { holdersIn, type KeyHolder } from "../holders.js";
import { USUAL_PATIENCE } from "../limits.js";
import { hasGroups } from "../presets.js";
import type { Scenario } from "../scenario.js";
import { castFlaws } from "./cast-flaws.js";
import type { Flaw } from "./flaw.js";
import { misplacedKeys } from "./misplaced-keys.js";
import { Playability } from "./playable.js";
import { References } from "./references.js";

/** With more hero-foe pairs than this, checking each would take longer than playing them. */
const MOST_PAIRS = 100_000;

/** With only these, and no formula, every turn is a try at the same damage. */
const STEADY_KEYS =
  `name count health weapon damage attack armor target actions lines leftOut unread noEffect type size cr
  level hitDice attacks hit ranged advantage disadvantage saves initiative bonus steps times save targets then`.split(
    /\s+/,
  );

interface Completion {
  readonly scenario: Scenario;
  readonly flaws: readonly Flaw[];
}

/** Checks the scenario as a whole, and bounds a fight that might never end. */
export function completed(scenario: Scenario, parts: BattleParts, trait: ZodType): Completion {
  const mistakes = mistakesIn(scenario, parts, trait);
  if (mistakes.length > 0) return { scenario, flaws: mistakes };
  const playability = new Playability(scenario, parts);
  const flaws = playability.whyNotStart();
  const { rounds, patience } = scenario.rules;
  if (flaws.length > 0 || (rounds ?? patience) !== undefined) return { scenario, flaws };
  return madeToEnd(scenario, parts, playability);
}

/** What would keep it from being compiled. Names are looked up only in parts that are well formed. */
function mistakesIn(scenario: Scenario, parts: BattleParts, trait: ZodType): Flaw[] {
  const holders = holdersIn(scenario, castOf(scenario));
  const misfits = [...castFlaws(scenario), ...misplacedKeys(holders, parts.abilities ?? [])];
  return misfits.length > 0 ? misfits : new References(scenario, holders, trait).flaws();
}

/** A fight that cannot end is an error in a simple duel. Other scenarios may end in stalemate. */
function madeToEnd(scenario: Scenario, parts: BattleParts, playability: Playability): Completion {
  if (!hasGroups(scenario) && isPlain(scenario))
    return { scenario, flaws: playability.whyNotEnd() };
  const isEndless = mayStall(scenario, parts) || playability.whyNotEnd().length > 0;
  const rules = { ...scenario.rules, patience: USUAL_PATIENCE };
  return { scenario: isEndless ? { ...scenario, rules } : scenario, flaws: [] };
}

function mayStall(scenario: Scenario, { abilities = [] }: BattleParts): boolean {
  const pairs = (scenario.party?.length ?? 1) * presentIn(scenario).length;
  const added = abilities.flatMap(({ neverStalls, keys }) =>
    neverStalls ? Object.keys({ ...keys.fighter, ...keys.step }) : [],
  );
  const steady = [...STEADY_KEYS, ...added];
  return pairs > MOST_PAIRS || !holdersIn(scenario).every((holder) => isSteady(holder, steady));
}

function isSteady(holder: KeyHolder, keys: readonly string[]): boolean {
  const { level, spec } = holder;
  if (level === "rules" || level === "encounter") return true;
  return strayKeys(spec, keys).length === 0 && !formulaIn(holder);
}
