import { groupedBy } from "../../../engine/grouped-by.js";
import { listed } from "../../../text/words.js";
import { signed } from "../stats/formula.js";
import type { KeyFigures } from "../tournament/fight-card.js";

const BOUGHT_BY_NUMBER = /^(potion|oil|scroll|wand|rod|ring) of /;

export function diceWith(dice: string, bonus: number): string {
  return bonus === 0 ? dice : `${dice}${signed(bonus)}`;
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

export function figuresIn(figures: KeyFigures): string {
  const [attack, damage, armour, health] = FIGURES.map(([, valueOf]) => valueOf(figures));
  const defence = `${health} hit points, armour class ${armour}`;
  return `${defence}, ${figures.weapon} at ${attack} for ${damage}`;
}

/** What a change of gear does. Empty if it changes none of these. */
export function differences(before: KeyFigures, after: KeyFigures): string {
  const changed = FIGURES.filter(([, valueOf]) => valueOf(before) !== valueOf(after));
  return changed
    .map(([name, valueOf]) => `${name} from ${valueOf(before)} to ${valueOf(after)}`)
    .join("; ");
}

const FIGURES: readonly (readonly [name: string, valueOf: (figures: KeyFigures) => string])[] = [
  ["attack", ({ attacks }) => listed(attacks.map(signed))],
  ["damage", ({ dice, damageBonus }) => (dice === "0" ? "none" : diceWith(dice, damageBonus))],
  ["armour class", ({ armorClass }) => `${armorClass}`],
  ["hit points", ({ health }) => `${health}`],
];
