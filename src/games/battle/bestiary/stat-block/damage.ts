import { Dice } from "../../../../engine/dice/dice.js";
import { total } from "../../../../engine/total.js";
import type { StepSpec } from "../../scenario/scenario.js";
import type { StatBlockDc, StatBlockFigures } from "./schema.js";

const DICE = String.raw`\d+d\d+(?: ?[+-] ?\d+)?`;
const PART = String.raw`(?:\d+ \(${DICE}\)|${DICE}|\d+) [a-z]+(?: or [a-z]+)? damage`;
const PARTS = new RegExp(String.raw`\b(?:\d+ \((${DICE})\)|(${DICE}|\d+)) ([a-z]+)`, "gi");

/** Such as "9 (2d6 + 2) piercing damage plus 3 (1d6) fire damage". */
export const DAMAGE = `${PART}(?:,? plus ${PART})*`;

/**
 * Converts a phrase that matches `DAMAGE` to our notation. Of alternative types, takes the first.
 */
export function damageIn(phrase: string): string {
  const parts = [...phrase.matchAll(PARTS)];
  return parts.map(([, dice, bare, type]) => typed(dice ?? bare, type)).join(" + ");
}

/** Reads damage from the figures. A part that has its own save becomes a follow-up step. */
export function listedDamage({ damage }: StatBlockFigures): StepSpec | undefined {
  const saved = damage.find((part) => part.dc);
  const certain = sumOf(damage.filter((part) => part !== saved));
  const rider = saved?.dc && { damage: sumOf([saved]), save: listedSave(saved.dc) };
  return certain === "" ? undefined : { damage: certain, then: rider };
}

export function listedSave({ dc_value, dc_type, success_type }: StatBlockDc): StepSpec["save"] {
  return { dc: dc_value, ability: dc_type.index, half: success_type === "half" || undefined };
}

/** False when the figures have dice that the text does not, as when only they were edited. */
export function textAgrees(text: string, { damage }: StatBlockFigures): boolean {
  const compact = text.replace(/\s/g, "").replace(/[−–]/g, "-");
  return damage.every(({ damage_dice = "" }) => compact.includes(damage_dice.replace(/\s/g, "")));
}

/** The mean damage if every blow lands and every save fails. */
export function meanDamage({ damage, then, times = 1 }: StepSpec): number {
  const parts = damage?.split(" + ").map((part) => part.replace(/ .*/, "")) ?? [];
  return Number(times) * (total(parts, meanOfDice) + (then ? meanDamage(then) : 0));
}

export function meanOfDice(notation: string): number {
  const { terms, bonus } = Dice.parse(notation);
  return bonus + total(terms, ({ sign, kept, sides }) => (sign * kept * (sides + 1)) / 2);
}

function sumOf(parts: StatBlockFigures["damage"]): string {
  const chosen = parts.map((part) => part.from?.options[0] ?? part);
  const rolled = chosen.filter((part) => part.damage_dice);
  return rolled.map((part) => typed(part.damage_dice, part.damage_type?.index)).join(" + ");
}

function typed(dice = "", type = ""): string {
  return `${dice.replace(/\s/g, "")} ${type.toLowerCase()}`.trim();
}
