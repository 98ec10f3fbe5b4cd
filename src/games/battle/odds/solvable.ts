import type { DataPath } from "../../../engine/format.js";
import { refuse } from "../../../engine/refusal.js";
import { namedPath } from "../../../text/paths.js";
import { STANDARD_ABILITIES } from "../abilities/standard.js";
import { hasKey, keysOf } from "../combat/ability.js";
import { bands, type CastEntry, headCount, presentIn } from "../scenario/cast.js";
import { holdersIn, type KeyHolder, type SpecLevel } from "../scenario/holders.js";
import type { Scenario } from "../scenario/scenario.js";
import { type BattleParts, STANDARD_PARTS } from "../setup/parts.js";

/** The battle's own keys that the solver either plays, or knows to change nothing in a duel. */
const CORE_KEYS: Readonly<Record<SpecLevel, string>> = {
  fighter: "name count health weapon damage attack armor target actions lines leftOut",
  action: "name bonus steps",
  step: "damage attack",
  encounter: "name enemies firstStrike",
  rules:
    "preset heroCap enemyCap firstStrike order citizenEscape criticals partyTarget enemyTarget fallen rounds meet",
};
const TOP_KEYS = "name story hero party enemies encounters citizens armory rules".split(" ");

/**
 * Uses an allowlist, so that a key which is added later is refused until the solver supports it.
 */
export function refuseUnsolvable(scenario: Scenario, parts: BattleParts): void {
  const stray = Object.keys(scenario).filter((key) => !TOP_KEYS.includes(key));
  const [path] = [...stray.map((key) => [key]), ...holdersIn(scenario).flatMap(unknownKeysIn)];
  refuseGroups(scenario);
  if (path) refuse(`The exact solver cannot take ${namedPath(path, scenario)}.`);
  if (parts !== STANDARD_PARTS) refuse("The exact solver does not know this variant's parts.");
}

function refuseGroups(scenario: Scenario): void {
  const cast = presentIn(scenario);
  const groups = bands(cast)
    .filter(({ encounter }) => encounter)
    .map(({ entries }) => entries);
  const crowd = [cast.filter(({ side }) => side === "hero"), ...groups].find(isCrowd);
  const key = crowd && namedPath(crowd[0]?.path.slice(0, -1) ?? [], scenario);
  if (key)
    refuse(`The exact solver takes one hero against one foe at a time, and ${key} has more.`);
}

function isCrowd(entries: readonly CastEntry[]): boolean {
  return headCount(entries) > 1;
}

function unknownKeysIn({ level, spec, path }: KeyHolder): DataPath[] {
  // An action with an inline step holds the keys of both.
  const levels: SpecLevel[] = level === "action" || level === "step" ? ["action", "step"] : [level];
  const known = levels.flatMap(solvableKeys);
  const given = Object.keys(spec).filter((key) => hasKey(spec, key));
  return given.filter((key) => !known.includes(key)).map((key) => [...path, key]);
}

function solvableKeys(level: SpecLevel): string[] {
  const solvable = STANDARD_ABILITIES.filter(({ isSolvable }) => isSolvable);
  const added = solvable.flatMap((ability) => keysOf(ability, level)).map(([key]) => key);
  return [...CORE_KEYS[level].split(" "), ...added];
}
