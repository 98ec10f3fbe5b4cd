import type { Random } from "../../../engine/dice/random.js";
import { capitalised } from "../../../text/words.js";
import type { Identity } from "../character/character.js";
import { CLASS_NAMES, CLASSES } from "../character/classes.js";
import { nameObjection } from "../character/naming.js";
import {
  HEIGHTS,
  type Origin,
  type Physique,
  rollPhysique,
  WEIGHTS,
} from "../character/physique.js";
import { GENDERS, RACE_NAMES, RACES } from "../character/races.js";
import type { Wishes } from "../scenario/scenario.js";
import { NAMES } from "../training/names.js";
import { PLAYBOOKS } from "../training/playbooks.js";
import { askFor, pickFrom, type Screen } from "./choices.js";
import { inchesIn, isWithin, type Range, wholeNumberIn } from "./numbers.js";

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

/** The questions that make a new gladiator. What the scenario wishes for becomes the default. */
export class Interview {
  constructor(
    private readonly wishes: Wishes,
    private readonly random: Random,
  ) {}

  *identity(): Screen<Identity> {
    const gender = this.wishes.gender ?? this.random.pick(GENDERS);
    const name = yield* askName(this.wishes.name ?? this.random.pick(NAMES[gender]));
    const origin = yield* this.origin(gender);
    return { name, ...origin, alignment: "good", ...(yield* this.physique(origin)) };
  }

  private *origin(likelyGender: Origin["gender"]): Screen<Origin> {
    const { wishes, random } = this;
    const likelyClass = wishes.class ?? random.pick(CLASS_NAMES);
    const calling = yield* pick("Class", CLASS_NAMES, likelyClass, CLASSES);
    const race = yield* pick("Race", RACE_NAMES, wishes.race ?? PLAYBOOKS[calling].race, RACES);
    return { class: calling, race, gender: yield* pick("Gender", GENDERS, likelyGender) };
  }

  private *physique(origin: Origin): Screen<Physique> {
    const usual = rollPhysique(origin, this.random);
    const height = yield* measure(HEIGHT, usual.height);
    const weight = yield* measure(WEIGHT, usual.weight);
    return { height, weight, age: yield* measure(ageOf(origin), usual.age) };
  }
}

function* askName(suggestion: string): Screen<string> {
  const name = yield* askFor({
    topic: "creation",
    prompt: "Name",
    suggestion,
    objection: nameObjection,
  });
  return name.trim();
}

type Blurbs<Id extends string> = Readonly<Record<Id, { readonly about: string }>>;

function* pick<Id extends string>(
  prompt: string,
  ids: readonly Id[],
  suggestion: Id,
  blurbs?: Blurbs<Id>,
): Screen<Id> {
  const options = ids.map((id) => ({ id, label: capitalised(id), hint: blurbs?.[id].about }));
  return (yield* pickFrom({ topic: "creation", prompt, options, suggestion })).id;
}

function* measure(of: Measure, usual: number): Screen<number> {
  const { prompt, least, most, read } = of;
  const objection = (text: string): string | undefined =>
    isWithin(read(text), of) ? undefined : `Give a whole number from ${least} to ${most}.`;
  return read(
    yield* askFor({ topic: "creation", prompt, suggestion: `${usual}`, objection }),
  ) as number;
}

function ageOf({ race }: Origin): Measure {
  const { adultAge, ageing } = RACES[race];
  const read = (text: string): number | undefined => wholeNumberIn(text, /years?/);
  return { prompt: "Age in years", least: adultAge, most: 2 * ageing[2], read };
}
