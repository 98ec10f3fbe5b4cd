// Which kind of fight a scenario calls for.
import { isFormula, partsIn } from "../language/damage-text.js";
import { strayKeys } from "../language/table.js";
import { presentIn } from "../scenario/cast.js";
import { hasGroups } from "../scenario/presets.js";
import type { FighterSpec, Scenario } from "../scenario/scenario.js";

/** With only these, a fighter is someone with a weapon. */
const PLAIN_KEYS =
  `name count health weapon damage attack armor target initiative lines leftOut unread noEffect
  type size cr level system hitDice`.split(/\s+/);

/** Whether nobody has anything but a weapon, so that a turn is one blow. */
export function isPlain(scenario: Scenario): boolean {
  const { rules, encounters = [], armory } = scenario;
  const hasRules =
    [rules, ...encounters].some(({ rest }) => rest !== undefined) || rules.fallen === "dying";
  if (hasRules || rules.system !== undefined || rules.rolls || !armory.every(isOneRoll))
    return false;
  return presentIn(scenario).every(({ fighter }) => hasOnlyAWeapon(fighter));
}

/** Whether the domain can play it by itself. */
export function isDuel(scenario: Scenario): boolean {
  const isFixed = presentIn(scenario).every(({ dice }) => dice === undefined);
  return (
    isPlain(scenario) &&
    !hasGroups(scenario) &&
    scenario.rules.firstStrike !== "initiative" &&
    isFixed
  );
}

function hasOnlyAWeapon(fighter: FighterSpec): boolean {
  return strayKeys(fighter, PLAIN_KEYS).length === 0 && isOneRoll(fighter);
}

function isOneRoll({ damage = "0" }: { readonly damage?: string }): boolean {
  const [first, second] = partsIn(damage);
  return !second && !isFormula(first);
}
