import type { Random } from "../../../engine/dice/random.js";
import type { Identity } from "../character/character.js";
import { CLASS_NAMES, CLASSES, type ClassName } from "../character/classes.js";
import { nameObjection } from "../character/naming.js";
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
import { inchesIn, isWithin, type Range, wholeNumberIn } from "./numbers.js";

/** What a new gladiator should be. The computer follows it, and a person may change it. */
export interface Wishes {
  readonly name?: string;
  readonly class?: ClassName;
  readonly race?: RaceName;
  readonly gender?: Gender;
}

interface Measure extends Range {
  readonly prompt: string;
  readonly read: (text: string) => number | undefined;
}

const HEIGHT: Measure = { prompt: "Height in inches", ...HEIGHTS, read: inchesIn };
const WEIGHT: Measure = {
  prompt: "Weight in pounds",
  ...WEIGHTS,
  read: (text) => wholeNumberIn(text, /lbs?|pounds/),
};

/** The questions that make a new gladiator. The scenario's wishes are the default answers. */
export class Interview {
  constructor(
    private readonly wishes: Wishes,
    private readonly random: Random,
  ) {}

  *identity(): Dialogue<Identity> {
    const gender = this.wishes.gender ?? this.random.pick(GENDERS);
    const name = yield* askName(this.wishes.name ?? this.random.pick(NAMES[gender]));
    const origin = yield* this.origin(gender);
    return { name, ...origin, alignment: "good", ...(yield* this.physique(origin)) };
  }

  private *origin(likelyGender: Origin["gender"]): Dialogue<Origin> {
    const { wishes, random } = this;
    const likelyClass = wishes.class ?? random.pick(CLASS_NAMES);
    const calling = yield* pick(choiceOf("Class", CLASS_NAMES, likelyClass, CLASSES));
    const likelyRace = wishes.race ?? PLAYBOOKS[calling].race;
    const race = yield* pick(choiceOf("Race", RACE_NAMES, likelyRace, RACES));
    return { class: calling, race, gender: yield* pick(choiceOf("Gender", GENDERS, likelyGender)) };
  }

  private *physique(origin: Origin): Dialogue<Physique> {
    const usual = rollPhysique(origin, this.random);
    const height = yield* measure(HEIGHT, usual.height);
    const weight = yield* measure(WEIGHT, usual.weight);
    return { height, weight, age: yield* measure(ageOf(origin), usual.age) };
  }
}

function* askName(suggestion: string): Dialogue<string> {
  const name = yield* askFor({
    topic: "creation",
    prompt: "Name",
    suggestion,
    objection: nameObjection,
  });
  return name.trim();
}

function* pick<Id extends string>(menu: WordMenu<Id>): Dialogue<Id> {
  return (yield* pickFrom({ topic: "creation", ...menu })).id;
}

function* measure(of: Measure, usual: number): Dialogue<number> {
  const { prompt, least, most, read } = of;
  const objection = (text: string): string | undefined =>
    isWithin(read(text), of) ? undefined : `Give a whole number from ${least} to ${most}.`;
  const text = yield* askFor({ topic: "creation", prompt, suggestion: `${usual}`, objection });
  return read(text) ?? usual;
}

function ageOf({ race }: Origin): Measure {
  const { adultAge, ageing } = RACES[race];
  const read = (text: string): number | undefined => wholeNumberIn(text, /years?/);
  return { prompt: "Age in years", least: adultAge, most: 2 * ageing[2], read };
}
