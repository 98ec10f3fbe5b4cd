import { milestones, ranksIn } from "../character/character.js";
import type { ClassName } from "../character/classes.js";
import { bonus, bonuses } from "../character/effects.js";
import { type Form, FORMS } from "../character/forms.js";
import type { Profile } from "../character/profile.js";
import { Boon } from "../magic/boon.js";
import { type Action, joined, type Listing, type Repertoire } from "./action.js";
import type { Condition } from "./condition.js";
import { FATIGUED } from "./conditions.js";
import { Power } from "./power.js";
import { Mending, Recovery } from "./recovery.js";
import { SMITE, STUNNING_FIST } from "./special-attacks.js";
import { endStance, EXPERTISE } from "./stance.js";

type Gift = (profile: Profile) => Repertoire;

const NONE: Repertoire = { actions: [], stock: [] };
const TIRELESS_LEVEL = 17;
const SONG_RANKS = 3;
const INSPIRED = ["attack", "damage", "saves against fear"] as const;
const WILD_SHAPE = "wild shape";

const GIFTS: Readonly<Partial<Record<ClassName, readonly Gift[]>>> = {
  barbarian: [rage],
  bard: [inspireCourage],
  druid: [wildShape],
  monk: [({ level }) => mending("wholeness of body", level >= 7 ? 2 * level : 0)],
  paladin: [({ level }) => limited(SMITE, 1 + Math.floor(level / 5)), layOnHands],
};

/** A day's uses last one bout, since everything is restored before the next. */
export function classPowersOf(profile: Profile): Repertoire {
  const gifts = [...(GIFTS[profile.character.class] ?? []), stunningFist];
  return joined(gifts.map((gift) => gift(profile)));
}

function limited(action: Action, uses: number): Repertoire {
  return uses > 0 ? { actions: [action], stock: [[action.listing.name, uses]] } : NONE;
}

function listing(name: string, about: string, supply = name): Listing {
  return { id: name, name, about, menu: "ability", takes: "standard", costs: [[supply]] };
}

function stunningFist(profile: Profile): Repertoire {
  const uses = profile.character.class === "monk" ? profile.level : Math.floor(profile.level / 4);
  return profile.has("stunning fist") ? limited(STUNNING_FIST, uses) : NONE;
}

function mending(name: string, pool: number): Repertoire {
  return limited(new Mending(name, pool), pool);
}

function layOnHands(profile: Profile): Repertoire {
  return mending("lay on hands", profile.level >= 2 ? profile.level * profile.gift("charisma") : 0);
}

function rage({ level }: Profile): Repertoire {
  const fury = milestones(level, [1, 11, 20]) + 1;
  const condition = raging(fury, level >= TIRELESS_LEVEL);
  const rounds = (_level: number, bearer: Profile): number =>
    Math.max(1, 3 + bearer.with(condition).modifier("constitution"));
  const about = `+${2 * fury} Strength and Constitution, -2 armour class`;
  const working = new Boon({ condition: () => condition, rounds });
  return limited(new Power({ ...listing("rage", about), takes: "free" }, working), 1);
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

function inspireCourage({ character, level }: Profile): Repertoire {
  const name = "inspire courage";
  const heart = milestones(level, [1, 8, 14, 20]);
  const song = Boon.fixed({ name, bonuses: bonuses(heart, INSPIRED, "morale") }, Infinity);
  const about = `+${heart} attack and damage for the rest of the bout`;
  const uses = ranksIn(character, "perform") >= SONG_RANKS ? level : 0;
  return limited(new Power(listing(name, about), song), uses);
}

function wildShape({ level }: Profile): Repertoire {
  const shapes = FORMS.filter((form) => level >= form.fromLevel).map(shapeOf);
  const actions = [...shapes, new Recovery("return to own shape", "standard", WILD_SHAPE)];
  return { actions, stock: [[WILD_SHAPE, milestones(level, [5, 6, 7, 10, 14, 18])]] };
}

function shapeOf(form: Form): Action {
  const about = `Strength ${form.scores.strength}, claws and a bite, but no spells or gear`;
  const shape: Condition = { name: WILD_SHAPE, form, traits: ["no magic", "no gear"] };
  const offer = listing(`${form.name} shape`, about, WILD_SHAPE);
  return new Power({ ...offer, deed: "uses", barredBy: ["no gear"] }, Boon.fixed(shape, Infinity));
}
