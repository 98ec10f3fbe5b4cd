import type { MonsterAttacks } from "./monster-attacks.js";
import { bareName, mostDamaging, partsOf, repeated, type Translation } from "./move.js";
import type { StatBlockFeature } from "./schema.js";

/** The usual allowance, which the data does not state. */
const ACTIONS_A_ROUND = 3;
const REPEATS_AN_ATTACK = /^the [\w' -]+ (?:makes (?:an?|one)|uses its) [\w' -]+\.?$/i;

/**
 * Converts a legendary action that only repeats an attack into a bonus action, with all its uses.
 */
export function legendaryAction(
  features: readonly StatBlockFeature[],
  attacks: MonsterAttacks,
): Translation | undefined {
  const simple = features.filter(({ desc }) => REPEATS_AN_ATTACK.test(desc.trim()));
  const options = simple.flatMap((feature) => optionsOf(feature, attacks));
  return mostDamaging(options, ({ action }) => [action]);
}

function optionsOf(feature: StatBlockFeature, attacks: MonsterAttacks): Translation[] {
  const times = timesARound(feature);
  const choice = partsOf(feature, / or /.test(feature.desc) ? ["its other choice"] : []);
  return attacks.mentionedIn(feature.desc).map((move) => ({
    action: { name: nameOf(feature), bonus: true, ...repeated(move, times).step },
    features: [...move.features, feature],
    leftOut: [...move.leftOut, ...choice],
  }));
}

function timesARound({ name }: StatBlockFeature): number {
  const cost = Number(/costs ([1-9]) actions/i.exec(name)?.[1] ?? 1);
  return Math.max(1, Math.floor(ACTIONS_A_ROUND / cost));
}

/**
 * Adds a prefix, because the action often has the attack's name and `--set` paths need unique
 * names.
 */
function nameOf({ name }: StatBlockFeature): string {
  return `Legendary ${bareName(name)}`;
}
