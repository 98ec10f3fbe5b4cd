import type { DataPath } from "../../../../engine/format.js";
import { quoted } from "../../../../text/spelling.js";
import { momentOf, placeAfter, placeOf, recipientsOf, isHostile } from "../../language/aim.js";
import { defencesIn, readDamage } from "../../language/damage-text.js";
import type { Place } from "../../language/effects/effect.js";
import { isMarker } from "../../language/fighter.js";
import type { ActionSpec, StepSpec } from "../../language/specs.js";
import { type CastEntry, castOf } from "../cast.js";
import { holdersIn, type KeyHolder, stepsOf } from "../holders.js";
import { type FighterSpec, hasPlainAttack, type Rules, type Scenario } from "../scenario.js";
import { flawIf, type Flaw } from "./flaw.js";
import { slipsInTests } from "./references.js";
import { unmatchedWords } from "./unmatched-words.js";

type Types = ReadonlySet<string>;
type PlacedDamage = readonly [damage: string, path: DataPath];

/** The keys that never hold an action back. Any other key may. */
const UNCONDITIONAL = "name bonus steps damage attack hit save targets times then status to".split(
  " ",
);

const IDLE_ARMOR =
  "no attack rolls against it, since hit lands whatever the armour. To take it off every blow, call it reduction";

/** What can never have an effect. A fighter whose count is 0 is judged as if present. */
export function objectionsTo(scenario: Scenario): Flaw[] {
  const cast = castOf(scenario);
  const holders = holdersIn(scenario, cast);
  const damages = damagesIn(holders, scenario);
  const harmless = damages.flatMap((damage) => harmlessDamage(damage, scenario.rules));
  const unmatched = [...unmatchedWords(holders, scenario), ...slipsInTests(holders)];
  return [...harmless, ...idleActions(cast), ...idleArmor(cast), ...unmatched];
}

function damagesIn(holders: readonly KeyHolder[], { armory }: Scenario): PlacedDamage[] {
  const strikers = holders.filter((one) => one.level === "fighter" || one.level === "step");
  const weapons = armory.map((spec, at) => ({ spec, path: ["armory", at] }));
  return [...strikers, ...weapons].flatMap(({ spec: { damage }, path }) =>
    damage === undefined ? [] : [[damage, [...path, "damage"]]],
  );
}

function harmlessDamage([damage, path]: PlacedDamage, { criticals }: Rules): Flaw[] {
  const parts = readDamage(damage);
  const harmless = parts.filter(
    ({ dice }) => (criticals === "none" ? dice : dice.doubled()).highest() === 0,
  );
  const zeros = damage.match(/(^|\+)\s*0+\s*(?=$|\p{L})/gu) ?? [];
  const cause = parts.length > 1 ? "has a part that can never wound" : "can never wound";
  const message = `${quoted(damage)} ${cause}. For no damage, write 0`;
  return flawIf(harmless.length > zeros.length, path, message);
}

function idleActions(cast: readonly CastEntry[]): Flaw[] {
  const immunities = new Set(cast.flatMap(({ fighter }) => immunitiesOf(fighter)));
  return cast.flatMap(({ side, fighter: { name, actions = [] }, path }) => {
    const at = [...path, "actions"];
    if (side !== "citizen") return shadowed(actions, at, immunities);
    return flawIf(actions.length, at, `${name} is a citizen, who only runs. List them as an enemy`);
  });
}

function immunitiesOf({ immune = [], absorb = [] }: FighterSpec): string[] {
  return defencesIn([...immune, ...absorb]).map(({ type }) => type);
}

function shadowed(actions: readonly ActionSpec[], path: DataPath, immune: Types): Flaw[] {
  const ready = actions.filter((action) => isAlwaysReady(action, immune));
  const used = JSON.stringify(actions.flatMap(stepsOf).map(({ use }) => use));
  return actions.flatMap((action, at) => {
    if (used.includes(JSON.stringify(action.name)) || isMarker(action)) return [];
    const first = ready.find((one) => momentOf(one) === momentOf(action));
    return first && actions.indexOf(first) < at ? hiddenBy(first, [...path, at]) : [];
  });
}

function hiddenBy({ name }: ActionSpec, path: DataPath): Flaw {
  const cause = `is never taken, because ${quoted(name)} comes before it and is always ready`;
  return { path, message: `${cause}. Put it first, or give ${quoted(name)} uses or a recharge` };
}

/** An action whose damage someone is immune to may give way to the next. */
function isAlwaysReady(action: ActionSpec, immunities: Types): boolean {
  const [first = {}] = stepsOf(action);
  const isFree = Object.keys({ ...action, ...first }).every((key) => UNCONDITIONAL.includes(key));
  if (!isFree || first.damage === undefined || recipientsOf(first, placeOf(action)) !== "foes")
    return false;
  const passes = readDamage(first.damage).some(({ type }) => !immunities.has(type ?? "all"));
  return passes && !immunities.has("all");
}

function idleArmor(cast: readonly CastEntry[]): Flaw[] {
  const heroes = cast.filter(({ side }) => side === "hero");
  const enemies = cast.filter(({ side }) => side === "enemy");
  return [...armorFacing(enemies, heroes), ...armorFacing(heroes, enemies)];
}

function armorFacing(attackers: readonly CastEntry[], targets: readonly CastEntry[]): Flaw[] {
  if (!ignoreArmor(attackers)) return [];
  return targets.flatMap(({ fighter: { armor, leftOut, system }, path }) =>
    flawIf(armor && !leftOut && !system, [...path, "armor"], IDLE_ARMOR),
  );
}

/** Armour that only meets saves is not in doubt: it is `hit` that suggests another meaning. */
function ignoreArmor(attackers: readonly CastEntry[]): boolean {
  const blows = attackers.flatMap(({ fighter }) => blowsOf(fighter));
  return blows.some(({ hit }) => hit) && blows.every(({ hit, save }) => hit ?? save);
}

function blowsOf(fighter: FighterSpec): StepSpec[] {
  const aimed = (fighter.actions ?? []).flatMap((action) => hostileSteps(action, placeOf(action)));
  if (fighter.spellcasting ?? fighter.traits) aimed.push({});
  return hasPlainAttack(fighter) ? [{ hit: fighter.hit }, ...aimed] : aimed;
}

function hostileSteps(steps: StepSpec, place: Place): StepSpec[] {
  const hostile = stepsOf(steps).filter((step) => isHostile(step, place));
  return hostile.flatMap((step) => [
    step,
    ...(step.then ? hostileSteps(step.then, placeAfter(step, "then", place)) : []),
  ]);
}
