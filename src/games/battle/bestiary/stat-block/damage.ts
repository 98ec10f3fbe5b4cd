import { Dice } from "../../../../engine/dice/dice.js";
import { total } from "../../../../engine/total.js";
import type { StepSpec } from "../../scenario/scenario.js";
import type { StatBlockDc, StatBlockFigures } from "./schema.js";

const DICE = String.raw`\d+d\d+(?: ?[+-] ?\d+)?`;
const PART = String.raw`(?:\d+ \(${DICE}\)|${DICE}|\d+) [a-z]+(?: or [a-z]+)? damage`;
const PARTS = new RegExp(String.raw`\b(?:\d+ \((${DICE})\)|(${DICE}|\d+)) ([a-z]+)`, "gi");

/** Such as "9 (2d6 + 2) piercing damage plus 3 (1d6) fire damage". */
export const DAMAGE = `${PART}(?:,? plus ${PART})*`;

/** A phrase that fits `DAMAGE`, as a scenario writes it. Of a choice of types, the first. */
export function damageIn(phrase: string): string {
  const parts = [...phrase.matchAll(PARTS)];
  return parts.map(([, dice, bare, type]) => typed(dice ?? bare, type)).join(" + ");
}

/** The damage in the figures beside a text. A part with a save of its own follows the rest. */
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

/** As if every blow landed and every save failed. */
export function meanDamage({ damage, then, times = 1 }: StepSpec): number {
  const parts = damage?.split(" + ").map((part) => part.replace(/ .*/, "")) ?? [];
  return times * (total(parts, meanOfDice) + (then ? meanDamage(then) : 0));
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
