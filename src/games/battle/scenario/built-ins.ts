import type { BuiltIn } from "../../../engine/rulebook.js";
import { PRESETS } from "./presets.js";
import type { Scenario } from "./scenario.js";
import { WAGON_FORT } from "./wagon-fort.js";

const ARMORY = [
  { weapon: "soup ladle", damage: "1d4+1" },
  { weapon: "bread knife", damage: "1d6+1" },
  { weapon: "iron skillet", damage: "2d8+2" },
  { weapon: "threshing flail", damage: "3d8" },
  { weapon: "spiked mace", damage: "3d8+4" },
  { weapon: "two-handed sword", damage: "4d8+4" },
];

const SOLDIERS = [
  { name: "Pikeman Otto", health: 26, weapon: "pike", damage: "1d8" },
  { name: "Archer Gunda", health: 21, weapon: "crossbow", damage: "1d6" },
  { name: "Sergeant Kuno", health: 31, weapon: "halberd", damage: "1d10" },
  // This weapon misfires more than one time in three, and sometimes reaches the cap.
  { name: "Gunner Fritz", health: 18, weapon: "hand cannon", damage: "1d100-36" },
  { name: "Captain Adela", health: 39, weapon: "longsword", damage: "1d8+1" },
];

const CITIZENS = [
  { name: "Baker Ludmila", health: 12, weapon: "loaf of rye" },
  { name: "Old Vojta", health: 9 },
];

const BREAKFAST: Scenario = {
  name: "Breakfast at Queen Sophia's",
  hero: { name: "Ziska", health: 100 },
  enemies: SOLDIERS,
  citizens: CITIZENS,
  armory: ARMORY,
  rules: PRESETS.ziska,
};

const MARKET_DAY: Scenario = {
  ...BREAKFAST,
  name: "Market day",
  citizens: [...CITIZENS, { name: "Fishwife Bara", health: 14, weapon: "carp" }],
  rules: { ...PRESETS.ziska, citizenEscape: "60%" },
};

const LAST_STAND: Scenario = {
  ...BREAKFAST,
  name: "The last stand",
  hero: { name: "Ziska", health: 150 },
  enemies: [
    ...SOLDIERS,
    { name: "Marshal Ulrich", health: 50, weapon: "war hammer", damage: "3d6" },
  ],
  citizens: [],
};

export const BUILT_INS: Readonly<Record<string, BuiltIn<Scenario>>> = {
  breakfast: { about: "Five soldiers, two citizens, no escape: a tragedy.", scenario: BREAKFAST },
  "market-day": { about: "Citizens can run, and any ending may come.", scenario: MARKET_DAY },
  "last-stand": { about: "Six soldiers, and no citizens in the way.", scenario: LAST_STAND },
  "wagon-fort": { about: "Ziska and two companions hold the wagons.", scenario: WAGON_FORT },
};
