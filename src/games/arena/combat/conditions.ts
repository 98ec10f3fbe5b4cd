import { bonus, bonuses } from "../stats/effects.js";
import type { Condition } from "./duellist.js";

export const DAZED: Condition = { name: "dazed", traits: ["cannot act"] };
export const DAZZLED: Condition = { name: "dazzled", bonuses: [bonus(-1, "attack")] };
export const DEAFENED: Condition = { name: "deafened", traits: ["deaf"] };
export const DISARMED: Condition = { name: "disarmed", traits: ["disarmed"] };
export const SHAKEN: Condition = {
  name: "shaken",
  bonuses: bonuses(-2, ["attack", "saves", "skills"]),
};
export const FATIGUED: Condition = {
  name: "fatigued",
  bonuses: bonuses(-2, ["strength", "dexterity"]),
};
export const ENTANGLED: Condition = {
  name: "entangled",
  bonuses: [bonus(-2, "attack"), bonus(-4, "dexterity")],
};
export const FEINTING: Condition = { name: "feinting", traits: ["feinting"] };
export const SHIELD_LOWERED: Condition = { name: "shield lowered", traits: ["shield lowered"] };

export const PRONE: Condition = {
  name: "prone",
  bonuses: [
    ...bonuses(-4, ["melee attack", "armour class against melee"]),
    bonus(4, "armour class against ranged"),
  ],
};

export const PARALYSED: Condition = {
  name: "paralysed",
  traits: ["cannot act", "helpless", "off guard"],
  bonuses: [bonus(-4, "armour class against melee")],
};

export const STUNNED: Condition = {
  name: "stunned",
  traits: ["cannot act", "off guard"],
  bonuses: [bonus(-2, "armour class")],
  onStart(bearer) {
    const { weapon, offHand } = bearer.kit;
    if (weapon ?? offHand) bearer.gain(DISARMED, Infinity);
  },
};

export const LAUGHING: Condition = {
  name: "laughing",
  traits: ["cannot act"],
  onStart: (bearer) => bearer.gain(PRONE, Infinity),
};
