import { milestones, ranksIn } from "../character/character.js";
import { canWear } from "../character/proficiency.js";
import { type ArenaProfile, SAVE_BONUS } from "../character/profile.js";
import { ability, type BoutAction, type TurnState } from "../combat/action.js";
import { FATIGUED } from "../combat/conditions.js";
import { warding } from "../combat/defence.js";
import type { DuellistView } from "../combat/duellist-view.js";
import type { Condition } from "../combat/duellist.js";
import { Power } from "../combat/power.js";
import { mending, recovery } from "../combat/recovery.js";
import { limited, type Offering, offers } from "../combat/repertoire.js";
import { type Routine, singleStrike } from "../combat/routines.js";
import { endStance, EXPERTISE } from "../combat/stance.js";
import type { Strike } from "../combat/strike.js";
import type { Reservoir } from "../combat/supplies.js";
import { WeaponAttack } from "../combat/weapon-attack.js";
import type { Kit } from "../gear/kit.js";
import { Boon, Vigour } from "../magic/boon.js";
import { bonus, bonuses } from "../stats/effects.js";
import { type Form, FORMS } from "../stats/forms.js";
import { signed } from "../stats/formula.js";
import type { Handler } from "../stats/hook.js";
import type { ArenaFeature } from "./feature.js";
import { MONK_FEATURES } from "./monk.js";

const TIRELESS_LEVEL = 17;
const RAGES: Reservoir = { holds: "rages" };
const SONGS: Reservoir = { holds: "songs" };
const SHAPES: Reservoir = { holds: "wild shapes" };
const SMITES: Reservoir = { holds: "smites" };
const WILD_SHAPE: Condition = { name: "wild shape" };

const unburdened = ({ isLight }: Kit): boolean => isLight;

function rage({ level }: ArenaProfile): Offering {
  const fury = milestones(level, [1, 11, 20]) + 1;
  const condition = raging(fury, level >= TIRELESS_LEVEL);
  const rounds = (_level: number, bearer: ArenaProfile): number =>
    Math.max(1, 3 + bearer.with(condition).modifier("constitution"));
  const about = `+${2 * fury} Strength and Constitution, -2 armour class`;
  const listing = ability("rage", about, { takes: "free", costs: [[RAGES]] });
  return limited(new Power(listing, new Boon({ condition: () => condition, rounds })), RAGES, 1);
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

const BARBARIAN: readonly ArenaFeature[] = [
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

/** One of a bard's songs, which all draw on the same uses. */
function song(ranks: number, powerOf: (bard: ArenaProfile) => BoutAction): Handler {
  return offers("powers", (bard) => {
    const isAble = ranksIn(bard.character, "perform") >= ranks;
    return { actions: isAble ? [powerOf(bard)] : [], stock: [[SONGS, bard.level]] };
  });
}

function inspireCourage({ level }: ArenaProfile): BoutAction {
  const name = "inspire courage";
  const heart = milestones(level, [1, 8, 14, 20]);
  const gifts = bonuses(heart, ["attack", "damage", "saves against fear"], "morale");
  const about = `+${heart} attack and damage for the rest of the bout`;
  const effect = Boon.fixed({ name, bonuses: gifts }, Infinity);
  return new Power(ability(name, about, { costs: [[SONGS]] }), effect);
}

const LATER_SONG = { costs: [[SONGS]], isListedLast: true };
const GREATNESS = {
  name: "inspire greatness",
  about: "+2 attack, +1 Fortitude, and two d10 hit dice of spare hit points",
};
const HEROICS = { name: "inspire heroics", about: "+4 on saves and +4 armour class" };

function inspireGreatness(bard: ArenaProfile): BoutAction {
  const gifts = [bonus(2, "attack", "competence"), bonus(1, "fortitude", "competence")];
  const condition = (): Condition => ({ name: GREATNESS.name, bonuses: gifts });
  const spare = `2d10${signed(2 * bard.modifier("constitution"))}`;
  const effect = new Vigour({ condition, rounds: () => Infinity }, spare);
  return new Power(ability(GREATNESS.name, GREATNESS.about, LATER_SONG), effect);
}

function inspireHeroics(): BoutAction {
  const { name, about } = HEROICS;
  const gifts = [bonus(4, "saves", "morale"), bonus(4, "dodge")];
  const listing = ability(name, about, { ...LATER_SONG, takes: "full-round" });
  return new Power(listing, Boon.fixed({ name, bonuses: gifts }, Infinity));
}

const BARD: readonly ArenaFeature[] = [
  {
    name: "inspire courage",
    about: "with 3 ranks in Perform, a song for attack and damage",
    levels: { bard: 1 },
    hooks: [song(3, inspireCourage)],
  },
  {
    name: GREATNESS.name,
    about: `with 12 ranks in Perform, ${GREATNESS.about}`,
    levels: { bard: 9 },
    hooks: [song(12, inspireGreatness)],
  },
  {
    name: HEROICS.name,
    about: `with 18 ranks in Perform, ${HEROICS.about}`,
    levels: { bard: 15 },
    hooks: [song(18, inspireHeroics)],
  },
];

function wildShape({ level }: ArenaProfile): Offering {
  const shapes = FORMS.filter((form) => level >= form.fromLevel).map(shapeOf);
  const back = recovery(ability("return to own shape", "no longer in wild shape"), WILD_SHAPE);
  const uses = milestones(level, [5, 6, 7, 10, 14, 18]);
  return { actions: [...shapes, back], stock: [[SHAPES, uses]] };
}

function shapeOf(form: Form): BoutAction {
  const about = `Strength ${form.scores.strength}, claws and a bite, but no spells or gear`;
  const shape: Condition = { ...WILD_SHAPE, form, traits: ["no magic", "no gear"] };
  const barredBy = ["no gear", "no class magic"] as const;
  const terms = { costs: [[SHAPES]], deed: "uses", barredBy } as const;
  return new Power(ability(`${form.name} shape`, about, terms), Boon.fixed(shape, Infinity));
}

const DRUID: readonly ArenaFeature[] = [
  {
    name: "wild shape",
    about: "becomes a black bear or, from level 8, a brown one",
    levels: { druid: 5 },
    hooks: [offers("powers", wildShape)],
  },
  {
    name: "oath against metal",
    warning: "a druid in metal armour, or with a metal shield, has no spells and no wild shape",
    levels: { druid: 1 },
    // A tower shield is wooden, though no druid is trained with it.
    needs: ({ pieces }, druid) =>
      pieces.some((piece) => piece.bulk !== "tower shield" && !canWear(druid, piece)),
    traits: ["no class magic"],
  },
];

class Smite extends WeaponAttack {
  override perform(turn: TurnState): void {
    if (!isEvil(turn.foe)) turn.foe.ignore(this.listing.name);
    super.perform(turn);
  }

  protected override isOpen(actor: DuellistView): boolean {
    return !singleStrike(actor.profile).ranged;
  }

  protected override varied(routine: Routine, actor: DuellistView, foe: DuellistView): Routine {
    const [first, ...later] = routine;
    return isEvil(foe) ? [smiting(first, actor.profile), ...later] : routine;
  }
}

function smiting(strike: Strike, paladin: ArenaProfile): Strike {
  const bonus = strike.bonus + paladin.gift("charisma");
  return { ...strike, bonus, damage: strike.damage + paladin.level };
}

function isEvil({ character }: DuellistView): boolean {
  return character.alignment === "evil";
}

const SMITE = new Smite(
  ability("smite evil", "attack; the first blow is surer and harder, if the foe is evil", {
    deed: "declares",
    costs: [[SMITES]],
  }),
);

const PALADIN: readonly ArenaFeature[] = [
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

const SKIRMISHERS: readonly ArenaFeature[] = [
  {
    name: "favoured enemies",
    about: "+2 damage against a people, for each time that it was picked",
    levels: { ranger: 1 },
    grows: ({ enemies }) => enemies.map((kin) => bonus(2, `damage against ${kin}`)),
  },
  {
    name: "sneak attack",
    about: "1d6 for every 2 levels against a foe who is off guard",
    levels: { rogue: 1 },
    grows: ({ level }) => [bonus(Math.ceil(level / 2), "sneak attack")],
  },
  {
    name: "uncanny dodge",
    about: "is not off guard when flat-footed",
    levels: { barbarian: 2, rogue: 4 },
    traits: ["uncanny dodge"],
  },
  {
    name: "evasion",
    about: "no damage on a Reflex save",
    levels: { monk: 2, ranger: 9, rogue: 2 },
    needs: unburdened,
    traits: ["evasion"],
  },
  {
    name: "improved evasion",
    about: "half damage even when a Reflex save fails",
    levels: { monk: 9, rogue: 10 },
    needs: unburdened,
    traits: ["improved evasion"],
  },
];

export const CLASS_FEATURES: readonly ArenaFeature[] = [
  ...BARBARIAN,
  ...BARD,
  ...DRUID,
  ...MONK_FEATURES,
  ...PALADIN,
  ...SKIRMISHERS,
];
