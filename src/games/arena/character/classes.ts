import { keysIn } from "../collections/record-of.js";
import type { Bulk } from "../gear/armour-table.js";
import type { SaveKind } from "../stats/abilities.js";
import type { Skill } from "../stats/skills.js";
import type { Schooling } from "./races.js";

export const MORALS = ["good", "neutral", "evil"] as const;
export type Morals = (typeof MORALS)[number];

interface CharacterClass {
  readonly about: string;
  readonly hitDie: number;
  /** Base attack bonus for each level. */
  readonly attackRate: number;
  readonly goodSaves: readonly SaveKind[];
  readonly skillPoints: number;
  readonly skills: readonly Skill[];
  /** Starting gold: the dice, and what their total is multiplied by. */
  readonly gold: readonly [dice: string, times: number];
  /** Whole groups (simple, martial) and single weapons. */
  readonly weapons: readonly string[];
  /** Whole groups and single pieces, shields among them. */
  readonly armour: readonly (Bulk | `${string} ${"armour" | "shield"}`)[];
  readonly schooling: Schooling;
  readonly morals: readonly Morals[];
}

const ENTRIES = {
  barbarian: {
    about: "rages, and takes a lot of killing",
    hitDie: 12,
    attackRate: 1,
    goodSaves: ["fortitude"],
    skillPoints: 4,
    skills: ["intimidate"],
    gold: ["4d4", 10],
    weapons: ["simple", "martial"],
    armour: ["light", "medium", "shield"],
    schooling: "short",
    morals: MORALS,
  },
  bard: {
    about: "a song, a sword and a few spells",
    hitDie: 6,
    attackRate: 0.75,
    goodSaves: ["reflex", "will"],
    skillPoints: 6,
    skills: ["bluff", "concentration", "perform", "sense motive", "tumble", "use magic device"],
    gold: ["4d4", 10],
    weapons: ["simple", "longsword", "rapier", "sap", "short sword", "shortbow", "whip"],
    armour: ["light", "shield"],
    schooling: "middling",
    morals: MORALS,
  },
  cleric: {
    about: "heavy armour, healing and wrath",
    hitDie: 8,
    attackRate: 0.75,
    goodSaves: ["fortitude", "will"],
    skillPoints: 2,
    skills: ["concentration"],
    gold: ["5d4", 10],
    weapons: ["simple"],
    armour: ["light", "medium", "heavy", "shield"],
    schooling: "long",
    morals: MORALS,
  },
  druid: {
    about: "fire, lightning and, in time, a bear",
    hitDie: 8,
    attackRate: 0.75,
    goodSaves: ["fortitude", "will"],
    skillPoints: 4,
    skills: ["concentration"],
    gold: ["2d4", 10],
    weapons: [
      "club",
      "dagger",
      "dart",
      "quarterstaff",
      "scimitar",
      "sickle",
      "shortspear",
      "sling",
      "spear",
    ],
    armour: [
      "padded armour",
      "leather armour",
      "hide armour",
      "light wooden shield",
      "heavy wooden shield",
    ],
    schooling: "long",
    morals: MORALS,
  },
  fighter: {
    about: "any weapon, any armour, many feats",
    hitDie: 10,
    attackRate: 1,
    goodSaves: ["fortitude"],
    skillPoints: 2,
    skills: ["intimidate"],
    gold: ["6d4", 10],
    weapons: ["simple", "martial"],
    armour: ["light", "medium", "heavy", "shield", "tower shield"],
    schooling: "middling",
    morals: MORALS,
  },
  monk: {
    about: "no armour and a great many fists",
    hitDie: 8,
    attackRate: 0.75,
    goodSaves: ["fortitude", "reflex", "will"],
    skillPoints: 4,
    skills: ["concentration", "perform", "sense motive", "tumble"],
    gold: ["5d4", 1],
    weapons: [
      "club",
      "light crossbow",
      "heavy crossbow",
      "dagger",
      "handaxe",
      "javelin",
      "kama",
      "nunchaku",
      "quarterstaff",
      "sai",
      "shuriken",
      "siangham",
      "sling",
    ],
    armour: [],
    schooling: "long",
    morals: MORALS,
  },
  paladin: {
    about: "smites the wicked, and heals by touch",
    hitDie: 10,
    attackRate: 1,
    goodSaves: ["fortitude"],
    skillPoints: 2,
    skills: ["concentration", "sense motive"],
    gold: ["6d4", 10],
    weapons: ["simple", "martial"],
    armour: ["light", "medium", "heavy", "shield"],
    schooling: "middling",
    morals: ["good"],
  },
  ranger: {
    about: "two blades or a bow, and old grudges",
    hitDie: 8,
    attackRate: 1,
    goodSaves: ["fortitude", "reflex"],
    skillPoints: 6,
    skills: ["concentration"],
    gold: ["6d4", 10],
    weapons: ["simple", "martial"],
    armour: ["light", "shield"],
    schooling: "middling",
    morals: MORALS,
  },
  rogue: {
    about: "deadly to anyone caught off guard",
    hitDie: 6,
    attackRate: 0.75,
    goodSaves: ["reflex"],
    skillPoints: 8,
    skills: ["bluff", "intimidate", "perform", "sense motive", "tumble", "use magic device"],
    gold: ["5d4", 10],
    weapons: ["simple", "hand crossbow", "rapier", "sap", "shortbow", "short sword"],
    armour: ["light"],
    schooling: "short",
    morals: MORALS,
  },
  sorcerer: {
    about: "a few spells, cast often",
    hitDie: 4,
    attackRate: 0.5,
    goodSaves: ["will"],
    skillPoints: 2,
    skills: ["bluff", "concentration"],
    gold: ["3d4", 10],
    weapons: ["simple"],
    armour: [],
    schooling: "short",
    morals: MORALS,
  },
  wizard: {
    about: "a book of spells, chosen before each bout",
    hitDie: 4,
    attackRate: 0.5,
    goodSaves: ["will"],
    skillPoints: 2,
    skills: ["concentration"],
    gold: ["3d4", 10],
    weapons: ["club", "dagger", "heavy crossbow", "light crossbow", "quarterstaff"],
    armour: [],
    schooling: "long",
    morals: MORALS,
  },
} satisfies Record<string, CharacterClass>;

export type ClassName = keyof typeof ENTRIES;
export const CLASSES: Readonly<Record<ClassName, CharacterClass>> = ENTRIES;
/** A seed picks from these by position. */
export const CLASS_NAMES = keysIn(CLASSES);
