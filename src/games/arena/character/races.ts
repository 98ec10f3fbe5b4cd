import { keysIn } from "../collections/record-of.js";
import type { Scores } from "../stats/abilities.js";
import { bonus, type StatBonus } from "../stats/effects.js";

/** The peoples that a grudge can be held against. */
export const KINS = ["human", "dwarf", "elf", "gnome", "orc", "halfling"] as const;
export type Kin = (typeof KINS)[number];

export const GENDERS = ["female", "male"] as const;
export type Gender = (typeof GENDERS)[number];

/** How long a class takes to learn, which sets the age at which it starts. */
export type Schooling = "short" | "middling" | "long";

interface Frame {
  readonly inches: number;
  readonly pounds: number;
}

interface Race {
  readonly about: string;
  readonly kin: Kin;
  readonly small: boolean;
  readonly adjustments: Partial<Scores>;
  readonly bonuses: readonly StatBonus[];
  /** Weapons that every member can use. */
  readonly weapons: readonly string[];
  /** Exotic weapons that count as martial. */
  readonly familiar: readonly string[];
  readonly frames: Readonly<Record<Gender, Frame>>;
  readonly heightDice: string;
  readonly weightDice: string;
  readonly adultAge: number;
  readonly ageDice: Readonly<Record<Schooling, string>>;
  /** Where middle age, old age and great age begin. */
  readonly ageing: readonly [number, number, number];
}

const ENTRIES = {
  human: {
    about: "an extra feat, and extra skill points",
    kin: "human",
    small: false,
    adjustments: {},
    bonuses: [],
    weapons: [],
    familiar: [],
    frames: { female: { inches: 53, pounds: 85 }, male: { inches: 58, pounds: 120 } },
    heightDice: "2d10",
    weightDice: "2d4",
    adultAge: 15,
    ageDice: { short: "1d4", middling: "1d6", long: "2d6" },
    ageing: [35, 53, 70],
  },
  dwarf: {
    about: "hardy, gruff, and hard to bespell",
    kin: "dwarf",
    small: false,
    adjustments: { constitution: 2, charisma: -2 },
    bonuses: [
      bonus(2, "saves against spells"),
      bonus(1, "attack against orc"),
      bonus(4, "stability"),
    ],
    weapons: [],
    familiar: ["dwarven waraxe", "dwarven urgrosh"],
    frames: { female: { inches: 43, pounds: 100 }, male: { inches: 45, pounds: 130 } },
    heightDice: "2d4",
    weightDice: "2d6",
    adultAge: 40,
    ageDice: { short: "3d6", middling: "5d6", long: "7d6" },
    ageing: [125, 188, 250],
  },
  elf: {
    about: "nimble, frail, and raised to sword and bow",
    kin: "elf",
    small: false,
    adjustments: { dexterity: 2, constitution: -2 },
    bonuses: [bonus(2, "saves against enchantment")],
    weapons: ["longsword", "rapier", "longbow", "shortbow"],
    familiar: [],
    frames: { female: { inches: 53, pounds: 80 }, male: { inches: 53, pounds: 85 } },
    heightDice: "2d6",
    weightDice: "1d6",
    adultAge: 110,
    ageDice: { short: "4d6", middling: "6d6", long: "10d6" },
    ageing: [175, 263, 350],
  },
  gnome: {
    about: "small and hardy, but not strong",
    kin: "gnome",
    small: true,
    adjustments: { strength: -2, constitution: 2 },
    bonuses: [bonus(2, "saves against illusion"), bonus(1, "difficulty of illusion")],
    weapons: [],
    familiar: ["gnome hooked hammer"],
    frames: { female: { inches: 34, pounds: 35 }, male: { inches: 36, pounds: 40 } },
    heightDice: "2d4",
    weightDice: "1",
    adultAge: 40,
    ageDice: { short: "4d6", middling: "6d6", long: "9d6" },
    ageing: [100, 150, 200],
  },
  "half-elf": {
    about: "hard to enchant",
    kin: "elf",
    small: false,
    adjustments: {},
    bonuses: [bonus(2, "saves against enchantment")],
    weapons: [],
    familiar: [],
    frames: { female: { inches: 53, pounds: 80 }, male: { inches: 55, pounds: 100 } },
    heightDice: "2d8",
    weightDice: "2d4",
    adultAge: 20,
    ageDice: { short: "1d6", middling: "2d6", long: "3d6" },
    ageing: [62, 93, 125],
  },
  "half-orc": {
    about: "strong, at a cost in wit and charm",
    kin: "orc",
    small: false,
    adjustments: { strength: 2, intelligence: -2, charisma: -2 },
    bonuses: [],
    weapons: [],
    familiar: [],
    frames: { female: { inches: 53, pounds: 110 }, male: { inches: 58, pounds: 150 } },
    heightDice: "2d12",
    weightDice: "2d6",
    adultAge: 14,
    ageDice: { short: "1d4", middling: "1d6", long: "2d6" },
    ageing: [30, 45, 60],
  },
  halfling: {
    about: "small, nimble and lucky, but not strong",
    kin: "halfling",
    small: true,
    adjustments: { strength: -2, dexterity: 2 },
    bonuses: [
      bonus(1, "saves"),
      bonus(2, "saves against fear", "morale"),
      bonus(1, "thrown attack"),
    ],
    weapons: [],
    familiar: [],
    frames: { female: { inches: 30, pounds: 25 }, male: { inches: 32, pounds: 30 } },
    heightDice: "2d4",
    weightDice: "1",
    adultAge: 20,
    ageDice: { short: "2d4", middling: "3d6", long: "4d6" },
    ageing: [50, 75, 100],
  },
} satisfies Record<string, Race>;

export type RaceName = keyof typeof ENTRIES;
export const RACES: Readonly<Record<RaceName, Race>> = ENTRIES;
/** A seed picks from these by position. */
export const RACE_NAMES = keysIn(RACES);
