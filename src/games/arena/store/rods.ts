import { FLAILING_WARD } from "../magic/boons.js";
import { WITHERING } from "../magic/drain.js";
import type { Metamagic } from "../magic/working.js";
import type { Item } from "./item.js";
import { copperIn } from "./money.js";
import { weaponNamed } from "./weapons.js";

const SIZES = [
  { prefix: "lesser ", topLevel: 3 },
  { prefix: "", topLevel: 6 },
  { prefix: "greater ", topLevel: 9 },
];

function metamagicRods(kind: Metamagic, gives: string, prices: readonly number[]): Item[] {
  const family = `rod of ${kind}`;
  return SIZES.map(({ prefix, topLevel }, size) => {
    const about = `3 spells a bout, up to level ${topLevel}, ${gives}`;
    const sale = { shelf: "rods", family, price: copperIn(prices[size] as number) } as const;
    const use = { place: "rod", metamagic: { kind, topLevel }, usesPerBout: 3 } as const;
    return { name: prefix + family, about, ...sale, ...use };
  });
}

export const RODS: readonly Item[] = [
  ...metamagicRods("empower", "roll half as much again", [9000, 32_500, 73_000]),
  ...metamagicRods("maximise", "roll their highest", [14_000, 54_000, 121_500]),
  ...metamagicRods("quicken", "take a free action", [35_000, 75_500, 170_000]),
  {
    name: "rod of withering",
    family: "rod of withering",
    shelf: "rods",
    price: copperIn(25_000),
    place: "rod",
    about: "a touch saps 1d4 Strength and 1d4 Constitution",
    magic: { working: WITHERING, casterLevel: 1, difficulty: 17 },
    usesPerBout: Infinity,
  },
  {
    name: "rod of flailing",
    family: "rod of flailing",
    shelf: "rods",
    price: copperIn(50_000),
    place: "hand",
    about: "a +3 dire flail; once a bout, +4 armour class and saves",
    arm: { weapon: weaponNamed("dire flail"), masterwork: true, enhancement: 3 },
    magic: { working: FLAILING_WARD, casterLevel: 1, takes: "free" },
    usesPerBout: 1,
  },
];
