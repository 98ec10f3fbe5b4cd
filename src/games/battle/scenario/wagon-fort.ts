import { PRESETS } from "./presets.js";
import type { EncounterSpec, FighterSpec, Scenario } from "./scenario.js";

const PARTY: readonly FighterSpec[] = [
  {
    name: "Ziska",
    health: 38,
    weapon: "spiked mace",
    damage: "1d8+4 crushing",
    attack: 6,
    armor: 15,
    attacks: 2,
    reduction: 1,
    saves: 3,
  },
  {
    name: "Gunner Anka",
    health: 22,
    weapon: "hand cannon",
    damage: "4..11 piercing",
    armor: 13,
    hit: "70%",
    initiative: 2,
    actions: [
      {
        name: "fire pot",
        damage: "3d6 fire",
        save: { dc: 13, ability: "dodge", half: true },
        targets: 3,
        minFoes: 2,
        uses: 1,
        per: "fight",
      },
    ],
  },
  {
    name: "Brother Prokop",
    health: 26,
    weapon: "threshing flail",
    damage: "2d4+2 crushing",
    attack: 4,
    armor: 14,
    saves: { grit: 3 },
    actions: [
      { name: "plum brandy", bonus: true, heal: "2d4+3", to: "allies", uses: 2, per: "rest" },
      {
        name: "battle hymn",
        to: "allies",
        targets: "all",
        uses: 1,
        status: { name: "heartened", turns: 3, attack: 2, damage: 1 },
      },
    ],
  },
];

const NIGHT_RAID: EncounterSpec = {
  name: "The night raid",
  surprised: "party",
  rest: "25%",
  enemies: [
    {
      name: "Raider",
      count: 2,
      health: 15,
      weapon: "hatchet",
      damage: "1d6+2 cutting",
      attack: 4,
      armor: 12,
      saves: { dodge: 2 },
    },
    {
      name: "War dog",
      health: 20,
      armor: 12,
      attack: 5,
      advantage: true,
      initiative: 3,
      vulnerable: ["fire"],
      actions: [
        {
          name: "bite",
          damage: "1d6+1 piercing",
          status: { name: "bleeding", turns: 2, bleed: "1d3" },
        },
      ],
    },
  ],
};

const CHARGE_AT_DAWN: EncounterSpec = {
  name: "The charge at dawn",
  enemies: [
    {
      name: "Iron Knight",
      health: 54,
      weapon: "longsword",
      damage: "2d6+3 cutting",
      attack: 6,
      armor: 15,
      resist: ["piercing"],
      target: "strongest",
      actions: [
        {
          name: "lance charge",
          recharge: 5,
          attack: 8,
          damage: "3d8+3 piercing",
          then: {
            save: { dc: 16, ability: "grit" },
            status: { name: "stunned", turns: 1, skip: true, exposed: true },
          },
        },
      ],
    },
    {
      name: "Big Hans",
      health: 48,
      weapon: "maul",
      damage: "2d8+3 crushing",
      attack: 4,
      armor: 10,
      regenerate: 3,
    },
  ],
};

/** A party, two groups, and every kind of ability. */
export const WAGON_FORT: Scenario = {
  name: "The wagon fort",
  party: PARTY,
  enemies: [],
  encounters: [NIGHT_RAID, CHARGE_AT_DAWN],
  citizens: [],
  armory: [],
  rules: { ...PRESETS.d20, rounds: 1000 },
};
