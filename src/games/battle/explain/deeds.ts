import type { Definitions } from "../language/definitions.js";
import { partsOfFighter } from "../language/fighter.js";
import type { TraitSpec } from "../language/specs.js";
import { inAction, type KeyHolder } from "../scenario/holders.js";
import type { FighterSpec } from "../scenario/scenario.js";

/** How far a status that gives a status is followed. */
const DEPTH = 3;

/** All that a summoned creature does is one deed of its summoner. */
export function summonsCalled(creature: string): string {
  return `the summoned ${creature}`;
}

/** The names of their actions, spells and traits, and of whatever those give or summon. */
export function deedsOf(fighter: FighterSpec, definitions: Definitions): string[] {
  const parts = partsOfFighter(fighter, definitions).toReversed();
  return [...new Set(parts.flatMap((part) => namesIn(part, definitions, DEPTH)))];
}

function namesIn({ name, actions = [] }: TraitSpec, known: Definitions, depth: number): string[] {
  const own = [...actions.map((action) => action.name), name].filter((one) => one !== undefined);
  const holders = depth === 0 ? [] : actions.flatMap((action) => inAction(action, []));
  return [...own, ...holders.flatMap((holder) => broughtBy(holder, known, depth - 1))];
}

function broughtBy({ level, spec }: KeyHolder, known: Definitions, depth: number): string[] {
  if (level === "step" && spec.summon)
    return [summonsCalled(known.creature(spec.summon.name)?.name ?? "")];
  const parts = level === "status" ? known.partsOfStatus({ name: "", ...spec }) : [];
  return parts.flatMap((part) => namesIn(part, known, depth));
}
