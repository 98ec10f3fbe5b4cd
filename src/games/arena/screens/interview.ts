import type { Random } from "../../../engine/dice/random.js";
import { type Identity, nameObjection } from "../character/character.js";
import { CLASS_NAMES, CLASSES, type ClassName } from "../character/classes.js";
import {
  HEIGHTS,
  type Origin,
  type Physique,
  rollPhysique,
  WEIGHTS,
} from "../character/physique.js";
import { type Gender, GENDERS, RACE_NAMES, type RaceName, RACES } from "../character/races.js";
import { NAMES } from "../training/names.js";
import { PLAYBOOKS } from "../training/playbooks.js";
import { askFor, choiceOf, type Dialogue, pickFrom, type WordMenu } from "./choices.js";
import { askNumber, inchesIn, type Measure, wholeNumberIn } from "./numbers.js";

/** What a new gladiator should be. The computer follows it, and a person may change it. */
export type Wishes = Partial<Pick<Identity, "name" | "class" | "race" | "gender">>;

const HEIGHT: Measure = { ...HEIGHTS, read: inchesIn };
const WEIGHT: Measure = { ...WEIGHTS, read: (text) => wholeNumberIn(text, /lbs?|pounds/) };

/** The questions that make a new gladiator. The scenario's wishes are the default answers. */
export function* interview(wishes: Wishes, random: Random): Dialogue<Identity> {
  const gender = wishes.gender ?? random.pick(GENDERS);
  const suggestion = wishes.name ?? random.pick(NAMES[gender]);
  const question = { prompt: "Name", suggestion, objection: nameObjection };
  const name = (yield* askFor({ topic: "creation", ...question })).trim();
  const origin = yield* askOrigin(wishes.class ?? random.pick(CLASS_NAMES), gender, wishes.race);
  return { name, ...origin, alignment: "good", ...(yield* askPhysique(origin, random)) };
}

function* askOrigin(usualClass: ClassName, gender: Gender, usualRace?: RaceName): Dialogue<Origin> {
  const calling = yield* pick(choiceOf("Class", CLASS_NAMES, usualClass, CLASSES));
  const likelyRace = usualRace ?? PLAYBOOKS[calling].race;
  const race = yield* pick(choiceOf("Race", RACE_NAMES, likelyRace, RACES));
  return { class: calling, race, gender: yield* pick(choiceOf("Gender", GENDERS, gender)) };
}

function* askPhysique(origin: Origin, random: Random): Dialogue<Physique> {
  const usual = rollPhysique(origin, random);
  const height = yield* measure("Height in inches", HEIGHT, usual.height);
  const weight = yield* measure("Weight in pounds", WEIGHT, usual.weight);
  return { height, weight, age: yield* measure("Age in years", agesOf(origin), usual.age) };
}

function* pick<Id extends string>(menu: WordMenu<Id>): Dialogue<Id> {
  return (yield* pickFrom({ topic: "creation", ...menu })).id;
}

function measure(prompt: string, of: Measure, usual: number): Dialogue<number> {
  return askNumber({ topic: "creation", prompt, suggestion: `${usual}` }, of);
}

function agesOf({ race }: Origin): Measure {
  const { adultAge, ageing } = RACES[race];
  return { least: adultAge, most: 2 * ageing[2], read: (text) => wholeNumberIn(text, /years?/) };
}
