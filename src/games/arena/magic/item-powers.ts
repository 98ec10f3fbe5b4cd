import { ranksIn } from "../character/character.js";
import type { Profile } from "../character/profile.js";
import type { Action, Listing, Repertoire } from "../combat/action.js";
import type { Deed } from "../combat/events.js";
import { type Hurdle, Power } from "../combat/power.js";
import type { Supplies } from "../combat/supplies.js";
import { groupedBy } from "../collections/grouped-by.js";
import { itemNamed } from "../store/catalogue.js";
import type { Item, StoredMagic } from "../store/item.js";
import { oneOf } from "../store/pack.js";
import { tradeLevel } from "../store/scrolls-and-wands.js";
import { filledSlots, type Gear, type Possession, type Slot } from "../store/slots.js";
import { Caster } from "./caster.js";
import { Check, DEAFNESS, Distraction, OPEN_GUARD, spellResistance } from "./hurdles.js";
import { type Spell, wardsAgainst } from "./spell.js";
import { Slow } from "./timing.js";
import { type Force, plainForce } from "./working.js";

const DEVICE_DIFFICULTY = 20;

/** Each slot is a supply: of its item's charges, or of its uses in a bout. */
export function itemPowersOf(profile: Profile): Repertoire {
  const { gear } = profile.character;
  const usable = [...slotsByItem(gear)].filter(([item]) => item.magic && canUse(profile, item));
  const actions = usable.map(([item, slots]) => powerOf(profile, item, slots));
  return { actions, stock: filledSlots(gear).map(([slot, held]) => [slot, usesIn(held)]) };
}

function slotsByItem(gear: Gear): Map<Item, Slot[]> {
  const slots = filledSlots(gear).map(([slot]) => slot);
  return groupedBy(slots, (slot) => itemNamed((gear[slot] as Possession).name));
}

/** The gear as a bout has left it: without the charges that were spent, or what has none left. */
export function gearAfter(gear: Gear, supplies: Supplies): Gear {
  const left = filledSlots(gear).flatMap(([slot, { name }]): [Slot, Possession][] => {
    const { charges } = itemNamed(name);
    const spent = charges ? charges - supplies.left(slot) : 0;
    return spent === charges ? [] : [[slot, oneOf({ name, spent })]];
  });
  return Object.fromEntries(left);
}

export function canUse(profile: Profile, item: Item): boolean {
  const isTrained = ranksIn(profile.character, "use magic device") > 0;
  return isTrained || comesNaturally(new Caster(profile), item);
}

function comesNaturally(caster: Caster, { magic, place }: Item): boolean {
  const spell = magic?.spell;
  if (!spell) return true;
  return place === "scroll" ? caster.hasScoreFor(spell) : caster.levelOf(spell) < Infinity;
}

function usesIn({ name, spent = 0 }: Possession): number {
  const { charges, usesPerBout = 0 } = itemNamed(name);
  return charges ? charges - spent : usesPerBout;
}

function powerOf(profile: Profile, item: Item, slots: readonly Slot[]): Action {
  const magic = item.magic as StoredMagic;
  const { spell, working } = magic;
  const force = forceOf(item.name, magic);
  const hurdles = spell ? spellHurdles(profile, item, spell) : bottleHurdles(item);
  const timed = spell?.slow ? new Slow(working, tradeLevel(spell)) : working;
  return new Power(listingOf(item, slots), timed, { hurdles, force: () => force });
}

function listingOf(item: Item, slots: readonly Slot[]): Listing {
  const { name, about, magic } = item;
  const takes = magic?.spell?.slow ? "full-round" : (magic?.takes ?? "standard");
  const barredBy = magic?.spell ? (["no magic"] as const) : (["no gear"] as const);
  const offer = { id: `use ${name}`, name, about, menu: "item" } as const;
  return { ...offer, takes, barredBy, costs: [slots], deed: deedOf(item) };
}

function deedOf({ name, place }: Item): Deed {
  if (place === "scroll") return "reads";
  return name.startsWith("potion") ? "drinks" : "uses";
}

function forceOf(name: string, { spell, difficulty = 0, casterLevel }: StoredMagic): Force {
  const force = plainForce(spell?.name ?? name, difficulty, casterLevel);
  return spell ? { ...force, against: wardsAgainst(spell) } : force;
}

function bottleHurdles({ place }: Item): Hurdle[] {
  return place === "potion" ? [OPEN_GUARD] : [];
}

function spellHurdles(profile: Profile, item: Item, spell: Spell): Hurdle[] {
  const { casterLevel } = item.magic as StoredMagic;
  const reading = item.place === "scroll" ? [new Distraction(tradeLevel(spell)), DEAFNESS] : [];
  const resistance = spell.resistible ? [spellResistance(casterLevel)] : [];
  return [...reading, activation(new Caster(profile), item, casterLevel), ...resistance];
}

/** The check to work another class's magic, or to read a scroll that is above one's level. */
function activation(caster: Caster, item: Item, itemLevel: number): Hurdle {
  const scrollLevel = item.place === "scroll" ? itemLevel : 0;
  if (!comesNaturally(caster, item)) return deviceCheck(DEVICE_DIFFICULTY + scrollLevel);
  return readingCheck(caster.level, scrollLevel);
}

function readingCheck(casterLevel: number, scrollLevel: number): Hurdle {
  const difficulty = (): number => (casterLevel < scrollLevel ? scrollLevel + 1 : 0);
  return new Check("reading the scroll", () => casterLevel, difficulty);
}

function deviceCheck(difficulty: number): Hurdle {
  const skill = "use magic device";
  return new Check(
    skill,
    (user) => user.skill(skill),
    () => difficulty,
  );
}
