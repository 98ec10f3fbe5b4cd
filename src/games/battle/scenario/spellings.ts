import type { SheetLayout } from "../../../engine/format.js";
import type { ReadingHints } from "../../../engine/reading-hints.js";

const SUM = String.raw`[-+−– \d]*[dw][-+−– \ddw]+`;

/** A stat block's `7 (2d6) fire damage plus 3 (1d6) cold damage` is `2d6 fire + 1d6 cold`. */
const STAT_BLOCK_DICE: ReadingHints["rewrites"] = [
  [String.raw`^hit: ?| damage\b\.?`, ""],
  [String.raw`(?<=^|plus |[a-z)] \+ )\d+ ?\((${SUM})\)`, "$1"],
  [String.raw`^(${SUM})\(\d+(\.\d+)?\)`, "$1"],
  [String.raw`,? plus `, " + "],
];

export const DICE_HINTS = { amount: true, rewrites: STAT_BLOCK_DICE } satisfies ReadingHints;

const WORD_LIST: ReadingHints = { rewrites: [[",? (and|&) ", ", "]] };

const DAMAGE_TYPES: ReadingHints = {
  ...WORD_LIST,
  doubt: {
    pattern: "[a-z] [a-z]",
    warning: "has a phrase that matches nothing: a type is one word",
  },
};

/** The names that stat blocks and spreadsheets have for our keys, the most usual first. */
export const KEY_HINTS: Readonly<Record<string, ReadingHints>> = {
  name: { aliases: ["monster name", "creature name", "monster", "creature", "character"] },
  count: { aliases: ["qty", "quantity", "how many"] },
  health: {
    aliases: ["hp", "hit points", "max hp", "hp max", "max health", "average hp", "avg hp"],
    rewrites: [[String.raw`^${SUM}\((\d+)\)$`, "$1"]],
  },
  damage: {
    aliases: ["dmg", "damage roll", "damage dice", "attack damage", "attack 1 damage", "damage 1"],
    whenNone: { text: "0", unless: ["weapon", "actions", "from"] },
  },
  attack: {
    aliases: [
      "attack bonus",
      "to hit",
      "to hit bonus",
      "hit bonus",
      "attack mod",
      "attack modifier",
    ],
  },
  armor: { aliases: ["armour", "ac", "armor class", "armour class"] },
  attacks: { aliases: ["number of attacks", "attacks per round"] },
  hit: { aliases: ["hit chance", "chance to hit"] },
  initiative: { aliases: ["init", "initiative bonus"] },
  saves: { aliases: ["saving throws"] },
  reduction: { aliases: ["damage reduction"] },
  resist: { ...DAMAGE_TYPES, aliases: ["resistances", "damage resistances"] },
  immune: { ...WORD_LIST, aliases: ["immunities", "damage immunities"] },
  vulnerable: { ...DAMAGE_TYPES, aliases: ["vulnerabilities", "damage vulnerabilities"] },
  regenerate: { aliases: ["regeneration", "regen"] },
};

const SIDE_SYNONYMS = {
  hero: ["player", "players", "pc", "pcs", "heroes", "character", "adventurer"],
  party: ["ally", "allies", "companion"],
  enemy: ["monster", "monsters", "foe", "foes", "opponent", "villain", "hostile", "boss"],
  citizen: ["civilian", "civilians", "bystander", "innocent"],
};

export const SHEET: SheetLayout = {
  column: "side",
  keys: { hero: "hero", party: "party", enemy: "enemies", citizen: "citizens" },
  synonyms: SIDE_SYNONYMS,
  lists: { hero: "party" },
  groups: { column: "encounter", of: "enemies", into: "encounters" },
  reserved: [
    ...["side", "hero", "enemy", "citizen", "name", "count", "health", "hp", "hit points"],
    ...["weapon", "damage", "dmg", "attack", "armor", "armour", "ac"],
  ],
  misfits: {
    hit: { pattern: /^(1?\d|20)$/, cause: "could be a bonus to hit, or a chance that lacks its %" },
  },
};
