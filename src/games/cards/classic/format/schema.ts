import { z } from "zod";
import { PLAYERS } from "../table/places.js";
import type { CardMaker } from "./card-maker.js";
import { type CardScenario, type Decks, DEFAULTS } from "./scenario.js";
import { MOST_CARDS, SenseCheck } from "./sense.js";
import { amount, NAME, powers, someOf, type Vocabulary } from "./vocabulary.js";

/** The schema of one kind of card. */
export type Kind = z.ZodObject;

type Schema = z.ZodType<CardScenario>;

const TAGS = z.array(NAME).max(10).describe("Words by which other cards can ask for it.");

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

export function kind(word: string, fields: z.ZodRawShape): Kind {
  const name = NAME.describe("No two cards share a name.");
  return z.strictObject({ name, kind: z.literal(word).describe("The kind of card."), ...fields });
}

export function classicKinds({ needs, deeds, ruleEffects, keeperEffects }: Vocabulary): Kind[] {
  const ofKeeper = someOf({ ...powers(deeds), ...keeperEffects }, "Its powers, for its owner.");
  const ofRule = someOf({ ...ruleEffects, ...powers(deeds) }, "What it changes, for everyone.");
  return [
    kind("keeper", { tags: TAGS.optional(), effects: ofKeeper.optional() }),
    kind("goal", { needs: someOf(needs, "Whoever has all of this wins.") }),
    kind("rule", { effects: ofRule }),
    kind("action", { effects: someOf(deeds, "What it does, once.") }),
  ];
}

export function scenarioSchema(kinds: Kind[], decks: Decks, maker: CardMaker): Schema {
  return fieldsOf(kinds, Object.keys(decks)).superRefine((scenario, context) => {
    if (context.issues.length > 0) return;
    for (const problem of new SenseCheck(scenario, decks, maker).problems())
      context.addIssue({ code: "custom", ...problem });
  });
}

function fieldsOf(kinds: Kind[], decks: string[]): Schema {
  const about = `A built-in deck to add the cards to (${decks.join(", ")}), or none.`;
  const base = z
    .enum([DEFAULTS.base, ...decks])
    .describe(about)
    .default(DEFAULTS.base);
  const fields = { ...SETTINGS, base, without: WITHOUT.default([]), cards: listOf(kinds) };
  return z.strictObject(fields) as unknown as Schema;
}

function listOf(kinds: Kind[]): z.ZodType {
  const card = z.discriminatedUnion("kind", kinds as [Kind]);
  const about = `Your own cards. The whole deck has at most ${MOST_CARDS}.`;
  return z.array(card).max(MOST_CARDS).describe(about).default([]);
}
