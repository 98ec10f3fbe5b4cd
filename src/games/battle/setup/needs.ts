import { type Ability, usedBy } from "../combat/ability.js";
import { readDamage } from "../scenario/damage-text.js";
import { holdersIn, type KeyHolder } from "../scenario/holders.js";
import type { Scenario } from "../scenario/scenario.js";

export function abilitiesUsed(scenario: Scenario, abilities: readonly Ability[]): Ability[] {
  const used = holdersIn(scenario).flatMap(({ level, spec }) => usedBy(abilities, level, spec));
  return [...new Set(used)];
}

/** Whether the scenario needs more than the domain's plain characters can do. */
export function needsCombatants(scenario: Scenario, abilities: readonly Ability[]): boolean {
  return (
    abilitiesUsed(scenario, abilities).some(({ ordersTurnsOnly }) => !ordersTurnsOnly) ||
    holdersIn(scenario).some(hasMoreThanAWeapon) ||
    scenario.armory.some(hasSeveralParts)
  );
}

function hasMoreThanAWeapon({ level, spec }: KeyHolder): boolean {
  return level === "fighter" && (spec.actions !== undefined || hasSeveralParts(spec));
}

function hasSeveralParts({ damage }: { damage?: string }): boolean {
  return damage !== undefined && readDamage(damage).length > 1;
}
