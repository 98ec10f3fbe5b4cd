import { groupedBy } from "../../../engine/grouped-by.js";
import { CLASS_NAMES, type ClassName } from "../character/classes.js";
import { keysIn, recordOf } from "../collections/record-of.js";
import { OFF_HAND, type Slot } from "../gear/slots.js";
import { CATALOGUE, itemNamed } from "../store/catalogue.js";
import { adding, enchanted, type Enchantment, flawIn } from "../store/enchanting.js";
import type { Item } from "../store/item.js";
import { type ItemProperty, propertyNamed } from "../store/properties.js";
import { PLAYBOOKS } from "./playbooks.js";

/** For each slot, what is worth having in it, from the least to the best. */
type WishList = Readonly<Partial<Record<Slot, readonly string[]>>>;

/** The items for one slot, from the least to the best. */
export interface Upgrades {
  readonly slot: Slot;
  readonly items: readonly Item[];
}

export type WishLists = Readonly<Record<ClassName, readonly Upgrades[]>>;

/** What the best weapon or suit on a list is then worth enchanting with, in order. */
const FINISHES = [
  "flaming",
  "shock",
  "frost",
  "flaming burst",
  "shocking burst",
  "light fortification",
  "moderate fortification",
  "heavy fortification",
];

const FAMILIES = groupedBy(CATALOGUE, ({ family }) => family);

/** Every version of one item. */
function all(family: string): string[] {
  return (FAMILIES.get(family) ?? []).map(({ name }) => name);
}

/** Masterwork adds nothing to armour class. */
function guarding(family: string): string[] {
  return all(family).filter((name) => !name.startsWith("masterwork"));
}

const LIGHT = ["leather armour", "studded leather", ...guarding("chain shirt")];
const MEDIUM = ["leather armour", "scale mail", ...guarding("breastplate")];
const HEAVY = [
  "leather armour",
  "scale mail",
  "splint mail",
  "banded mail",
  ...guarding("full plate"),
];
const CURES = ["light", "moderate", "serious"].map((wounds) => `potion of cure ${wounds} wounds`);

const EVERYONE: WishList = {
  "ring 1": all("ring of protection"),
  "ring 2": ["ring of evasion"],
  neck: all("amulet of health"),
  shoulders: all("cloak of resistance"),
  hands: all("gloves of dexterity"),
  feet: ["boots of speed"],
  pocket: ["stone of good luck"],
  "potion 1": CURES,
};

const BRAWLER: WishList = {
  ...EVERYONE,
  waist: all("belt of giant strength"),
  "potion 2": ["potion of blur", "potion of displacement"],
};

const RODS: WishList = { "rod 1": all("rod of quicken"), "rod 2": all("rod of maximise") };

const PRIEST: WishList = {
  ...BRAWLER,
  ...RODS,
  "weapon 2 or shield": guarding("heavy wooden shield"),
  neck: all("periapt of wisdom"),
};

const MAGE: WishList = {
  ...EVERYONE,
  ...RODS,
  arms: all("bracers of armour"),
  "ring 2": ["ring of force shield"],
  "scroll 1": ["scroll of magic missile", "scroll of scorching ray", "scroll of cone of cold"],
  "scroll 2": ["scroll of magic missile", "scroll of scorching ray"],
  "wand 1": ["wand of magic missile", "wand of scorching ray"],
};

const BESIDES_WEAPON: Readonly<Record<ClassName, WishList>> = {
  barbarian: { armour: MEDIUM, ...BRAWLER },
  bard: {
    armour: LIGHT,
    "weapon 2 or shield": guarding("buckler"),
    ...BRAWLER,
    shoulders: all("cloak of charisma"),
  },
  cleric: { armour: HEAVY, ...PRIEST },
  druid: { armour: ["leather armour", ...guarding("hide armour")], ...PRIEST },
  fighter: { armour: HEAVY, ...BRAWLER },
  monk: {
    ...BRAWLER,
    arms: all("bracers of armour"),
    neck: all("amulet of mighty fists"),
    "potion 3": ["potion of mage armour"],
  },
  paladin: { armour: HEAVY, ...BRAWLER },
  ranger: { armour: LIGHT, "weapon 2 or shield": all("short sword").slice(1), ...BRAWLER },
  rogue: { armour: LIGHT, ...BRAWLER, "ring 2": ["ring of force shield"] },
  sorcerer: { ...MAGE, "rod 1": all("rod of empower"), shoulders: all("cloak of charisma") },
  wizard: { ...MAGE, head: all("headband of intellect") },
};

/** Each class's lists, with those of its finishes that are on offer. */
export function wishListsWith(offered: readonly ItemProperty[]): WishLists {
  const finishes = FINISHES.map(propertyNamed).filter((finish) => offered.includes(finish));
  return recordOf(CLASS_NAMES, (name) => {
    const list = wishListOf(name);
    return keysIn(list).map((slot) => upgradesOf(slot, list[slot] ?? [], finishes));
  });
}

function upgradesOf(slot: Slot, names: readonly string[], finishes: ItemProperty[]): Upgrades {
  const items = names.map(itemNamed);
  const base = slot === OFF_HAND ? undefined : items.at(-1);
  if (base) items.push(...finished({ base, properties: [] }, finishes));
  return { slot, items };
}

function finished(before: Enchantment, [finish, ...later]: readonly ItemProperty[]): Item[] {
  if (!finish) return [];
  const after = adding(finish, before);
  return flawIn(after) ? finished(before, later) : [enchanted(after), ...finished(after, later)];
}

/** A club is free, so that nobody has to go unarmed. */
function wishListOf(name: ClassName): WishList {
  const weapons = all(PLAYBOOKS[name].weapon);
  return { "weapon 1": weapons.length > 0 ? ["club", ...weapons] : [], ...BESIDES_WEAPON[name] };
}
