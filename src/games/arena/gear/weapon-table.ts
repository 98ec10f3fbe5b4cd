export type Grip = "light" | "one-handed" | "two-handed" | "ranged";
export type WeaponTag =
  | "edged" // pierces or slashes, so it can be made keen
  | "unarmed"
  | "finesse"
  | "dainty" // gains nothing from a second hand
  | "monk"
  | "hand and a half" // martial when held in two hands
  | "lash" // harmless to anyone in armour
  | "net"
  | "thrown"
  | "bow"
  | "crossbow"
  | "quick reload"
  | "slow reload"
  | "built in"; // part of a body, a shield or a suit, and not sold alone

export type WeaponRow = readonly [
  name: string,
  grip: Grip,
  gold: number,
  small: string,
  medium: string,
  threat: number,
  multiplier: number,
  tags: readonly WeaponTag[],
];

export const SIMPLE_WEAPONS: readonly WeaponRow[] = [
  ["gauntlet", "light", 2, "1d2", "1d3", 20, 2, ["unarmed"]],
  ["unarmed strike", "light", 0, "1d2", "1d3", 20, 2, ["unarmed", "monk", "built in"]],
  ["dagger", "light", 2, "1d3", "1d4", 19, 2, ["edged"]],
  ["punching dagger", "light", 2, "1d3", "1d4", 20, 3, ["edged"]],
  ["spiked gauntlet", "light", 5, "1d3", "1d4", 20, 2, ["edged"]],
  ["light mace", "light", 5, "1d4", "1d6", 20, 2, []],
  ["sickle", "light", 6, "1d4", "1d6", 20, 2, ["edged"]],
  ["club", "one-handed", 0, "1d4", "1d6", 20, 2, []],
  ["heavy mace", "one-handed", 12, "1d6", "1d8", 20, 2, []],
  ["morningstar", "one-handed", 8, "1d6", "1d8", 20, 2, ["edged"]],
  ["shortspear", "one-handed", 1, "1d4", "1d6", 20, 2, ["edged"]],
  ["longspear", "two-handed", 5, "1d6", "1d8", 20, 3, ["edged"]],
  ["quarterstaff", "two-handed", 0, "1d4", "1d6", 20, 2, ["monk"]],
  ["spear", "two-handed", 2, "1d6", "1d8", 20, 3, ["edged"]],
  ["heavy crossbow", "ranged", 50, "1d8", "1d10", 19, 2, ["edged", "crossbow", "slow reload"]],
  ["light crossbow", "ranged", 35, "1d6", "1d8", 19, 2, ["edged", "crossbow", "quick reload"]],
  ["dart", "ranged", 0.5, "1d3", "1d4", 20, 2, ["edged", "thrown"]],
  ["javelin", "ranged", 1, "1d4", "1d6", 20, 2, ["edged", "thrown"]],
  ["sling", "ranged", 0, "1d3", "1d4", 20, 2, ["thrown", "quick reload"]],
];

export const MARTIAL_WEAPONS: readonly WeaponRow[] = [
  ["throwing axe", "light", 8, "1d4", "1d6", 20, 2, ["edged"]],
  ["light hammer", "light", 1, "1d3", "1d4", 20, 2, []],
  ["handaxe", "light", 6, "1d4", "1d6", 20, 3, ["edged"]],
  ["kukri", "light", 8, "1d3", "1d4", 18, 2, ["edged"]],
  ["light pick", "light", 4, "1d3", "1d4", 20, 4, ["edged"]],
  ["sap", "light", 1, "1d4", "1d6", 20, 2, []],
  ["light shield bash", "light", 0, "1d2", "1d3", 20, 2, ["built in"]],
  ["armour spikes", "light", 0, "1d4", "1d6", 20, 2, ["edged", "built in"]],
  ["light shield spikes", "light", 0, "1d3", "1d4", 20, 2, ["edged", "built in"]],
  ["short sword", "light", 10, "1d4", "1d6", 19, 2, ["edged"]],
  ["battleaxe", "one-handed", 10, "1d6", "1d8", 20, 3, ["edged"]],
  ["flail", "one-handed", 8, "1d6", "1d8", 20, 2, []],
  ["longsword", "one-handed", 15, "1d6", "1d8", 19, 2, ["edged"]],
  ["heavy pick", "one-handed", 8, "1d4", "1d6", 20, 4, ["edged"]],
  ["rapier", "one-handed", 20, "1d4", "1d6", 18, 2, ["edged", "finesse", "dainty"]],
  ["scimitar", "one-handed", 15, "1d4", "1d6", 18, 2, ["edged"]],
  ["heavy shield bash", "one-handed", 0, "1d3", "1d4", 20, 2, ["built in"]],
  ["heavy shield spikes", "one-handed", 0, "1d4", "1d6", 20, 2, ["edged", "built in"]],
  ["trident", "one-handed", 15, "1d6", "1d8", 20, 2, ["edged"]],
  ["warhammer", "one-handed", 12, "1d6", "1d8", 20, 3, []],
  ["falchion", "two-handed", 75, "1d6", "2d4", 18, 2, ["edged"]],
  ["glaive", "two-handed", 8, "1d8", "1d10", 20, 3, ["edged"]],
  ["greataxe", "two-handed", 20, "1d10", "1d12", 20, 3, ["edged"]],
  ["greatclub", "two-handed", 5, "1d8", "1d10", 20, 2, []],
  ["heavy flail", "two-handed", 15, "1d8", "1d10", 19, 2, []],
  ["greatsword", "two-handed", 50, "1d10", "2d6", 19, 2, ["edged"]],
  ["guisarme", "two-handed", 9, "1d6", "2d4", 20, 3, ["edged"]],
  ["halberd", "two-handed", 10, "1d8", "1d10", 20, 3, ["edged"]],
  ["lance", "two-handed", 10, "1d6", "1d8", 20, 3, ["edged"]],
  ["ranseur", "two-handed", 10, "1d6", "2d4", 20, 3, ["edged"]],
  ["scythe", "two-handed", 18, "1d6", "2d4", 20, 4, ["edged"]],
  ["longbow", "ranged", 75, "1d6", "1d8", 20, 3, ["edged", "bow"]],
  ["shortbow", "ranged", 30, "1d4", "1d6", 20, 3, ["edged", "bow"]],
];

export const EXOTIC_WEAPONS: readonly WeaponRow[] = [
  ["kama", "light", 2, "1d4", "1d6", 20, 2, ["edged", "monk"]],
  ["nunchaku", "light", 2, "1d4", "1d6", 20, 2, ["monk"]],
  ["sai", "light", 1, "1d3", "1d4", 20, 2, ["monk"]],
  ["siangham", "light", 3, "1d4", "1d6", 20, 2, ["edged", "monk"]],
  ["bastard sword", "one-handed", 35, "1d8", "1d10", 19, 2, ["edged", "hand and a half"]],
  ["dwarven waraxe", "one-handed", 30, "1d8", "1d10", 20, 3, ["edged", "hand and a half"]],
  ["whip", "one-handed", 1, "1d2", "1d3", 20, 2, ["edged", "finesse", "lash"]],
  ["orc double axe", "two-handed", 60, "1d6", "1d8", 20, 3, ["edged"]],
  ["spiked chain", "two-handed", 25, "1d6", "2d4", 20, 2, ["edged", "finesse"]],
  ["dire flail", "two-handed", 90, "1d6", "1d8", 20, 2, []],
  ["gnome hooked hammer", "two-handed", 20, "1d6", "1d8", 20, 3, ["edged"]],
  ["two-bladed sword", "two-handed", 100, "1d6", "1d8", 19, 2, ["edged"]],
  ["dwarven urgrosh", "two-handed", 50, "1d6", "1d8", 20, 3, ["edged"]],
  ["bolas", "ranged", 5, "1d3", "1d4", 20, 2, ["thrown"]],
  ["hand crossbow", "ranged", 100, "1d3", "1d4", 19, 2, ["edged", "crossbow", "quick reload"]],
  ["repeating heavy crossbow", "ranged", 400, "1d8", "1d10", 19, 2, ["edged", "crossbow"]],
  ["repeating light crossbow", "ranged", 250, "1d6", "1d8", 19, 2, ["edged", "crossbow"]],
  ["net", "ranged", 20, "0", "0", 20, 1, ["net", "thrown"]],
  ["shuriken", "ranged", 1, "1", "1d2", 20, 2, ["edged", "monk", "thrown"]],
];

type SecondEnd = readonly [small: string, medium: string, multiplier: number];

export const SECOND_ENDS: Readonly<Record<string, SecondEnd>> = {
  quarterstaff: ["1d4", "1d6", 2],
  "orc double axe": ["1d6", "1d8", 3],
  "dire flail": ["1d6", "1d8", 2],
  "gnome hooked hammer": ["1d4", "1d6", 4],
  "two-bladed sword": ["1d6", "1d8", 2],
  "dwarven urgrosh": ["1d4", "1d6", 3],
};

/** In gold: the plain composite bow, which is also what each point of Strength rating adds. */
export const COMPOSITE_PRICES: Readonly<Record<string, number>> = { longbow: 100, shortbow: 75 };
