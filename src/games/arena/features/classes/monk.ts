import { milestones } from "../../character/character.js";
import type { ArenaProfile } from "../../character/profile.js";
import { ability } from "../../combat/action.js";
import { ON_ATTACK } from "../../combat/attack-roll.js";
import { DEFENCE, warding } from "../../combat/defence.js";
import type { Condition } from "../../combat/duellist.js";
import { Power } from "../../combat/power.js";
import { mending } from "../../combat/recovery.js";
import { limited, offers } from "../../combat/repertoire.js";
import { type Routine, series, strikeWith, technique } from "../../combat/routines.js";
import { isFist, type Strike, STRIKE, type Wielding } from "../../combat/strike.js";
import type { Reservoir } from "../../combat/supplies.js";
import { type Arm, isBare } from "../../gear/kit.js";
import { Boon } from "../../magic/boon.js";
import { DEATH } from "../../magic/damage.js";
import { bonus } from "../../stats/effects.js";
import { formula } from "../../stats/formula.js";
import type { ArenaFeature } from "../feature.js";
import { vitalStrike } from "../vital-strike.js";

const FIST_STEPS = [4, 8, 12, 16, 20];
const FIST_DICE = {
  small: ["1d4", "1d6", "1d8", "1d10", "2d6", "2d8"],
  medium: ["1d6", "1d8", "1d10", "2d6", "2d8", "2d10"],
};
const PALMS: Reservoir = { holds: "quivering palms" };
const ETHER: Reservoir = { holds: "rounds of empty body" };

function trainedFists({ profile }: Wielding, strike: Strike): Strike {
  const levels = isFist(strike) ? profile.bonus("monk levels") : 0;
  if (levels === 0) return strike;
  const dice = FIST_DICE[profile.size > 0 ? "small" : "medium"][milestones(levels, FIST_STEPS)];
  return { ...strike, isArmed: true, dice: dice ? formula(dice) : strike.dice };
}

function poiseOf(profile: ArenaProfile): number {
  const levels = profile.bonus("monk levels");
  return levels > 0 && isBare(profile.kit) ? profile.gift("wisdom") + Math.floor(levels / 5) : 0;
}

function flurry(monk: ArenaProfile, main: Arm): Routine | undefined {
  const { tags } = main.weapon;
  if (!tags.includes("monk")) return undefined;
  const strike = strikeWith(monk, main, "main hand", 2 - milestones(monk.level, [5, 9]));
  return series(monk, strike, milestones(monk.level, [1, 11]));
}

const QUIVERING_PALM = vitalStrike(
  ability("quivering palm", "attack; the first blow kills, unless a Fortitude save is passed", {
    deed: "declares",
    costs: [[PALMS]],
    isListedLast: true,
  }),
  DEATH,
);

const ETHEREAL: Condition = {
  name: "ethereal",
  traits: ["out of reach"],
  onTurn(monk) {
    if (monk.draw(ETHER, 1) === 0) monk.lose(ETHEREAL);
  },
  hooks: [ON_ATTACK.on((monk) => monk.lose(ETHEREAL))],
};

const EMPTY_BODY = new Power(
  ability("empty body", "no blow or spell reaches you until you attack; a use each round", {
    costs: [[ETHER]],
    barredBy: ["out of reach"],
    isListedLast: true,
    isLongShot: true,
  }),
  Boon.fixed(ETHEREAL, Infinity),
);

export const MONK_FEATURES: readonly ArenaFeature[] = [
  {
    // Everyone has this one, since a monk's belt gives monk levels too.
    name: "unarmed arts",
    hooks: [
      STRIKE.on(trainedFists),
      DEFENCE.on((profile, usual) => ({ ...usual, base: usual.base + poiseOf(profile) })),
    ],
  },
  {
    name: "helpless monk",
    hooks: [
      DEFENCE.on((profile, usual) =>
        profile.has("helpless") ? { ...usual, base: usual.base - poiseOf(profile) } : usual,
      ),
    ],
  },
  {
    name: "monk training",
    about: "harder fists and, with no armour or shield, Wisdom and a fifth of the level as armour",
    levels: { monk: 1 },
    grows: ({ level }) => [bonus(level, "monk levels")],
  },
  {
    name: "flurry of blows",
    about: "one more strike with fists or a monk's weapon, and two from level 11",
    levels: { monk: 1 },
    needs: isBare,
    hooks: [technique(flurry)],
  },
  {
    name: "still mind",
    about: "+2 on saves against enchantments",
    levels: { monk: 3 },
    bonuses: [bonus(2, "saves against enchantment")],
  },
  {
    name: "ki strike",
    about: "fists count as magical",
    levels: { monk: 4 },
    hooks: [STRIKE.on((_by, strike) => (isFist(strike) ? { ...strike, isMagic: true } : strike))],
  },
  {
    name: "wholeness of body",
    about: "heals twice the level in a bout",
    levels: { monk: 7 },
    hooks: [offers("powers", ({ level }) => mending("wholeness of body", 2 * level))],
  },
  {
    name: "diamond soul",
    about: "spell resistance of 10 and the level",
    levels: { monk: 13 },
    grows: ({ level }) => [bonus(level + 10, "spell resistance", "spell resistance")],
  },
  {
    name: "quivering palm",
    about: "once a bout, a blow that may kill",
    levels: { monk: 15 },
    hooks: [offers("powers", () => limited(QUIVERING_PALM, PALMS, 1))],
  },
  {
    name: "empty body",
    about: "out of all reach, for a round a level",
    levels: { monk: 19 },
    hooks: [offers("powers", ({ level }) => limited(EMPTY_BODY, ETHER, level))],
  },
  {
    name: "perfect self",
    about: "stops 10 of each blow that is not magical, and is proof against hold person",
    levels: { monk: 20 },
    traits: ["not humanoid"],
    hooks: [warding(() => ({ amount: 10, yieldsToMagic: true }))],
  },
];
