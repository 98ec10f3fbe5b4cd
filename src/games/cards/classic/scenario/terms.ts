// A card's `needs` and `effects` are mappings. A list is accepted too, and converted to a mapping.
import { z } from "zod";
import { advice, normalizeKey, quoted } from "../../../../text/spelling.js";

/** For each word that may stand in such a mapping, the schema of its value. */
export type WordSchemas = Readonly<Record<string, z.ZodType>>;

type Mapping = Record<string, unknown>;
type Context = z.core.$RefinementCtx;

export const NAME = z.string().trim().min(1).max(60);

const WORD_AND_VALUE = /^(.+?):? (\d+|all)$/i;

/** In a list, a bare name is a card to have: `[Milk, Cookies]`. */
export function needsOf(words: WordSchemas, description: string): z.ZodType {
  const need = NAME.transform((text) => flagIn(text, words) ?? { cards: [text] });
  const list = z.array(z.union([need, mappingOf(words)]));
  const aliases = ["need", "requires", "requirements", "conditions"];
  return mappingOrList(words, list).meta({ description, aliases });
}

export function effectsOf(words: WordSchemas, description: string): z.ZodType {
  return mappingOrList(words, effectList(words)).meta({
    description,
    aliases: ["effect", "powers"],
  });
}

/** A list implies an order, so it must match the order in which the effects are really done. */
export function oneOffsOf(words: WordSchemas, description: string): z.ZodType {
  const list = effectList(words).superRefine((parts, context) => checkOrder(parts, words, context));
  return mappingOrList(words, list).meta({ description });
}

/** In a list, an effect may be plain words: `[take keeper, draw 1]`. */
function effectList(words: WordSchemas): z.ZodType<Mapping[]> {
  const effect = NAME.transform((text, context) => effectIn(text, words, context));
  return z.array(z.union([effect, mappingOf(words)]));
}

function effectIn(text: string, words: WordSchemas, context: Context): Mapping {
  const [, written = text, value] = WORD_AND_VALUE.exec(text) ?? [];
  const word = wordIn(written, words);
  if (word) return { [word]: value === undefined || valueIn(value) };
  context.addIssue(`there is no effect ${quoted(written)}; ${advice(written, Object.keys(words))}`);
  return {};
}

function valueIn(text: string): number | string {
  return /\d/.test(text) ? Number(text) : text.toLowerCase();
}

function flagIn(text: string, words: WordSchemas): Mapping | undefined {
  const word = wordIn(text, words);
  return word && words[word] instanceof z.ZodLiteral ? { [word]: true } : undefined;
}

function wordIn(text: string, words: WordSchemas): string | undefined {
  return Object.keys(words).find((word) => normalizeKey(word) === normalizeKey(text));
}

function mappingOrList(words: WordSchemas, list: z.ZodType<Mapping[]>): z.ZodType {
  const error = `needs at least one of: ${Object.keys(words).join(", ")}`;
  const whole = mappingOf(words).refine((given) => Object.keys(given).length > 0, { error });
  return z.union([mappingOf(words), list.transform(merged)]).pipe(whole);
}

function mappingOf(words: WordSchemas): z.ZodType<Mapping, Mapping> {
  return z.strictObject(words).partial();
}

/** Two lists of names are joined. Any other word may come only once. */
function merged(parts: readonly Mapping[], context: Context): Mapping {
  const whole: Mapping = {};
  for (const [word, value] of parts.flatMap((part) => Object.entries(part))) {
    const earlier = whole[word];
    if (earlier !== undefined && !Array.isArray(earlier)) context.addIssue(`gives ${word} twice`);
    whole[word] = Array.isArray(earlier) ? earlier.concat(value) : value;
  }
  return whole;
}

function checkOrder(parts: readonly Mapping[], words: WordSchemas, context: Context): void {
  const given = [...new Set(parts.flatMap((part) => Object.keys(part)))];
  const done = Object.keys(words).filter((word) => given.includes(word));
  if (String(given) === String(done)) return;
  context.addIssue(
    `these effects are always done in the order ${done.join(", then ")}; list them so`,
  );
}
