// One spelling for what stat blocks write in many ways, and the parts that patterns share.
import { ABILITIES, CONDITIONS, DAMAGE_TYPES, normalizeWord, SIZES } from "../../language/words.js";
import { meantBy, type Rewrite, rewritten } from "../spelling.js";
import { meanOf } from "./worth.js";

export const NUMBERS = "no one two three four five six seven eight nine ten".split(" ");
const LONG_ABILITY = new RegExp(`\\b(?:${ABILITIES.join("|")})\\b`, "g");
const ROLL = String.raw`\d{1,3}d\d{1,3}(?:[+-]\d{1,3}(?:d\d{1,3})?){0,6}`;
const WITH_MEAN = new RegExp(String.raw`(?<![+-])\b(\d+) ?\((${ROLL})\)|(${ROLL}) \((\d+)\)`, "g");

const IN_BRACKETS = new RegExp(String.raw`\((${ROLL})\)`, "g");

export const AMOUNT = String.raw`(?:${ROLL}|\d{1,4})`;
export const TYPE = `(?:${DAMAGE_TYPES.join("|")})`;
export const ABILITY = "(?:str|dex|con|int|wis|cha)";
export const SIZE = `(?:${SIZES.join("|")})`;
export const CONDITION = `(?:${CONDITIONS.join("|")})`;
export const PART = `${AMOUNT} (?:(?:magical )?${TYPE}(?: or ${TYPE})?(?: damage)?|damage)`;
export const DAMAGE = `${PART}(?:,? (?:plus|and|[+]) (?:an (?:extra|additional) )?${PART})*`;
/** A letter of some words that need not be read, which hold no roll and no DC. */
export const ASIDE = String.raw`(?:(?!\dd\d|dc \d)[^.])`;
/** The monster, by whatever name. */
export const SELF = String.raw`(?:(?:the )?(?!(?:the )?(?:target|creature)\b)[a-z'-]+(?: [a-z'-]+){0,2}?)`;
export const VICTIM = String.raw`(?:(?:the|an?|that|each) (?:[a-z]+ed )?(?:target|creature)|target|it|they)`;
export const WHO = `(?:${VICTIM} )?(?:also )?`;

const SPELLINGS: readonly Rewrite[] = [
  [/\b(\d+)(?: ?-? ?(?:ft\b\.?|foot\b|feet\b)|'(?!s))(?:-(?=[a-z]))? ?/g, "$1 feet "],
  [/(?<![a-z\d])d(?=\d)/g, "1d"],
  [/(?<=\dd\d+(?: ?[+-] ?\d+)?) ?([+-]) ?(?=\d)(?!\d+(?:d\d+)? [a-z]+ damage, )/g, "$1"],
  [/([:,] |^)\+ (?=\d)/g, "$1+"],
  [/\bsaving throw|\bsaving trow/g, "save"],
  [/\bdc:? ?(?=\d)/g, "dc "],
  [/\bdmg\b/g, "damage"],
  [/^(\+\d+) \((\d+d\d+(?:[+-]\d+)?)\)$/, "$1 to hit, $2 damage"],
  [/\badv\b\.?/g, "advantage"],
  [/\buntil (?=start|end)/g, "until the "],
  [/\b(?:hp|hit points?) max\b|\bmax(?:imum)? (?:hp|hit points)\b/g, "hit point maximum"],
  [/\bhp\b|\bhitpoints\b/g, "hit points"],
  [/\bcannot\b|\bcan not\b|\bcant\b/g, "can't"],
  [/\bparalysed\b/g, "paralyzed"],
  [/\b(?:his|her|their)\b/g, "its"],
  [/\b(?:he|she)\b/g, "it"],
  [/(?<=\b(?:with|of|until|uses?) )it's\b/g, "its"],
  [/\buntil its next turn/g, "until the start of its next turn"],
  [/\bbludg\b\.?/g, "bludgeoning"],
  [/(?<=\d )(pierc|slash)e?\b/g, "$1ing"],
  [/(?<=\d )mins?\b/g, "minute"],
  [/ +(?=[,.;]|$)/g, ""],
];

const VOCABULARY = [
  ...DAMAGE_TYPES,
  ...CONDITIONS,
  ...ABILITIES,
  ..."damage success successful succeed saving advantage creature target attack".split(" "),
];

export function normalized(text: string): string {
  const flat = text.replace(/\s+/g, " ").replace(/\bft\. (?=[A-Z])/g, "ft.. ");
  const lower = flat.toLowerCase().trim();
  const spelled = lower.replace(/[a-z]{5,}/g, (word) => meantBy(word, VOCABULARY) ?? word);
  const short = rewritten(spelled, SPELLINGS).replace(LONG_ABILITY, normalizeWord);
  return short.replace(WITH_MEAN, diceOf).replace(IN_BRACKETS, "$1");
}

/** Where the mean is far from the dice, one is a slip, and the words stay to be refused. */
function diceOf(words: string, ...[mean, dice, bare, after]: (string | undefined)[]): string {
  const [roll, written] = [dice ?? bare ?? "", Number(mean ?? after)];
  return Math.abs(meanOf(roll) - written) <= 2 + written / 8 ? roll : words.replace("(", "or (");
}

/** A phrase of `DAMAGE` in the language of rules. Of two types, the first is taken. */
export function damageIn(phrase: string): string {
  const parts = [...phrase.matchAll(new RegExp(`(${AMOUNT}) ((?:magical )?${TYPE})?`, "g"))];
  return parts.map(([, dice, type = ""]) => `${dice} ${type}`.trim()).join(" + ");
}

export function numberOf(word = "one"): number {
  const counts: Record<string, number> = { a: 1, an: 1, once: 1, twice: 2, thrice: 3 };
  return counts[word] ?? (/^\d/.test(word) ? Number(word) : NUMBERS.indexOf(word));
}

export type Groups = Readonly<Record<string, string | undefined>>;

/** The named groups of the first match, if there is one. */
export function found(source: string, text: string): Groups | undefined {
  const match = new RegExp(source).exec(text);
  return match ? { ...match.groups } : undefined;
}
