import { listed } from "../../../text/words.js";
import { unknownWord } from "../classic/cards/deck.js";
import { WordSet } from "../classic/cards/word-set.js";
import { redeal } from "../classic/clauses/table-effects.js";
import type { Card, CardGame, Move, OneOffEffect, Steps, Table } from "../classic/model.js";
import { dealing } from "../classic/play/drawing.js";
import type { Makers } from "../classic/scenario/card-maker.js";
import { leaders } from "../classic/table/leaders.js";
import { discardingOne, FORCED, forking } from "../classic/table/move.js";
import { type CardPlayer, DISCARDS } from "../classic/table/piles.js";
import { bossAt } from "./boss.js";
import { creepersAmong, handingOver, zombieCardsOf, zombieCount } from "./creeper.js";
import { KILL_CREEPER } from "./killing.js";

export const ZOMBIE_ONE_OFFS = {
  killCreeper: () => KILL_CREEPER,
  passZombie: () => passZombie("a rival", (table, player) => table.rivalsOf(player)),
  lureZombie: (words: string[]) => {
    const bait = new WordSet(words);
    const luring = passZombie(`a rival who has ${listed(words, "or")}`, (table, player) =>
      table.rivalsOf(player).filter((rival) => table.countOwned(rival, bait) > 0),
    );
    return { ...luring, objection: (deck) => unknownWord(deck, words) };
  },
  raiseDead: () => ({
    text: "deal out all Creepers in the discards, starting with the next player",
    move(table, player) {
      const order = table.clockwiseFrom(table.leftOf(player));
      return { followUp: dealing(creepersAmong(table.cardsIn(DISCARDS)), order) };
    },
    whyIdle: () => "the discards hold no Creeper",
  }),
  redealAll: () => redeal("Keepers and Creepers", () => true),
  feedZombies: () => FEED_ZOMBIES,
} satisfies Makers<OneOffEffect>;

type Takers = (table: Table, player: CardPlayer) => readonly CardPlayer[];

function passZombie(whom: string, takersAt: Takers): OneOffEffect {
  return {
    text: `move one of your zombies to ${whom}`,
    move: (table, player) => givingOne(zombieCardsOf(table, player), takersAt(table, player)),
    whyIdle(table, player) {
      const hasTaker = takersAt(table, player).length > 0;
      return hasTaker ? "there is no zombie to give away" : "no rival has what zombies want";
    },
  };
}

function givingOne(zombies: readonly Card[], takers: readonly CardPlayer[]): Move {
  const movable = takers.length > 0 ? zombies : [];
  const options = movable.map((card) => card.branch(handingOver(card, takers)));
  return forking("give", "Which zombie do you move?", options);
}

const FEED_ZOMBIES: OneOffEffect = {
  text: "make whoever has most zombies discard a Keeper, and all who tie",
  move(table, player) {
    const victims = victimsAt(table, player).filter((each) => table.keeperCount(each) > 0);
    if (victims.length === 0) return {};
    const estimate = victims.includes(player) ? -1 : 0.5;
    return { followUp: (game) => feed(game, table, victims), estimate };
  },
  whyIdle(table, player) {
    const exception = bossAt(table) ? "apart from the Boss, " : "";
    if (victimsAt(table, player).length === 0) return `${exception}nobody has a zombie`;
    return `${exception}whoever has most zombies has no Keeper`;
  },
};

/** The players with the most zombies, not counting the Boss. */
function victimsAt(table: Table, player: CardPlayer): CardPlayer[] {
  const boss = bossAt(table);
  const exposed = table.clockwiseFrom(player).filter((each) => each !== boss);
  const most = leaders(exposed, (each) => zombieCount(table, each));
  return most.filter((each) => zombieCount(table, each) > 0);
}

function* feed(game: CardGame, table: Table, victims: readonly CardPlayer[]): Steps {
  for (const victim of victims) {
    const keepers = table.keepersOf(victim);
    yield* game.make(victim, discardingOne(FORCED, "Which Keeper do the zombies eat?", keepers));
  }
}
