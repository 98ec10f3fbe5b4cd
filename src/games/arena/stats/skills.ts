import { keysIn } from "../collections/record-of.js";

export const SKILLS = {
  bluff: { ability: "charisma", about: "feint, to catch a foe off guard" },
  concentration: { ability: "constitution", about: "cast within reach of a blade" },
  intimidate: { ability: "charisma", about: "leave a foe shaken" },
  perform: { ability: "charisma", about: "a bard needs 3 ranks to inspire courage" },
  "sense motive": { ability: "wisdom", about: "see through a feint" },
  tumble: { ability: "dexterity", about: "5 ranks make a better defence" },
  "use magic device": { ability: "charisma", about: "work another class's wand or scroll" },
} as const;

export type Skill = keyof typeof SKILLS;
export const SKILL_NAMES = keysIn(SKILLS);
