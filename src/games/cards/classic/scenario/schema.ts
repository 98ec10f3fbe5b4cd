import { z } from "zod";
import { PLAYERS } from "../table/piles.js";
import type { CardMaker, CardSpec } from "./card-maker.js";
import { type CardScenario, type Decks, DEFAULTS } from "./scenario.js";
import { MOST_CARDS, DeckCheck } from "./deck-check.js";
import { effectsOf, NAME, needsOf, oneOffsOf } from "./terms.js";
import { amount, type CardVocabulary, powers } from "./vocabulary.js";

/** The schema of one kind of card. */
type KindSchema = z.ZodType<CardSpec> & z.core.$ZodTypeDiscriminable;

export type KindSchemas = readonly [KindSchema, ...KindSchema[]];

type Schema = z.ZodType<CardScenario>;

const TAGS = z
  .array(NAME)
  .max(10)
  .meta({ description: "Words by which other cards can ask for it.", aliases: ["tag"] });

const SETTINGS = {
  name: NAME.describe("The title of the game.").default(DEFAULTS.name),
  players: amount(2, PLAYERS.length, "How many seats, from 2 to 6.").default(DEFAULTS.players),
  rivals: z
    .enum(["sensible", "random"])
    .describe("How every seat but the first chooses: sensible or random.")
    .default(DEFAULTS.rivals),
  turnLimit: amount(
    1,
    1000,
    "Nobody wins if the game lasts this many turns; at most 1,000.",
  ).default(DEFAULTS.turnLimit),
};

const WITHOUT = z.array(NAME).max(MOST_CARDS).describe("Cards to take out of the deck, by name.");

/** `otherNames` are what other games call this kind. Its plural is read too. */
export function kind(word: string, fields: z.ZodRawShape, otherNames: string[] = []): KindSchema {
  const name = NAME.meta({ description: "No two cards share a name.", aliases: ["title"] });
  const spellings = [word, ...otherNames].flatMap((each) => [each, `${each}s`, `${each} card`]);
  const wordAliases = Object.fromEntries(spellings.map((spelling) => [spelling, word]));
  const hints = { description: "The kind of card.", aliases: ["type"], wordAliases };
  return z.strictObject({ name, kind: z.literal(word).meta(hints), ...fields });
}

export function classicKinds(words: CardVocabulary): KindSchemas {
  const action = oneOffsOf(words.oneOffs, "What it does, once.");
  return [
    kind("keeper", { tags: TAGS.optional(), effects: keeperEffects(words).optional() }),
    kind("goal", { needs: needsOf(words.needs, "Whoever has all of this wins.") }),
    kind("rule", { effects: ruleEffects(words) }, ["new rule"]),
    kind("action", { effects: action }),
  ];
}

function keeperEffects(words: CardVocabulary): z.ZodType {
  const all = { ...powers(words.oneOffs), ...words.keeperEffects };
  return effectsOf(all, "Its powers, for its owner.");
}

function ruleEffects(words: CardVocabulary): z.ZodType {
  const all = { ...words.ruleEffects, ...powers(words.oneOffs) };
  return effectsOf(all, "What it changes, for everyone.");
}

export function scenarioSchema(kinds: KindSchemas, decks: Decks, maker: CardMaker): Schema {
  return fieldsOf(kinds, Object.keys(decks)).superRefine((scenario, context) => {
    if (context.issues.length > 0) return;
    for (const { path, message } of new DeckCheck(scenario, decks, maker).problems())
      context.addIssue({ code: "custom", path: [...path], message });
  });
}

function fieldsOf(kinds: KindSchemas, decks: string[]): Schema {
  const about = `A built-in deck to add the cards to (${decks.join(", ")}), or none.`;
  const base = z
    .enum([DEFAULTS.base, ...decks])
    .describe(about)
    .default(DEFAULTS.base);
  const fields = { ...SETTINGS, base, without: WITHOUT.default([]), cards: listOf(kinds) };
  return z.strictObject(fields);
}

function listOf(kinds: KindSchemas): z.ZodType<CardSpec[]> {
  const card = z.discriminatedUnion("kind", kinds);
  const description = `Your own cards. The whole deck has at most ${MOST_CARDS}.`;
  return z.array(card).max(MOST_CARDS).describe(description).default([]);
}
