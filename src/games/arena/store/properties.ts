import type { Morals } from "../character/classes.js";
import { lookUp } from "../collections/look-up.js";
import { HIT_TAKEN } from "../combat/blow.js";
import { warding } from "../combat/defence.js";
import type { DuellistView } from "../combat/duellist.js";
import { avoidsMishap } from "../combat/rolls.js";
import { plainContext, type SpellEffect } from "../combat/spell-effect.js";
import {
  HASTENS,
  type Hit,
  keener,
  type RiderSource,
  STRIKE,
  withRider,
} from "../combat/strike.js";
import { SpellDamage } from "../magic/damage.js";
import { abilityDamage, BLEEDING } from "../magic/drain.js";
import { bonus, type StatEffect } from "../stats/effects.js";
import { type Handler, Hook } from "../stats/hook.js";
import type { Item } from "./item.js";

/** Magic that a weapon, a suit or a shield can have on top of its +1 to +5. */
export interface ItemProperty extends StatEffect {
  readonly about: string;
  /** What it adds to the bonus by which the item is priced. */
  readonly bonus: number;
  readonly goesOn: Carrier;
  /** An item has only one property of a group. Left out: it is a group of its own. */
  readonly group?: string;
}

interface Carrier {
  readonly name: string;
  readonly test: (item: Item) => boolean;
}

const WEAPON: Carrier = {
  name: "a weapon that wounds",
  test: ({ arm }) => arm !== undefined && !arm.weapon.tags.includes("net"),
};
const MELEE_WEAPON: Carrier = {
  name: "a melee weapon",
  test: ({ arm }) => arm !== undefined && arm.weapon.grip !== "ranged",
};
const BLADE: Carrier = {
  name: "a melee weapon with an edge or a point",
  test: (item) => MELEE_WEAPON.test(item) && (item.arm?.weapon.tags.includes("edged") ?? false),
};
const PROTECTION: Carrier = { name: "armour or a shield", test: (item) => !!item.protection };
const SUIT: Carrier = { name: "a suit of armour", test: ({ place }) => place === "armour" };

/** `timesFor` says how often a hit rolls the effect's dice, if at all. */
function onHit(source: string, effect: SpellEffect, timesFor: TimesFor = () => 1): Handler {
  const once = { effect, context: plainContext(source, 0) };
  const rider: RiderSource = (hit, target, damage) => {
    const times = timesFor(hit, target, damage);
    if (times <= 1) return times === 1 ? once : undefined;
    return { effect, context: { ...once.context, times } };
  };
  return STRIKE.on((_wielding, strike) => withRider(strike, rider));
}

type TimesFor = (hit: Hit, target: DuellistView, damage: number) => number;

function energy(name: string, burstName: string, kind: string): ItemProperty[] {
  const steady = onHit(kind, new SpellDamage("1d6"));
  const burst = onHit(`a burst of ${kind}`, new SpellDamage("1d10"), ({ times }) => times - 1);
  const plain = { name, about: `1d6 ${kind} on each hit`, bonus: 1, goesOn: WEAPON, group: kind };
  const about = `${plain.about}, and 1d10 or more on a critical hit`;
  return [
    { ...plain, hooks: [steady] },
    { ...plain, name: burstName, about, bonus: 2, hooks: [steady, burst] },
  ];
}

function aligned(name: string, victims: Morals): ItemProperty {
  const timesFor: TimesFor = (_hit, { character }) => (character.alignment === victims ? 1 : 0);
  const hooks = [onHit(`${name} power`, new SpellDamage("2d6"), timesFor)];
  const about = `2d6 on each hit on the ${victims}`;
  return { name, about, bonus: 2, goesOn: WEAPON, group: "alignment", hooks };
}

function fortification(grade: string, bonus: number, percent: number): ItemProperty {
  const name = `${grade} fortification`;
  const about = `${percent}% of critical hits and sneak attacks do only normal damage`;
  const hooks = [FORTIFICATION.on((_bearer, other) => Math.max(other, percent))];
  return { name, about, bonus, goesOn: PROTECTION, group: "fortification", hooks };
}

/** A suit and a shield do not add up: the better of them counts. */
const FORTIFICATION = new Hook<DuellistView, number>();

/** Gives fortified armour its chance to turn a critical hit or a sneak attack. */
export const FORTIFIED = HIT_TAKEN.on(({ target, strike }, hit) => {
  const isTelling = !strike.touch && (hit.times > 1 || hit.sneakDice > 0);
  const percent = isTelling ? target.adjusted(FORTIFICATION, target, 0) : 0;
  return avoidsMishap(target, "fortification", percent) ? hit : { times: 1, sneakDice: 0 };
});

function spellResistance(amount: number, cost: number): ItemProperty {
  const about = `a caster has to roll ${amount}, with their level`;
  const bonuses = [bonus(amount, "spell resistance", "spell resistance")];
  const group = "spell resistance";
  return { name: `${group} ${amount}`, about, bonuses, bonus: cost, goesOn: PROTECTION, group };
}

const BLEED = abilityDamage(BLEEDING, ["constitution"], "1");

export const PROPERTIES: readonly ItemProperty[] = [
  {
    name: "keen",
    about: "threatens a critical hit twice as often",
    bonus: 1,
    goesOn: BLADE,
    hooks: [STRIKE.on((_wielding, strike) => keener(strike))],
  },
  ...energy("flaming", "flaming burst", "fire"),
  ...energy("frost", "icy burst", "cold"),
  ...energy("shock", "shocking burst", "lightning"),
  aligned("holy", "evil"),
  aligned("unholy", "good"),
  {
    name: "wounding",
    about: "each wound saps 1 Constitution",
    bonus: 2,
    goesOn: MELEE_WEAPON,
    hooks: [onHit("wounding", BLEED, (_hit, _target, damage) => Math.min(1, damage))],
  },
  {
    name: "speed",
    about: "one more strike in a full attack, as with haste",
    bonus: 3,
    goesOn: WEAPON,
    hooks: [HASTENS],
  },
  fortification("light", 1, 25),
  fortification("moderate", 3, 75),
  fortification("heavy", 5, 100),
  {
    name: "invulnerability",
    about: "stops 5 of each blow that is not magical",
    bonus: 3,
    goesOn: SUIT,
    hooks: [warding(() => ({ amount: 5, yieldsToMagic: true }))],
  },
  spellResistance(13, 2),
  spellResistance(15, 3),
  spellResistance(17, 4),
  spellResistance(19, 5),
];

export const propertyNamed = lookUp("property", PROPERTIES);
