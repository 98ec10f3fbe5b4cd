// Traits that are modifiers, with a test for when they hold.
import type { TraitSpec } from "../../language/specs.js";
import { allOf } from "./aim.js";
import type { Meaning } from "./reading.js";
import { DAMAGE, damageIn, found, type Groups, SELF } from "./wording.js";

const HURT = `(?:while|when|if) (?:${SELF} (?:is|has) )?(?:bloodied|(?:at or )?(?:below|under) half(?: of)?(?: its)?(?: hit points| hit point maximum| health)?|half(?: of)? its hit points or (?:fewer|less))`;
const OF_OTHERS = /\b(?:all(?:y|ies)|enem|creature|minion)/;
const KIND = "(?<kind>melee |ranged )?(?:weapon )?attack";

const MODIFIERS: Readonly<Record<string, (groups: Groups) => TraitSpec>> = {
  [`(?:deals|does) (?:an )?(?:extra|additional) (?<damage>${DAMAGE})(?: (?:with|on) (?:its|all|each) ${KIND}s?)?`]:
    ({ damage = "", kind }) => ({ when: kind?.trim() ?? "attack", damage: damageIn(damage) }),
  [`has advantage on (?:its |all )?${KIND}(?: roll)?s`]: ({ kind }) => ({
    when: kind?.trim(),
    advantage: true,
  }),
  [String.raw`(?:scores a critical hit|crits) on (?:a roll of |a )?(?<from>1\d)(?: ?(?:-|or|to) ?20)`]:
    ({ from }) => ({ crit: { from: Number(from) } }),
};

export function readPassive(name: string, text: string): Meaning | undefined {
  if (OF_OTHERS.test(text)) return undefined;
  const [trait] = Object.entries(MODIFIERS).flatMap(([words, modifier]) => {
    const groups = found(`^(?:(?<hurt>${HURT}),? )?(?:${SELF} )??${words}\\.?$`, text);
    return groups ? [whileHurt(modifier(groups), groups)] : [];
  });
  return trait && { traits: [{ name, ...trait }] };
}

function whileHurt(trait: TraitSpec, { hurt }: Groups): TraitSpec {
  return { ...trait, when: allOf(hurt && "health <= 50%", trait.when) };
}
