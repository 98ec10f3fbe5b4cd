// The words that may change a fight. Text with none of them is only description.
import { CONDITIONS, DAMAGE_TYPES } from "../../language/words.js";

const STEMS =
  String.raw`\d*d\d dc\b [+-]\d damage hit\b hits\b miss(?:es)?\b attack sav(?:e|es|ing)\b
  advantage disadvantage ac\b armou?r.class resist immun vulnerab regain heal(?:s|ed|ing|th)?\b
  temporary spell cast(?:s|ing)?\b cantrip action reaction turns?\b rounds?\b initiative critical crits?\b
  roll summon conjur dies?\b kill slain destroyed swallow engulf grappl exhaust curse disease banish
  sleep asleep charm frighten stun paraly petrif blind(?:s|ed)\b polymorph possess dominat surprise
  concentrat double halve twice bloodied (?:str|dex|con|int|wis|cha).[+-]?\d maximum stone\b\.`.split(
    /\s+/,
  );

const TERMS = [...STEMS, ...CONDITIONS].map((stem) => new RegExp(`(?<![a-z\\d])${stem}`));
const DETAILS = [
  ...DAMAGE_TYPES,
  "str",
  "dex",
  "con",
  "int",
  "wis",
  "cha",
  "half",
  "melee",
  "ranged",
];

/** These need a map, a skill or a day's travel, and so do nothing here. */
const IDLE = new RegExp(
  [
    "(?:without provoking|doesn't provoke|not provoke)(?: an| any)? (?:opportunity attacks?|attacks? of opportunity)",
    "(?:take|use)s? the (?:(?:dash|disengage|hide|search),? (?:or )?)+actions?",
    "as (?:a bonus|an|its) action,?(?= [^.]{0,40}(?:move|teleport|dash|hide|disengage))",
    "(?<=(?:move|teleport|dash|hide|disengage)[^.]{0,100})as a bonus action",
    "(?:dis)?advantage on (?:(?!attack|sav)[a-z (),]){1,60}checks",
    "on (?:each of )?its turns?(?=[,.])|double (?:its speed|damage to objects)",
    "dc \\d+ [a-z]{3} \\([a-z ]+\\) check",
  ].join("|"),
  "g",
);

/** Each game term of a normalized text, as its stem. */
export function termsIn(text: string): string[] {
  const telling = text.replace(IDLE, "");
  return TERMS.flatMap((term) => term.exec(telling)?.[0] ?? []).map(stemOf);
}

function stemOf(word: string): string {
  if (/\d/.test(word)) return /d\d/.test(word) ? "dice" : "bonus";
  return word.slice(0, 5).trim();
}

export function hasTerms(text: string): boolean {
  return termsIn(text).length > 0;
}

/** The terms, and the types and abilities that go with them. */
export function signatureOf(text: string): string[] {
  const telling = text.replace(IDLE, "");
  const details = DETAILS.filter((word) => new RegExp(`\\b${word}\\b`).test(telling));
  return [...new Set([...termsIn(text), ...details])];
}
