import { capitalised } from "../../../text/words.js";
import { copperIn } from "../gear/money.js";
import type { SlotKind } from "../gear/slots.js";
import { spellNamed } from "../magic/spells.js";
import type { AbilityId } from "../stats/abilities.js";
import { bonus, bonuses, type BonusType, type Stat, type StatEffect } from "../stats/effects.js";
import type { Item } from "./item.js";
import { DISPLACEMENT } from "./potions.js";

/** An item that comes in several strengths, priced by the square of its bonus. */
interface Range {
  readonly family: string;
  readonly place: SlotKind;
  readonly gold: number;
  readonly steps: readonly number[];
  readonly stat: Stat;
  readonly type: BonusType;
  readonly about: string;
}

const TO_FIVE = [1, 2, 3, 4, 5];
const WIZARDRY_PRICES = [20_000, 40_000, 70_000, 100_000];

function worn(name: string, place: SlotKind, gold: number, about: string): Item {
  const shelf = place === "ring" ? "rings" : "worn items";
  return { name, family: name, shelf, price: copperIn(gold), place, about };
}

function giving(item: Item, effect: Omit<StatEffect, "name">): Item {
  return { ...item, effect: { name: item.name, ...effect } };
}

function itemsIn({ family, place, gold, steps, stat, type, about }: Range): Item[] {
  return steps.map((step) => {
    const item = worn(`${family} +${step}`, place, gold * step ** 2, `+${step} ${about}`);
    return giving({ ...item, family }, { bonuses: [bonus(step, stat, type)] });
  });
}

function enhancer(family: string, place: SlotKind, stat: AbilityId, steps = [2, 4, 6]): Range {
  return { family, place, gold: 1000, steps, stat, type: "enhancement", about: capitalised(stat) };
}

function ringOfWizardry(gold: number, index: number): Item {
  const level = index + 1;
  const ring = worn(
    `ring of wizardry ${level}`,
    "ring",
    gold,
    `doubles level ${level} arcane slots`,
  );
  return giving({ ...ring, family: "ring of wizardry" }, { traits: [`wizardry ${level}`] });
}

const RANGES: readonly Range[] = [
  {
    family: "ring of protection",
    place: "ring",
    gold: 2000,
    steps: TO_FIVE,
    stat: "armour class",
    type: "deflection",
    about: "deflection to armour class",
  },
  {
    family: "amulet of natural armour",
    place: "neck",
    gold: 2000,
    steps: TO_FIVE,
    stat: "natural armour",
    type: "enhancement",
    about: "natural armour",
  },
  {
    family: "amulet of mighty fists",
    place: "neck",
    gold: 6000,
    steps: TO_FIVE,
    stat: "unarmed enhancement",
    type: "enhancement",
    about: "unarmed attack and damage",
  },
  {
    family: "cloak of resistance",
    place: "shoulders",
    gold: 1000,
    steps: TO_FIVE,
    stat: "saves",
    type: "resistance",
    about: "on saves",
  },
  {
    family: "bracers of armour",
    place: "arms",
    gold: 1000,
    steps: [...TO_FIVE, 6, 7, 8],
    stat: "armour",
    type: "armour",
    about: "armour, in place of a suit",
  },
  enhancer("belt of giant strength", "waist", "strength", [4, 6]),
  enhancer("gloves of dexterity", "hands", "dexterity"),
  enhancer("amulet of health", "neck", "constitution"),
  enhancer("headband of intellect", "head", "intelligence"),
  enhancer("periapt of wisdom", "neck", "wisdom"),
  enhancer("cloak of charisma", "shoulders", "charisma"),
];

export const WORN_ITEMS: readonly Item[] = [
  ...RANGES.flatMap(itemsIn),
  ...WIZARDRY_PRICES.map(ringOfWizardry),
  giving(worn("ring of force shield", "ring", 8500, "+2 shield, with both hands free"), {
    bonuses: [bonus(2, "shield", "shield")],
  }),
  giving(worn("ring of evasion", "ring", 25_000, "no damage on a Reflex save"), {
    traits: ["evasion"],
  }),
  giving(worn("gauntlets of ogre power", "hands", 4000, "+2 Strength"), {
    bonuses: [bonus(2, "strength", "enhancement")],
  }),
  giving(worn("minor cloak of displacement", "shoulders", 24_000, "1 hit in 5 misses"), {
    bonuses: [bonus(20, "miss chance", "concealment")],
  }),
  giving(worn("monk's belt", "waist", 13_000, "a monk's defence and fists, 5 levels up"), {
    bonuses: [bonus(5, "monk levels")],
  }),
  giving(worn("stone of good luck", "pocket", 20_000, "+1 on saves, skills and initiative"), {
    bonuses: bonuses(1, ["saves", "skills", "initiative"], "luck"),
  }),
  {
    ...worn(
      "major cloak of displacement",
      "shoulders",
      50_000,
      "half of all hits miss, for 15 rounds",
    ),
    magic: { effect: DISPLACEMENT.effect, casterLevel: 15 },
    usesPerBout: 1,
  },
  {
    ...worn("boots of speed", "feet", 12_000, "haste for 10 rounds, as a free action"),
    magic: { effect: spellNamed("haste").effect, casterLevel: 10, takes: "free" },
    usesPerBout: 1,
  },
  {
    ...worn("brooch of shielding", "neck", 1500, "soaks up 101 damage from magic missiles"),
    charges: 101,
  },
];
