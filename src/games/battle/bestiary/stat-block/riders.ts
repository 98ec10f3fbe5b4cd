import type { SaveSpec, StatusSpec } from "../../language/specs.js";
import type { StepSpec } from "../../scenario/scenario.js";
import { DAMAGE, damageIn } from "./damage.js";
import { pattern, type Phrase, type Wording } from "./wording.js";

const ROUNDS_A_MINUTE = 10;
const HELPLESS = { skip: true, exposed: true };

const CONDITIONS: Readonly<Record<string, Omit<StatusSpec, "name">>> = {
  blinded: { disadvantage: true, exposed: true },
  frightened: { disadvantage: true },
  paralysed: HELPLESS,
  paralyzed: HELPLESS,
  poisoned: { disadvantage: true },
  stunned: HELPLESS,
};

const ABILITY = "(?<ability>str|dex|con|int|wis|cha)[a-z]+";
export const MUST_SAVE = String.raw`must (?:make|succeed on|make on) an? DC (?<dc>\d+) ${ABILITY} saving throw(?: against (?:this magic|disease|poison))?`;
const FOR_HALF = `, taking (?<halved>${DAMAGE}) on a failed save,? or half as much damage on a successful one`;
const OR_TAKE = String.raw`(?: or take|\. On a failure, (?:a|the) target takes) (?<avoided>${DAMAGE})`;
/** What follows `MUST_SAVE` when the save is against damage. */
export const SAVED_DAMAGE = `(?:${FOR_HALF}|${OR_TAKE})`;

const SUBJECT =
  "^[,.]? ?(?:and )?(?:the target|if the target is a creature(?<spared> other than [^,]+)?, it)";
const DURATION = String.raw`(?: for (?:(?<minutes>\d+) minutes?|\d+ hours?)|(?= until the disease)|(?=\.))`;
const CONDITION = ` (?:or|and) (?:be|become) (?<condition>${Object.keys(CONDITIONS).join("|")})${DURATION}`;

const DAMAGE_RIDER = pattern(`${SUBJECT} ${MUST_SAVE}${SAVED_DAMAGE}(?:${CONDITION})?`);
const CONDITION_RIDER = pattern(`${SUBJECT} ${MUST_SAVE}${CONDITION}`);
const REPEATS = pattern(
  "(?:the|a) [a-z ]{1,20} can repeat the saving throw at the end of each of its turns, ending the effect on itself on a success",
);
const BLEEDS = pattern(
  `(?:it|the target) takes (?<damage>${DAMAGE}) at the start of each of its turns`,
);

export interface Rider {
  readonly step: Pick<StepSpec, "then" | "status">;
  readonly unplayed: readonly string[];
}

/** Reads a rider, the extra effect of a hit: a save against more damage, or against a condition. */
export function takeRider(wording: Wording): Rider {
  const phrase = wording.take(DAMAGE_RIDER) ?? wording.take(CONDITION_RIDER);
  if (!phrase) return { step: {}, unplayed: [] };
  const unplayed = phrase.spared ? ["those it spares"] : [];
  return { step: riderStep(phrase, takeStatus(phrase, wording)), unplayed };
}

/** A phrase of `MUST_SAVE` and `SAVED_DAMAGE` as a step. */
export function savedDamage(phrase: Phrase): StepSpec & { save: SaveSpec } {
  const save = { ...saveIn(phrase), half: phrase.halved ? true : undefined };
  return { damage: damageIn(phrase.halved ?? phrase.avoided ?? ""), save };
}

function riderStep(phrase: Phrase, status?: StatusSpec): Rider["step"] {
  if (phrase.halved ?? phrase.avoided) return { then: { ...savedDamage(phrase), status } };
  return { status: status && { ...status, avoid: saveIn(phrase) } };
}

function takeStatus(phrase: Phrase, wording: Wording): StatusSpec | undefined {
  const name = phrase.condition?.toLowerCase();
  if (name === undefined) return undefined;
  const turns = phrase.minutes ? Number(phrase.minutes) * ROUNDS_A_MINUTE : undefined;
  const shake = wording.take(REPEATS) && saveIn(phrase);
  return { name, turns, ...CONDITIONS[name], bleed: takeBleeding(wording), shake };
}

function takeBleeding(wording: Wording): string | undefined {
  const damage = wording.take(BLEEDS)?.damage;
  return damage && damageIn(damage).replace(/ [a-z]+/g, "");
}

function saveIn({ dc, ability = "" }: Phrase): SaveSpec {
  return { dc: Number(dc), ability: ability.toLowerCase() };
}
