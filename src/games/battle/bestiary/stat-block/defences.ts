import type { FighterSpec } from "../../scenario/scenario.js";
import type { StatBlock } from "./schema.js";

const ABILITIES = [
  "strength",
  "dexterity",
  "constitution",
  "intelligence",
  "wisdom",
  "charisma",
] as const;

export const NONMAGICAL = / from non-?magical (?:weapons|attacks).*/i;
const ONLY_TYPES = /^\p{L}+(?:(?:, ?|,? and )\p{L}+)*$/u;

export function modifierOf(score: number): number {
  return Math.floor((score - 10) / 2);
}

/** Takes the first armour class, because the others need a spell, a shield or a posture. */
export function armorOf({ armor_class }: StatBlock): number | undefined {
  return typeof armor_class === "number" ? armor_class : armor_class[0]?.value;
}

export function savesOf(block: StatBlock): Record<string, number> {
  const saves = ABILITIES.map((ability) => {
    const key = ability.slice(0, 3);
    return [key, trainedSave(block, key) ?? modifierOf(block[ability])] as const;
  });
  return Object.fromEntries(saves);
}

export function defencesOf(
  block: StatBlock,
): Pick<FighterSpec, "resist" | "immune" | "vulnerable"> {
  const conditions = block.condition_immunities.map(conditionName);
  return {
    resist: unlessEmpty(block.damage_resistances.flatMap(typesIn)),
    immune: unlessEmpty([...block.damage_immunities.flatMap(typesIn), ...conditions]),
    vulnerable: unlessEmpty(block.damage_vulnerabilities.flatMap(typesIn)),
  };
}

export function defencesLeftOut(block: StatBlock): string[] {
  const isAbsolute = block.damage_immunities.some((text) => NONMAGICAL.test(text));
  return [
    ...unread("Resistance", block.damage_resistances),
    ...unread("Immunity", block.damage_immunities),
    ...unread("Vulnerability", block.damage_vulnerabilities),
    ...(isAbsolute ? ["Immunity (the weapons that pass it)"] : []),
    ...otherArmor(block),
  ];
}

function otherArmor({ armor_class }: StatBlock): string[] {
  const others = typeof armor_class === "number" ? [] : armor_class.slice(1);
  return others.map(({ value }) => `a second armour class (${value})`);
}

function trainedSave({ proficiencies }: StatBlock, key: string): number | undefined {
  return proficiencies.find(({ proficiency }) => proficiency.index === `saving-throw-${key}`)
    ?.value;
}

function conditionName(condition: StatBlock["condition_immunities"][number]): string {
  return (typeof condition === "string" ? condition : condition.index).toLowerCase();
}

/**
 * The battle has no magical weapons, so "nonmagical" is ignored. Any other condition gives no
 * types.
 */
export function typesIn(text: string): string[] {
  const types = text.replace(NONMAGICAL, "").trim().toLowerCase();
  return ONLY_TYPES.test(types) ? types.split(/,? and |, ?/) : [];
}

function unread(kind: string, texts: readonly string[]): string[] {
  const conditional = texts.filter((text) => typesIn(text).length === 0);
  return conditional.map((text) => `${kind} (${text.slice(0, 80)})`);
}

function unlessEmpty(words: readonly string[]): string[] | undefined {
  return words.length > 0 ? [...new Set(words)] : undefined;
}
