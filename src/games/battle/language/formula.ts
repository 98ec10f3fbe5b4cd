import { Dice } from "../../../engine/dice/dice.js";
import { Percentage } from "../../../engine/percentage.js";
import { entryOf } from "../../../engine/record.js";
import { refuse } from "../../../engine/refusal.js";
import { total } from "../../../engine/total.js";
import { parseExpression } from "../../../text/expression.js";
import { nearest, quoted } from "../../../text/spelling.js";
import type { Creature, Formula, Scene } from "../melee/creature.js";
import type { Pool } from "../melee/pool.js";
import { CREATURE_FIGURES, SCENE_FIGURES, STATES, SUBJECTS } from "./figures.js";
import type { Amount } from "./specs.js";
import { normalizeWord } from "./words.js";

type Reading = (who: Creature, scene: Scene) => number | boolean;

const MOST = 1e9;
const DICE = /^(\d*[dw][\d%]|\d+\.\.\d)/;
const HAS_WORDS = /[a-z]{3}|\bcr\b|[(*/]/i;
const DASHED = /^(\d+) *[-–] *(\d+)$/;
const SHARE_OF_HEALTH = /((?:\w+ )?)health *([<>=]+) *([\d.]+) *%/gi;
const IS = /^(?:(\w+) )?(?:is|has) (not )?(.+?)( by me)?$/;

export const ALWAYS: Formula = () => 1;

/** A whole number, rounded down. On a critical hit, `isDoubled` rolls each added die twice. */
export function amountOf(amount: Amount, isDoubled = false): Formula {
  if (typeof amount === "number") return () => amount;
  const exact = parseExpression(amount.replace(DASHED, asRange), (term, isSubtracted) =>
    termOf(term, isDoubled && !isSubtracted),
  );
  return (scene) => Math.max(-MOST, Math.min(MOST, Math.floor(exact(scene) + 1e-9) || 0));
}

/** For an amount that is never under 0. Plain dice keep their own notation and limits. */
export function rollOf(amount: Amount): Formula {
  if (typeof amount === "string" && !HAS_WORDS.test(amount)) return diceTerm(Dice.parse(amount));
  const signed = amountOf(amount);
  return (scene) => Math.max(0, signed(scene));
}

/** Anything but 0 is true. */
export function testOf(test: string | undefined): Formula {
  if (test === undefined) return ALWAYS;
  return parseExpression(test.replace(SHARE_OF_HEALTH, inHundredths), (term) =>
    termOf(term, false),
  );
}

/** For a number that is needed before any fight, such as the size of a pool. */
export function constantOf(amount: Amount): number {
  const unknown = (term: string): never => refuse(`${quoted(term)} is not known before the fight`);
  return Math.floor(parseExpression(String(amount), unknown)(undefined) + 1e-9);
}

/** A rough mean, which counts every figure as 1. */
export function typicalOf(amount: Amount): number {
  if (!HAS_WORDS.test(String(amount))) return meanOf(Dice.parse(String(amount)));
  const mean = (term: string): number => (DICE.test(term) ? meanOf(Dice.parse(term)) : 1);
  return parseExpression(String(amount), (term) => () => mean(term))(undefined);
}

/** The words after each `is`, which only the whole scenario can check. */
export function statesIn(test: string): string[] {
  const terms = test.toLowerCase().split(/[()]|\b(?:and|or)\b/);
  return terms.flatMap((term) => IS.exec(term.trim().replace(/^not /, ""))?.[3] ?? []);
}

/** The names before each `left`. */
export function poolsIn(test: string): string[] {
  const terms = test.toLowerCase().split(/[-+*/<>=(),]|\b(?:and|or|not)\b/);
  return terms.flatMap(
    (term) => /^(?:(?:self|target|giver|ally) )?(.+) left$/.exec(term.trim())?.[1] ?? [],
  );
}

function asRange(text: string, from: string, to: string): string {
  return Number(from) < Number(to) ? `${from}..${to}` : text;
}

function meanOf({ terms, bonus }: Dice): number {
  return (
    bonus +
    total(terms, ({ sign, kept, sides, offset }) => sign * (offset + (kept * (sides + 1)) / 2))
  );
}

function inHundredths(_: string, before: string, sign: string, share: string): string {
  const subject = entryOf(SUBJECTS, before.trim().toLowerCase()) ? before : "";
  return `${before}health * 100 ${sign} ${subject}full * ${share}`;
}

function termOf(term: string, isDoubled: boolean): Formula {
  if (DICE.test(term)) return diceTerm(isDoubled ? Dice.parse(term).doubled() : Dice.parse(term));
  if (term.startsWith("chance ")) return chanceOf(Percentage.parse(term.slice("chance ".length)));
  const [, subject = "self", not, state, byMe] = IS.exec(term) ?? [];
  if (state === undefined) return figureOf(term);
  const holds = stateOf(subject, normalizeWord(state), byMe !== undefined);
  return not ? (scene) => 1 - holds(scene) : holds;
}

function diceTerm(dice: Dice): Formula {
  return ({ fight }) => dice.roll(fight.random);
}

function chanceOf(chance: Percentage): Formula {
  return ({ fight }) => Number(chance.happens(fight.random));
}

function stateOf(subject: string, word: string, isByMe: boolean): Formula {
  if (subject === "blow") return ({ landing }) => Number(landing.answersTo(word));
  if (isByMe) return about(subject, (who, { actor }) => bears(who, word, actor));
  return about(subject, entryOf(STATES, word)?.read ?? ((who) => who.is(word)));
}

function figureOf(term: string): Formula {
  const general = entryOf(SCENE_FIGURES, term);
  if (general) return (scene) => Number(general.read(scene.landing, scene));
  const [first = "", ...rest] = term.split(" ");
  const hasSubject = entryOf(SUBJECTS, first) && !entryOf(CREATURE_FIGURES, term);
  return hasSubject ? about(first, readingOf(rest.join(" "))) : about("self", readingOf(term));
}

function readingOf(words: string): Reading {
  const [, name = "", kind] = /^(.+) (left|by me)$/.exec(words) ?? [];
  const word = normalizeWord(name);
  if (kind === "left" && word !== "health") return (who) => leftIn(who.pool(word));
  if (kind === "by me") return (who, scene) => bearersOf(word, who, scene);
  const known = [...Object.keys(CREATURE_FIGURES), ...Object.keys(SCENE_FIGURES)];
  return entryOf(CREATURE_FIGURES, words)?.read ?? unknownWord(words, known);
}

function leftIn(pool?: Pool): number {
  return pool?.left ?? 0;
}

function about(subject: string, read: Reading): Formula {
  const who =
    entryOf(SUBJECTS, subject) ?? unknownWord(subject, [...Object.keys(SUBJECTS), "blow"]);
  return (scene) => Number(read(who(scene), scene));
}

function bears({ statuses }: Creature, word: string, from: Creature): boolean {
  return statuses.some(({ kind, giver }) => giver === from && kind.names.has(word));
}

function bearersOf(word: string, giver: Creature, { fight }: Scene): number {
  const everyone = [...fight.alliesOf(giver).standing, ...fight.opponentsOf(giver).standing];
  return everyone.filter((other) => bears(other, word, giver)).length;
}

function unknownWord(word: string, known: readonly string[]): never {
  if (/%$/.test(word)) refuse(`${quoted(word)} needs "chance" before it, or "health <"`);
  return refuse(`${quoted(word)} is no word of a formula; the nearest is ${nearest(word, known)}`);
}
