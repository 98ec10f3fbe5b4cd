import { capitalised, listed } from "../../../text/words.js";
import { ABILITIES, type Scores } from "../character/abilities.js";
import type { Roll } from "../combat/events.js";
import { groupedBy } from "../collections/grouped-by.js";
import type { Billing, Figures } from "../tournament/billing.js";

const BOUGHT_BY_NUMBER = /^(potion|oil|scroll|wand|rod|ring) of /;

export function signed(amount: number): string {
  return amount < 0 ? `${amount}` : `+${amount}`;
}

/** "14 + 5 = 19". */
export function sumOf({ roll, bonus }: Roll): string {
  return `${roll} ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)} = ${roll + bonus}`;
}

export function diceWith(dice: string, bonus: number): string {
  return bonus === 0 ? dice : `${dice}${signed(bonus)}`;
}

/** "level 3 dwarf fighter". */
export function callingOf({ level, race, class: name }: Billing): string {
  return `level ${level} ${race} ${name}`;
}

/** "Bram, male, level 3 dwarf fighter, evil". */
export function billed(who: Billing): string {
  return `${who.name}, ${who.gender}, ${callingOf(who)}, ${who.alignment}`;
}

export function scoresIn(scores: Scores): string {
  return ABILITIES.map((ability) => `${capitalised(ability)} ${scores[ability]}`).join(", ");
}

/** "dart", "dart times 2", "2 potions of haste". */
export function several(name: string, count: number): string {
  if (count === 1) return name;
  return BOUGHT_BY_NUMBER.test(name)
    ? `${count} ${name.replace(" of ", "s of ")}`
    : `${name} times ${count}`;
}

/** "fireball times 2 and haste". */
export function tallied(names: readonly string[]): string {
  const groups = [...groupedBy(names, (name) => name)];
  return listed(groups.map(([name, { length }]) => several(name, length)));
}

export function figuresIn(figures: Figures): string {
  const [attack, damage, armour, health] = FIGURES.map(([, valueOf]) => valueOf(figures));
  const defence = `${health} hit points, armour class ${armour}`;
  return `${defence}, ${figures.weapon} at ${attack} for ${damage}`;
}

/** What a change of gear does. Empty if it changes none of these. */
export function differences(before: Figures, after: Figures): string {
  const changed = FIGURES.filter(([, valueOf]) => valueOf(before) !== valueOf(after));
  return changed
    .map(([name, valueOf]) => `${name} from ${valueOf(before)} to ${valueOf(after)}`)
    .join("; ");
}

const FIGURES: readonly (readonly [name: string, valueOf: (figures: Figures) => string])[] = [
  ["attack", ({ attacks }) => listed(attacks.map(signed))],
  ["damage", ({ dice, damageBonus }) => (dice === "0" ? "none" : diceWith(dice, damageBonus))],
  ["armour class", ({ armorClass }) => `${armorClass}`],
  ["hit points", ({ health }) => `${health}`],
];
