import { listed } from "../../../text/words.js";
import { unknownWord } from "../classic/cards/deck.js";
import { WordSet } from "../classic/cards/word-set.js";
import type { CardGame, Deck, Move, OneOffEffect, Steps, Table } from "../classic/model.js";
import { dealing } from "../classic/play/dealing.js";
import { leaders } from "../classic/table/leaders.js";
import { discardingOne, FORCED, forking } from "../classic/table/move.js";
import { type CardPlayer, DISCARDS } from "../classic/table/piles.js";
import { bossAt } from "./boss.js";
import { creepersAmong, handingOver, zombieCardsOf, zombieCount } from "./creeper.js";

/** Gives one of your zombies to any rival. */
export class PassZombie implements OneOffEffect {
  readonly text: string = "move one of your zombies to a rival";

  move(table: Table, player: CardPlayer): Move {
    const takers = this.takers(table, player);
    const zombies = takers.length > 0 ? zombieCardsOf(table, player) : [];
    const options = zombies.map((card) => card.branch(handingOver(card, takers)));
    return forking("give", "Which zombie do you move?", options);
  }

  whyIdle(table: Table, player: CardPlayer): string {
    const hasTaker = this.takers(table, player).length > 0;
    return hasTaker ? "there is no zombie to give away" : "no rival has what zombies want";
  }

  protected takers(table: Table, player: CardPlayer): readonly CardPlayer[] {
    return table.rivalsOf(player);
  }
}

/** The same, but only to a rival who has something that zombies want. */
export class LureZombie extends PassZombie {
  override readonly text: string;
  private readonly bait: WordSet;

  constructor(private readonly words: readonly string[]) {
    super();
    this.text = `move one of your zombies to a rival who has ${listed(words, "or")}`;
    this.bait = new WordSet(words);
  }

  objection(deck: Deck): string | undefined {
    return unknownWord(deck, this.words);
  }

  protected override takers(table: Table, player: CardPlayer): CardPlayer[] {
    return super.takers(table, player).filter((rival) => table.countOwned(rival, this.bait) > 0);
  }
}

export class RaiseDead implements OneOffEffect {
  readonly text = "deal out all Creepers in the discards, starting with the next player";

  move(table: Table, player: CardPlayer): Move {
    const order = table.clockwiseFrom(table.leftOf(player));
    return { followUp: dealing(creepersAmong(table.cardsIn(DISCARDS)), order) };
  }

  whyIdle(): string {
    return "the discards hold no Creeper";
  }
}

export class FeedZombies implements OneOffEffect {
  readonly text = "make whoever has most zombies discard a Keeper, and all who tie";

  move(table: Table, player: CardPlayer): Move {
    const victims = victimsAt(table, player).filter((each) => table.keeperCount(each) > 0);
    if (victims.length === 0) return {};
    const estimate = victims.includes(player) ? -1 : 0.5;
    return { followUp: (game) => feed(game, table, victims), estimate };
  }

  whyIdle(table: Table, player: CardPlayer): string {
    const exception = bossAt(table) ? "apart from the Boss, " : "";
    if (victimsAt(table, player).length === 0) return `${exception}nobody has a zombie`;
    return `${exception}whoever has most zombies has no Keeper`;
  }
}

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
