// Whom a move is for: how many an area catches, and what they must be.
import { CREATURE_TYPES, SIZES } from "../../language/words.js";
import { hasTerms } from "./terms.js";
import { found, numberOf, SELF, SIZE } from "./wording.js";

/** Each shape of area, and the feet that count as one target. */
const AREAS: readonly (readonly [string, number])[] = [
  [String.raw`(?<feet>\d+) feet cone`, 10],
  [String.raw`(?<feet>\d+) feet (?:long,? (?:and )?\d+ feet wide |long |by \d+ feet )?line`, 30],
  [String.raw`\bline\b[^.]{0,40}?(?<feet>\d+) feet long`, 30],
  [String.raw`(?<feet>\d+) feet (?:radius|cube|emanation|sphere|square|aura|burst)`, 5],
  [String.raw`\b(?:each|every|all|any|one or more)[a-z' -]{0,70}? within (?<feet>\d+) feet`, 5],
];
const COUNTED = String.raw`\b(?:up to|targets|chooses) (?<count>two|three|four|five|six|\d) (?!feet)`;
const MANY = /\b(?:each|every|all|any|creatures|enemies|targets? in|everyone|one or more)\b/;

const DESCRIPTION = /\b(?:casts?|turns?|throws?|strikes?|[a-z]+ (?:gas|breath|spores|mist))\b/g;
const PROVISO = /\b(?:if|unless|when|whenever)\b(?! (?:the target|it) can (?:see|hear))/;

const KIND = `(?:${CREATURE_TYPES.join("|")}|elf)`;
const KINDS = `(?:an? )?${KIND}s?(?:,? (?:or|and) (?:an? )?${KIND}s?)*`;
const STATE =
  "(?:prone|incapacitated|restrained|frightened|charmed|paralyzed|unconscious|poisoned)";

const kindsIn = (words = ""): string[] => words.match(new RegExp(KIND, "g")) ?? [];
const anyOf = (words: readonly string[]): string =>
  `(${words.map((one) => `target is ${one}`).join(" or ")})`;

/** The words that narrow a target, each with its test. */
const QUALIFIERS: readonly (readonly [string, (words: string) => string])[] = [
  [
    `${SIZE} or smaller`,
    (words) => `target size <= ${SIZES.findIndex((size) => words.startsWith(size)) + 1}`,
  ],
  [`(?:non-|other than |(?:isn't|is not) )${KINDS}`, (words) => `not ${anyOf(kindsIn(words))}`],
  ["\\bliving\\b", () => `not ${anyOf(["undead", "construct"])}`],
  [
    `willing creature, or a creature that is grappled by ${SELF}, incapacitated, or restrained`,
    () => anyOf(["grappled by me", "incapacitated", "restrained"]),
  ],
  [`not grappled(?: by (?:it|the \\w+))?`, () => "not (target is grappled by me)"],
  [
    `grappled(?: by (?:it|the \\w+))?|(?:it|the \\w+) is grappling`,
    () => "target is grappled by me",
  ],
  [
    `(?<=one |an? |each |is |has the )${STATE}(?: or ${STATE})*`,
    (words) => anyOf(words.split(" or ")),
  ],
  [`(?<=\\b(?:one|each|every|any|is an?) )${KINDS}`, (words) => anyOf(kindsIn(words))],
];

export interface Aim {
  readonly targets?: number;
  readonly only?: string;
}

/** Undefined where the words say more than that, or speak of many and give no area. */
export function aimOf(words: string): Aim | undefined {
  const [{ tests, rest }, targets] = [qualifiersIn(words), targetsIn(words)];
  const saysMore = hasTerms(rest.replace(DESCRIPTION, "")) || PROVISO.test(rest);
  if (saysMore || (MANY.test(words) && !targets)) return undefined;
  return { targets: targets === 1 ? undefined : targets, only: allOf(...tests) };
}

function qualifiersIn(words: string): { tests: string[]; rest: string } {
  const taken = { tests: [] as string[], rest: words };
  for (const [source, test] of QUALIFIERS) {
    const [qualifier] = new RegExp(source).exec(taken.rest) ?? [];
    if (qualifier) taken.tests.push(test(qualifier));
    taken.rest = taken.rest.replace(new RegExp(source), "");
  }
  return taken;
}

export function targetsIn(words: string): number | undefined {
  const count = found(COUNTED, words)?.count;
  if (count) return numberOf(count);
  const counts = AREAS.map(([shape, feet]) => Math.ceil(Number(found(shape, words)?.feet) / feet));
  const isOwnSpace = /\bin (?:its|the [a-z ]+'s) space/.test(words);
  return counts.find((caught) => caught > 0) ?? (isOwnSpace ? 1 : undefined);
}

export function allOf(...tests: (string | undefined)[]): string | undefined {
  const given = tests.filter((test) => test !== undefined);
  const bare =
    given.length === 1
      ? given.map((test) => test.replace(/^\(([^()]*)\)$/, "$1"))
      : given.map(grouped);
  return bare.join(" and ") || undefined;
}

function grouped(test: string): string {
  return / or /.test(test.replace(/\([^()]*\)/g, "")) ? `(${test})` : test;
}
