import { milestones } from "../../character/character.js";
import { type ArenaProfile, SAVE_BONUS } from "../../character/profile.js";
import { ability } from "../../combat/action.js";
import { FATIGUED } from "../../combat/conditions.js";
import { warding } from "../../combat/defence.js";
import type { Condition } from "../../combat/duellist.js";
import { Power } from "../../combat/power.js";
import { limited, type Offering, offers } from "../../combat/repertoire.js";
import { endStance, EXPERTISE } from "../../combat/stance.js";
import type { Reservoir } from "../../combat/supplies.js";
import { Boon } from "../../magic/boon.js";
import { bonus, bonuses } from "../../stats/effects.js";
import type { ArenaFeature } from "../feature.js";

const TIRELESS_LEVEL = 17;
const RAGES: Reservoir = { holds: "rages" };

function rage({ level }: ArenaProfile): Offering {
  const fury = milestones(level, [1, 11, 20]) + 1;
  const condition = raging(fury, level >= TIRELESS_LEVEL);
  const rounds = (_level: number, bearer: ArenaProfile): number =>
    Math.max(1, 3 + bearer.with(condition).modifier("constitution"));
  const about = `+${2 * fury} Strength and Constitution, -2 armour class`;
  const listing = ability("rage", about, { takes: "free", costs: [[RAGES]] });
  const effect = new Boon({ name: condition.name, gives: () => condition, rounds });
  return limited(new Power(listing, effect), RAGES, 1);
}

function raging(fury: number, isTireless: boolean): Condition {
  const might = bonuses(2 * fury, ["strength", "constitution"]);
  return {
    name: "raging",
    bonuses: [...might, bonus(fury, "will", "morale"), bonus(-2, "armour class")],
    traits: ["raging", "no magic"],
    onStart: (bearer) => endStance(bearer, EXPERTISE),
    onExpiry: isTireless ? undefined : (bearer) => bearer.gain(FATIGUED, Infinity),
  };
}

export const BARBARIAN_FEATURES: readonly ArenaFeature[] = [
  {
    name: "rage",
    about: "once a bout, more Strength and Constitution for less armour class",
    levels: { barbarian: 1 },
    hooks: [offers("powers", rage)],
  },
  {
    name: "damage reduction",
    about: "stops 1 of each blow, and 1 more for every 3 levels after 7",
    levels: { barbarian: 7 },
    hooks: [warding(({ level }) => ({ amount: milestones(level, [7, 10, 13, 16, 19]) }))],
  },
  {
    name: "indomitable will",
    about: "+4 on Will saves against enchantments while raging",
    levels: { barbarian: 14 },
    hooks: [
      SAVE_BONUS.on(({ profile, kind, against }, usual) => {
        const isTested = kind === "will" && against.includes("saves against enchantment");
        return isTested && profile.has("raging") ? usual + 4 : usual;
      }),
    ],
  },
];
