import { z } from "zod";
import { classicKinds, kind, type KindSchemas } from "../../classic/scenario/schema.js";
import { effectsOf, needsOf } from "../../classic/scenario/terms.js";
import {
  amount,
  CLASSIC_VOCABULARY,
  flag,
  NAMES,
  type CardVocabulary,
} from "../../classic/scenario/vocabulary.js";

const allowsZombies = flag("Zombies do not keep you from winning.");

const VOCABULARY = {
  needs: {
    ...CLASSIC_VOCABULARY.needs,
    zombies: amount(1, 100, "Have at least this many zombies, counting figures."),
    noZombies: flag("Have no zombies."),
    zombieCardsInPlay: amount(
      1,
      100,
      "At least this many zombie Creepers are in play, counting cards.",
    ),
    everyoneHasZombie: flag("Every player has a zombie."),
  },
  oneOffs: {
    ...CLASSIC_VOCABULARY.oneOffs,
    killCreeper: flag("Kill any one Creeper."),
    passZombie: flag("Move one of your zombies to a rival."),
    lureZombie: NAMES.describe("Move one of your zombies to a rival who has one of these."),
    raiseDead: flag("Deal out the Creepers in the discards."),
    redealAll: flag("Shuffle the Keepers and Creepers in play and deal them out again."),
    feedZombies: flag("Whoever has most zombies discards a Keeper."),
  },
  ruleEffects: {
    ...CLASSIC_VOCABULARY.ruleEffects,
    allowsZombies,
    boss: flag("Whoever has most zombies is Boss. One card in a deck."),
  },
  keeperEffects: {
    ...CLASSIC_VOCABULARY.keeperEffects,
    allowsZombies,
    repelsZombies: flag("Your zombies move at once to players of your choice. One card in a deck."),
  },
} satisfies CardVocabulary;

const CREEPER_EFFECTS = {
  ...CLASSIC_VOCABULARY.keeperEffects,
  barsWin: z
    .enum(["always", "unless-allowed"])
    .describe("Its owner cannot win: always, or unless-allowed."),
  whenKilled: z
    .enum(["draw-pile", "pass-right"])
    .describe("Where it goes when killed: draw-pile or pass-right."),
};

export const ZOMBIE_KINDS: KindSchemas = [
  ...classicKinds(VOCABULARY),
  kind(
    "creeper",
    {
      zombies: amount(0, 20, "How many zombies it shows.").default(1),
      effects: effectsOf(CREEPER_EFFECTS, "Its instructions, for its owner.").optional(),
    },
    ["zombie"],
  ),
  kind("ungoal", {
    needs: needsOf(VOCABULARY.needs, "When anyone has all of this, everyone loses."),
  }),
];
