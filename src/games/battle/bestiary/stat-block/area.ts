import type { StepSpec } from "../../scenario/scenario.js";
import { listedDamage, listedSave, textAgrees } from "./damage.js";
import { bareName, type MonsterMove, mostDamaging, partsOf } from "./move.js";
import { MUST_SAVE, SAVED_DAMAGE, savedDamage } from "./riders.js";
import type { StatBlockFeature, StatBlockFigures } from "./schema.js";
import { pattern, Wording } from "./wording.js";

/** A pattern for each shape of area, and the number of feet that counts as one target. */
const AREAS: readonly (readonly [RegExp, number])[] = [
  [/\b(\d+)[- ](?:foot|ft\.)[- ]cone/i, 10],
  [/\b(\d+)[- ](?:foot|ft\.)[- ]line/i, 30],
  [/\bline\b[^.]{0,40}?(\d+) (?:feet|ft\.) long/i, 30],
  [/\b(\d+)[- ](?:foot|ft\.)[- ](?:radius|cube)/i, 5],
  [/each [a-z -]{0,20}creature [a-z ]{0,20}within (\d+) (?:feet|ft\.)/i, 5],
];

const BLAST = pattern(`^.*?${MUST_SAVE}${SAVED_DAMAGE}`);
const HALF_ON_SUCCESS = /if the saving throw is successful, the target takes half the \w+ damage/i;
const LINGERS = /at the start of each/i;

/** One effect of a feature, which may offer several, as a dragon's breaths do. */
interface Blast extends StatBlockFigures {
  readonly desc: string;
}

/**
 * Reads an area attack with a saving throw. If there are several effects, takes the most damaging.
 */
export function areaOf(feature: StatBlockFeature): MonsterMove | undefined {
  const blasts = blastsOf(feature);
  const moves = blasts.flatMap((blast) => moveOf(blast, feature) ?? []);
  const best = mostDamaging(moves, ({ step }) => [step]);
  const others = blasts.map(({ name }) => bareName(name)).filter((name) => name !== best?.name);
  return best && { ...best, leftOut: [...best.leftOut, ...others] };
}

function blastsOf(feature: StatBlockFeature): Blast[] {
  const { options, desc } = feature;
  const paragraphOf = (name: string): string =>
    desc.split("\n").find((line) => line.trim().startsWith(name)) ?? "";
  const offered = options?.from.options ?? [];
  const blasts = offered.map((option) => ({ ...option, desc: paragraphOf(option.name) }));
  return blasts.length > 0 ? blasts : [feature];
}

function moveOf(blast: Blast, feature: StatBlockFeature): MonsterMove | undefined {
  const wording = new Wording(blast.desc);
  const step = writtenStep(blast, wording) ?? listedStep(blast);
  if (!step) return undefined;
  const leftOut = partsOf(blast, wording.topics());
  const targets = targetsOf(blast.desc || feature.desc);
  return { name: bareName(blast.name), step: { ...step, targets }, features: [feature], leftOut };
}

function writtenStep(blast: Blast, wording: Wording): StepSpec | undefined {
  const phrase = textAgrees(blast.desc, blast) ? wording.take(BLAST) : undefined;
  if (!phrase) return undefined;
  const step = savedDamage(phrase);
  return wording.take(HALF_ON_SUCCESS) ? { ...step, save: { ...step.save, half: true } } : step;
}

/** The figures do not separate immediate damage from damage on later turns, which is not played. */
function listedStep(blast: Blast): StepSpec | undefined {
  const damage = LINGERS.test(blast.desc) ? undefined : listedDamage(blast);
  return damage && blast.dc && { ...damage, save: listedSave(blast.dc) };
}

function targetsOf(text: string): number | undefined {
  const counts = AREAS.map(([shape, feet]) => Math.ceil(Number(shape.exec(text)?.[1]) / feet));
  const count = counts.find((found) => found > 0);
  return count === 1 ? undefined : count;
}
