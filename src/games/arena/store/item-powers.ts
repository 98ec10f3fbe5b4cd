import { groupedBy } from "../../../engine/grouped-by.js";
import { ranksIn } from "../character/character.js";
import type { ArenaProfile } from "../character/profile.js";
import type { BoutAction, Listing } from "../combat/action.js";
import type { DuellistView } from "../combat/duellist-view.js";
import type { ActionVerb } from "../combat/events.js";
import { type CastingCheck, Power } from "../combat/power.js";
import type { Offering } from "../combat/repertoire.js";
import { type CastContext, plainContext } from "../combat/spell-effect.js";
import { oneOf } from "../gear/pack.js";
import { filledSlots, type Gear, type Possession, type Slot } from "../gear/slots.js";
import { Caster } from "../magic/caster.js";
import { Check, DEAFNESS, Distraction, OPEN_GUARD, resistanceTo } from "../magic/casting-checks.js";
import { type Spell, wardsAgainst } from "../magic/spell.js";
import { Slow } from "../magic/timing.js";
import { itemNamed } from "./catalogue.js";
import type { Item, StoredMagic } from "./item.js";
import { tradeLevel } from "./scrolls-and-wands.js";

const DEVICE_DIFFICULTY = 20;

/** Each slot is a supply: of its item's charges, or of its uses in a bout. */
export function itemPowersOf(profile: ArenaProfile): Offering {
  const caster = new Caster(profile);
  const filled = filledSlots(profile.character.gear);
  const actions = [...groupedBy(filled, itemIn)].flatMap(([item, alike]) => {
    const slots = alike.map(([slot]) => slot);
    return item.magic && canUse(caster, item) ? powerOf(caster, item, item.magic, slots) : [];
  });
  return { actions, stock: filled.map(([slot, held]) => [slot, usesIn(held)]) };
}

function itemIn([, { name }]: [Slot, Possession]): Item {
  return itemNamed(name);
}

/** The gear as a bout has left it: without the charges that were spent, or what has none left. */
export function gearAfter(gear: Gear, wearer: DuellistView): Gear {
  const left = filledSlots(gear).flatMap(([slot, { name }]): [Slot, Possession][] => {
    const { charges } = itemNamed(name);
    const spent = charges ? charges - wearer.left(slot) : 0;
    return spent === charges ? [] : [[slot, oneOf({ name, spent })]];
  });
  return Object.fromEntries(left);
}

export function canUse(caster: Caster, item: Item): boolean {
  return ranksIn(caster.character, "use magic device") > 0 || comesNaturally(caster, item);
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

function powerOf(caster: Caster, item: Item, magic: StoredMagic, slots: Slot[]): BoutAction {
  const { spell, effect } = magic;
  const context = contextOf(item.name, magic);
  const checks = spell ? spellChecks(caster, item, spell, magic.casterLevel) : bottleChecks(item);
  const timed = spell?.slow ? new Slow(effect, tradeLevel(spell)) : effect;
  return new Power(listingOf(item, slots), timed, { checks, context: () => context });
}

function listingOf(item: Item, slots: readonly Slot[]): Listing {
  const { name, about, magic } = item;
  const takes = magic?.spell?.slow ? "full-round" : (magic?.takes ?? "standard");
  const barredBy = magic?.spell ? (["no magic"] as const) : (["no gear"] as const);
  const offer = { id: `use ${name}`, name, about, menu: "item" } as const;
  return { ...offer, takes, barredBy, costs: [slots], deed: deedOf(item) };
}

function deedOf({ name, place }: Item): ActionVerb {
  if (place === "scroll") return "reads";
  return name.startsWith("potion") ? "drinks" : "uses";
}

function contextOf(name: string, { spell, difficulty = 0, casterLevel }: StoredMagic): CastContext {
  const context = plainContext(spell?.name ?? name, difficulty, casterLevel);
  return spell ? { ...context, against: wardsAgainst(spell) } : context;
}

function bottleChecks({ place }: Item): CastingCheck[] {
  return place === "potion" ? [OPEN_GUARD] : [];
}

function spellChecks(caster: Caster, item: Item, spell: Spell, level: number): CastingCheck[] {
  const reading = item.place === "scroll" ? [new Distraction(tradeLevel(spell)), DEAFNESS] : [];
  return [...reading, activation(caster, item, level), ...resistanceTo(spell, level)];
}

/** The check to work another class's magic, or to read a scroll that is above one's level. */
function activation(caster: Caster, item: Item, itemLevel: number): CastingCheck {
  const scrollLevel = item.place === "scroll" ? itemLevel : 0;
  if (!comesNaturally(caster, item)) return deviceCheck(DEVICE_DIFFICULTY + scrollLevel);
  return readingCheck(caster.level, scrollLevel);
}

function readingCheck(casterLevel: number, scrollLevel: number): CastingCheck {
  const difficulty = (): number => (casterLevel < scrollLevel ? scrollLevel + 1 : 0);
  return new Check("reading the scroll", () => casterLevel, difficulty);
}

function deviceCheck(difficulty: number): CastingCheck {
  const skill = "use magic device";
  return new Check(
    skill,
    (user) => user.skill(skill),
    () => difficulty,
  );
}
