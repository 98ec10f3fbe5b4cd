import { type ArenaProfile, SAVE_BONUS } from "../../character/profile.js";
import { ability } from "../../combat/action.js";
import type { DuellistView } from "../../combat/duellist.js";
import { mending } from "../../combat/recovery.js";
import { limited, offers } from "../../combat/repertoire.js";
import { singleStrike } from "../../combat/routines.js";
import type { Strike } from "../../combat/strike.js";
import type { Reservoir } from "../../combat/supplies.js";
import { WeaponAttack } from "../../combat/weapon-attack.js";
import type { ArenaFeature } from "../feature.js";

const SMITES: Reservoir = { holds: "smites" };

function smiting(strike: Strike, paladin: ArenaProfile): Strike {
  const bonus = strike.bonus + paladin.gift("charisma");
  return { ...strike, bonus, damage: strike.damage + paladin.level };
}

function isEvil({ character }: DuellistView): boolean {
  return character.alignment === "evil";
}

const SMITE = new WeaponAttack(
  ability("smite evil", "attack; the first blow is surer and harder, if the foe is evil", {
    deed: "declares",
    costs: [[SMITES]],
  }),
  {
    suits: ({ profile }) => !singleStrike(profile).ranged,
    opening({ foe }) {
      if (!isEvil(foe)) foe.ignore("smite evil");
    },
    varied: ([first, ...later], { profile }, foe) => [
      isEvil(foe) ? smiting(first, profile) : first,
      ...later,
    ],
  },
);

export const PALADIN_FEATURES: readonly ArenaFeature[] = [
  {
    name: "smite evil",
    about: "adds Charisma to one attack on an evil foe, and the level to its damage",
    levels: { paladin: 1 },
    hooks: [offers("powers", ({ level }) => limited(SMITE, SMITES, 1 + Math.floor(level / 5)))],
  },
  {
    name: "lay on hands",
    about: "heals the level times the Charisma bonus in a bout",
    levels: { paladin: 2 },
    hooks: [offers("powers", (own) => mending("lay on hands", own.level * own.gift("charisma")))],
  },
  {
    name: "divine grace",
    about: "adds the Charisma bonus to saves",
    levels: { paladin: 2 },
    hooks: [SAVE_BONUS.on(({ profile }, usual) => usual + profile.gift("charisma"))],
  },
  { name: "fearless", about: "cannot be shaken", levels: { paladin: 3 }, traits: ["fearless"] },
];
