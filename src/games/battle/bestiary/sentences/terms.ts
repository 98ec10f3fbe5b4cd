// The words that may change a fight. Text with none of them is only description.
import { CONDITIONS, CREATURE_TYPES, DAMAGE_TYPES } from "../../language/words.js";

const STEMS =
  String.raw`\d*d\d dc\b [+-]\d damage hit\b hits\b miss(?:es)?\b attack sav(?:e|es|ing)\b
  advantage disadvantage ac\b armou?r.class resist immun vulnerab regain heal(?:s|ed|ing|th)?\b
  temporary spell cast(?:s|ing)?\b cantrip action reaction turns?\b rounds?\b initiative critical crits?\b
  roll summon conjur dies?\b kill slain destroyed swallow engulf grappl exhaust curse disease banish
  sleep asleep charm frighten stun paraly petrif blind(?:s|ed)\b polymorph possess dominat surprise
  concentrat double halve twice bloodied
  all(?:y|ies)\b regen(?:erat|s?\b) legendary recharge \d.?/.?(?:day|round) weak(?:ness)?.to strikes?\b weapons?\b
  arrive breaks?\b unaffected vanish silence can't.be.seen throws?\b (?:str|dex|con|int|wis|cha).[+-]?\d maximum stone\b\.`.split(
    /\s+/,
  );

const TERMS = [...STEMS, ...CONDITIONS].map((stem) => new RegExp(`(?<![a-z\\d])${stem}`));
/** No terms by themselves, but each makes another rule of a known one. */
const DETAILS = [
  ...DAMAGE_TYPES,
  ...`str dex con int wis cha half melee ranged two three only but instead abjuration conjuration
  divination enchantment evocation illusion necromancy transmutation`.split(/\s+/),
].map((word) => [word, new RegExp(`\\b${word}\\b`)] as const);
const OF_A_KIND = new RegExp(`\\b(?:each|any|against|non)[ -](?:${CREATURE_TYPES.join("|")})`);

/** These need a map, a skill or a day's travel, and so do nothing here. */
const IDLE = new RegExp(
  [
    "(?:without provoking|doesn't provoke|not provoke)(?: an| any)? (?:opportunity attacks?|attacks? of opportunity)",
    "no opp(?:ortunity)? attacks",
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
  if (word.includes("/")) return "limit";
  if (/\d/.test(word)) return /d\d/.test(word) ? "dice" : "bonus";
  return word.slice(0, 5).trim();
}

export function hasTerms(text: string): boolean {
  return termsIn(text).length > 0;
}

/** The terms, and the types and abilities that go with them. */
export function signatureOf(text: string): string[] {
  const telling = text.replace(IDLE, "");
  const details = DETAILS.filter(([, pattern]) => pattern.test(telling)).map(([word]) => word);
  return [...new Set([...termsIn(text), ...details, ...(OF_A_KIND.test(text) ? ["kind"] : [])])];
}
