import { groupedBy } from "../../../engine/grouped-by.js";
import { ranksIn } from "../character/character.js";
import type { ArenaProfile } from "../character/profile.js";
import type { BoutAction, Listing } from "../combat/action.js";
import type { Duellist, DuellistView } from "../combat/duellist.js";
import type { ActionVerb } from "../combat/events.js";
import { provoke, riskOfProvoking } from "../combat/opportunity.js";
import { type CastingCheck, Power } from "../combat/power.js";
import type { Offering } from "../combat/repertoire.js";
import { type CastContext, plainContext } from "../combat/spell-effect.js";
import { oneOf } from "../gear/pack.js";
import { filledSlots, type Gear, type Possession, type Slot } from "../gear/slots.js";
import { Caster } from "../magic/caster.js";
import {
  Check,
  DEAFNESS,
  Distraction,
  keepsConcentration,
  OPEN_GUARD,
  resistanceTo,
} from "../magic/casting-checks.js";
import { type Spell, wardsAgainst } from "../magic/spell.js";
import { Slow } from "../magic/timing.js";
import { Hook } from "../stats/hook.js";
import { itemNamed } from "./catalogue.js";
import type { Item, StoredMagic } from "./item.js";
import { spellLevelOf } from "./potions.js";
import { tradeLevel } from "./scrolls-and-wands.js";

const DEVICE = "use magic device";
const DEVICE_DIFFICULTY = 20;
const DRINKING = new Hook<Bottle, CastingCheck>();

interface Bottle {
  readonly item: Item;
  readonly slots: readonly Slot[];
}

/** Each slot is a supply: of its item's charges, or of its uses in a bout. */
export function itemPowersOf(user: ArenaProfile): Offering {
  const [caster, filled] = [new Caster(user), filledSlots(user.character.gear)];
  const actions = [...groupedBy(filled, ([, { name }]) => name)].flatMap(([name, alike]) => {
    const [item, slots] = [itemNamed(name), alike.map(([slot]) => slot)];
    return item.magic && canUse(caster, item) ? powerOf(user, item, item.magic, slots) : [];
  });
  return { actions, stock: filled.map(([slot, held]) => [slot, usesIn(held)]) };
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
  return ranksIn(caster.character, DEVICE) > 0 || comesNaturally(caster, item);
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

function powerOf(user: ArenaProfile, item: Item, magic: StoredMagic, slots: Slot[]): BoutAction {
  const { spell, effect } = magic;
  const context = contextOf(item.name, magic);
  const checks = spell ? spellChecks(new Caster(user), item, spell, magic.casterLevel) : [];
  if (item.place === "potion") checks.push(user.adjusted(DRINKING, { item, slots }, OPEN_GUARD));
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

/** A wound calls for Concentration. Whoever fails does not drink, and so keeps the potion. */
export const STEADY_DRINKING = DRINKING.on((bottle) => ({
  chance: (drinker, foe) => 1 - riskOfProvoking(drinker, foe),
  isCleared(drinker, foe) {
    const damage = provoke(drinker, foe);
    return !drinker.isDown() && (damage === 0 || drinksOn(drinker, damage, bottle));
  },
}));

function drinksOn(drinker: Duellist, damage: number, { item, slots }: Bottle): boolean {
  drinker.announce("to drink on", "tries");
  if (keepsConcentration(drinker, damage, spellLevelOf(item))) return true;
  const drawn = slots.findLast((slot) => drinker.left(slot) === 0);
  if (drawn) drinker.restock(drawn, 1);
  drinker.announce(item.name, "keeps");
  return false;
}

function spellChecks(caster: Caster, item: Item, spell: Spell, level: number): CastingCheck[] {
  const reading = item.place === "scroll" ? [new Distraction(tradeLevel(spell)), DEAFNESS] : [];
  return [...reading, activation(caster, item, level), ...resistanceTo(spell, level)];
}

/** The check to work another class's magic, or to read a scroll that is above one's level. */
function activation(caster: Caster, item: Item, itemLevel: number): CastingCheck {
  const scrollLevel = item.place === "scroll" ? itemLevel : 0;
  const skillOf = (user: ArenaProfile): number => user.skill(DEVICE);
  if (!comesNaturally(caster, item))
    return new Check(DEVICE, skillOf, DEVICE_DIFFICULTY + scrollLevel);
  const difficulty = caster.level < scrollLevel ? scrollLevel + 1 : 0;
  return new Check("reading the scroll", () => caster.level, difficulty);
}
