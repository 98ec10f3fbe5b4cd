import { z } from "zod";
import { NAME, oneOffsOf, type WordSchemas } from "./terms.js";

/** The schemas of the words in a catalogue, sorted by where they may be written. */
export interface CardVocabulary {
  readonly needs: WordSchemas;
  readonly oneOffs: WordSchemas;
  readonly ruleEffects: WordSchemas;
  readonly keeperEffects: WordSchemas;
}

export const NAMES = z.array(NAME).min(1).max(10);

export function amount(least: number, most: number, about: string): z.ZodType<number> {
  return z.int().min(least).max(most).describe(about);
}

export function flag(about: string): z.ZodType<true> {
  return z.literal(true).describe(about);
}

/** Effects that a Rule gives to everyone and any other card to its owner. */
export function powers(oneOffs: WordSchemas): WordSchemas {
  return {
    extraDraws: amount(1, 10, "Draw this many more each turn."),
    extraPlays: amount(1, 10, "Play this many more each turn."),
    onYourTurn: oneOffsOf(oneOffs, "An Action's effects, as a free move once a turn."),
  };
}

export const CLASSIC_VOCABULARY = {
  needs: {
    cards: NAMES.describe("Have each of these in front of you.").meta({
      aliases: ["card", "have", "has"],
    }),
    some: z
      .strictObject({
        count: amount(1, 50, "How many."),
        of: NAMES.describe("Names or tags."),
      })
      .describe("Have at least so many cards with these names or tags."),
    keepers: amount(1, 50, "Have at least this many Keepers."),
    hand: amount(1, 50, "Hold at least this many cards.").meta({
      aliases: ["cardsInHand", "handSize"],
    }),
    nobodyHas: NAMES.describe("None of these is in front of anyone."),
  },
  oneOffs: {
    takeKeeper: flag("Take a rival's Keeper."),
    discardKeeper: flag("Discard anyone's Keeper."),
    swapKeepers: flag("Swap one of your Keepers for a rival's."),
    sellKeeper: amount(1, 10, "Discard one of your Keepers to draw this many."),
    redealKeepers: flag("Shuffle the Keepers in play and deal them out again."),
    repealRule: flag("Discard one Rule."),
    repealAllRules: flag("Discard every Rule."),
    discardGoals: flag("Discard every Goal in play."),
    takeCard: flag("Take a card, unseen, from a rival's hand."),
    swapHands: flag("Swap hands with a rival."),
    passHands: flag("Everyone passes their hand to the next player."),
    draw: amount(1, 10, "Draw this many."),
    everyoneDraws: amount(1, 10, "Everyone draws this many."),
    drawAndPlay: z
      .strictObject({
        draw: amount(1, 10, "How many are drawn."),
        play: amount(1, 10, "How many of them are played."),
      })
      .describe("Draw some, play some of those at once, and discard the rest."),
    replay: flag("Play an Action or a Rule from the discards."),
    extraTurn: flag("Take another turn after this one."),
  },
  ruleEffects: {
    draw: amount(1, 10, "Cards drawn each turn."),
    play: z
      .union([z.int().min(1).max(10), z.literal("all")], { error: "must be 1 to 10, or all" })
      .describe("Cards played each turn, or all."),
    handLimit: amount(0, 50, "Most cards in hand between your turns."),
    keeperLimit: amount(0, 50, "Most Keepers between your turns."),
    goals: amount(1, 4, "How many Goals can stand at once."),
    poorestDraws: amount(1, 10, "Extra draws for the one player with the fewest Keepers."),
    richestPlays: amount(1, 10, "Extra plays for the one player with the most Keepers."),
    keepersToWin: amount(1, 50, "Nobody wins with fewer Keepers than this."),
  },
  keeperEffects: {
    eats: NAME.describe("A name or tag. Such a card is discarded if it has the same owner."),
    wanders: flag("Moves to the next player whenever the Goal changes."),
  },
} satisfies CardVocabulary;
