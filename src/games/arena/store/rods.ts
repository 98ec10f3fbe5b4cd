import type { Metamagic } from "../combat/events.js";
import { copperIn } from "../gear/money.js";
import { weaponNamed } from "../gear/weapons.js";
import { Boon } from "../magic/boon.js";
import { WITHERING } from "../magic/drain.js";
import { bonus } from "../stats/effects.js";
import type { Item } from "./item.js";

const SIZES = [
  { size: "lesser", prefix: "lesser ", topLevel: 3 },
  { size: "normal", prefix: "", topLevel: 6 },
  { size: "greater", prefix: "greater ", topLevel: 9 },
] as const;
const ROD = { shelf: "rods", place: "rod", usesPerBout: 3 } as const;

type Prices = Readonly<Record<(typeof SIZES)[number]["size"], number>>;

function metamagicRods(kind: Metamagic, gives: string, gold: Prices): Item[] {
  const family = `rod of ${kind}`;
  return SIZES.map(({ size, prefix, topLevel }) => {
    const about = `${ROD.usesPerBout} spells a bout, up to level ${topLevel}, ${gives}`;
    const price = copperIn(gold[size]);
    return { ...ROD, name: prefix + family, family, about, price, metamagic: { kind, topLevel } };
  });
}

const FLAILING_WARD = Boon.fixed(
  {
    name: "ward of flailing",
    bonuses: [bonus(4, "armour class", "deflection"), bonus(4, "saves", "resistance")],
  },
  100,
);

export const RODS: readonly Item[] = [
  ...metamagicRods("empower", "roll half as much again", {
    lesser: 9000,
    normal: 32_500,
    greater: 73_000,
  }),
  ...metamagicRods("maximise", "roll their highest", {
    lesser: 14_000,
    normal: 54_000,
    greater: 121_500,
  }),
  ...metamagicRods("quicken", "take a free action", {
    lesser: 35_000,
    normal: 75_500,
    greater: 170_000,
  }),
  {
    name: "rod of withering",
    family: "rod of withering",
    shelf: "rods",
    price: copperIn(25_000),
    place: "rod",
    about: "a touch saps 1d4 Strength and 1d4 Constitution",
    magic: { effect: WITHERING, casterLevel: 1, difficulty: 17 },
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
    magic: { effect: FLAILING_WARD, casterLevel: 1, takes: "free" },
    usesPerBout: 1,
  },
];
