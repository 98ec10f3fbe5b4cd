import type { ReadingHints } from "../../../engine/reading-hints.js";

const SUM = String.raw`[-+−– \d]*[dw][-+−– \ddw]+`;

/** A stat block's `7 (2d6) fire damage plus 3 (1d6) cold damage` is `2d6 fire + 1d6 cold`. */
const STAT_BLOCK_DICE: ReadingHints["rewrites"] = [
  [String.raw`^hit: ?|(?<=[a-z\d)]) damage\b\.?`, ""],
  [String.raw`(?<=^|plus |[a-z)] \+ )\d+ ?\((${SUM})\)`, "$1"],
  [String.raw`^(${SUM})(?<![-+−–] *)\(\d+(\.\d+)?\)`, "$1"],
  [String.raw`,? plus `, " + "],
];

export const DICE_HINTS = { amount: true, rewrites: STAT_BLOCK_DICE } satisfies ReadingHints;

const WORD_LIST: ReadingHints = { rewrites: [[",? (and|&) | ?/ ?", ", "]] };

/** `Dex+4` is a save's bonus, and `level +2` a formula. */
const SAVES: ReadingHints["rewrites"] = [
  [String.raw`^((?:str|dex|con|int|wis|cha)[a-z]*) ?([-+−–]) ?(\d+)$`, "$1 $2$3"],
  [String.raw`^(level|cr|modifier|round) ([-+−–])`, "$1 $2 "],
];

/** A bonus joins the first part of the damage, before its type. A type ends the last part. */
const DAMAGE_ADDENDA: ReadingHints["addenda"] = [
  {
    aliases: ["damage bonus", "dmg bonus", "damage modifier", "damage mod", "dmg mod"],
    rewrites: [[String.raw`^(.*?)( [a-z]{3}.*)?\|\+? ?(.*)$`, "$1+$3$2"]],
  },
  {
    aliases: ["damage type", "dmg type"],
    rewrites: [[String.raw`(?: (\S+)(?=\|\1$))?\|`, " "]],
  },
];

/** The names that stat blocks and spreadsheets have for our keys, the most usual first. */
export const KEY_HINTS: Readonly<Record<string, ReadingHints>> = {
  name: { aliases: ["monster name", "creature name", "monster", "creature", "character"] },
  count: { aliases: ["qty", "quantity", "how many"], whenAbsent: 1 },
  health: {
    aliases: ["hp", "hit points", "max hp", "hp max", "max health", "average hp", "avg hp"],
    rewrites: [[String.raw`^${SUM}\((\d+)\)$`, "$1"]],
  },
  damage: {
    aliases: ["dmg", "damage roll", "damage dice", "attack damage", "attack 1 damage", "damage 1"],
    whenNone: { text: "0", unless: ["weapon", "actions", "from"] },
    addenda: DAMAGE_ADDENDA,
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
    whenAbsent: 0,
  },
  armor: { aliases: ["armour", "ac", "armor class", "armour class"] },
  attacks: { aliases: ["number of attacks", "attacks per round"], whenAbsent: 1 },
  hit: {
    aliases: ["hit chance", "chance to hit", "hit %", "% to hit", "to hit %", "hit chance %"],
  },
  initiative: { aliases: ["init", "initiative bonus"], whenAbsent: 0 },
  saves: { aliases: ["saving throws"], whenAbsent: 0, rewrites: SAVES },
  reduction: { aliases: ["damage reduction"], whenAbsent: 0 },
  resist: {
    ...WORD_LIST,
    aliases: ["resistances", "damage resistances", "resistance", "resistant to"],
  },
  immune: {
    ...WORD_LIST,
    aliases: ["immunities", "damage immunities", "immunity", "immune to"],
    addenda: [{ aliases: ["condition immunities"], rewrites: [["\\|", ", "]] }],
  },
  vulnerable: {
    ...WORD_LIST,
    aliases: [
      "vulnerabilities",
      "damage vulnerabilities",
      "vulnerability",
      "weakness",
      "weaknesses",
    ],
  },
  regenerate: { aliases: ["regeneration", "regen"], whenAbsent: 0 },
};
