// A card's `needs` and `effects` are a mapping. People also write them as a list, which becomes one.
import { z } from "zod";
import { listed } from "../../../../text/words.js";

/** For each word that may stand in such a mapping, the schema of its value. */
export type WordSchemas = Readonly<Record<string, z.ZodType>>;

type Mapping = Record<string, unknown>;
type Context = z.core.$RefinementCtx;

export const NAME = z.string().trim().min(1).max(60);

/** In a list, a bare name is a card to have: `[Milk, Cookies]`. */
export function needsOf(words: WordSchemas, description: string): z.ZodType {
  const card = NAME.transform((name) => ({ cards: [name] }));
  const list = z.array(z.union([card, mappingOf(words)]));
  const aliases = ["need", "requires", "requirements", "conditions"];
  return mappingOrList(words, list).meta({ description, aliases });
}

export function effectsOf(words: WordSchemas, description: string): z.ZodType {
  const aliases = ["effect", "powers", "abilities"];
  return mappingOrList(words, effectList(words)).meta({ description, aliases });
}

/** A list suggests an order, so it must give the one in which the effects are done. */
export function oneOffsOf(words: WordSchemas, description: string): z.ZodType {
  const list = effectList(words).superRefine((parts, context) => checkOrder(parts, words, context));
  return mappingOrList(words, list).meta({ description });
}

/** A bare word is an effect that takes no value: `[takeKeeper, { draw: 1 }]`. */
function effectList(words: WordSchemas): z.ZodType<Mapping[]> {
  const flags = Object.keys(words).filter((word) => words[word] instanceof z.ZodLiteral);
  const flag = z.enum(flags).transform((word) => ({ [word]: true }));
  return z.array(flags.length > 0 ? z.union([flag, mappingOf(words)]) : mappingOf(words));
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
    `these effects are always done in the order ${listed(done, "then")}; list them so`,
  );
}
