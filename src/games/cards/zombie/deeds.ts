import { listed } from "../../../text/words.js";
import type { Deck } from "../classic/cards/deck.js";
import { Selection } from "../classic/cards/selection.js";
import type { Deed } from "../classic/clauses/clause.js";
import { dealing } from "../classic/play/dealing.js";
import type { Game } from "../classic/play/game.js";
import { leaders } from "../classic/table/leaders.js";
import {
  cardBranch,
  discardingOne,
  forking,
  type Move,
  type Steps,
} from "../classic/table/move.js";
import { DISCARDS, type Player } from "../classic/table/places.js";
import type { Table } from "../classic/table/table.js";
import { bossAt } from "./boss.js";
import { creepersAmong, handingOver, zombieCardsOf, zombieCount } from "./creeper.js";

/** Gives one of your zombies to any rival. */
export class PassZombie implements Deed {
  readonly text: string = "move one of your zombies to a rival";

  move(table: Table, player: Player): Move {
    const takers = this.takers(table, player);
    const zombies = takers.length > 0 ? zombieCardsOf(table, player) : [];
    const options = zombies.map((card) => cardBranch(card, handingOver(card, takers)));
    return forking("give", "Which zombie do you move?", options);
  }

  protected takers(table: Table, player: Player): Player[] {
    return table.rivalsOf(player);
  }
}

/** The same, but only to a rival who has something that zombies want. */
export class LureZombie extends PassZombie {
  override readonly text: string;
  private readonly bait: Selection;

  constructor(private readonly names: readonly string[]) {
    super();
    this.text = `move one of your zombies to a rival who has ${listed(names, "or")}`;
    this.bait = new Selection(names);
  }

  objection(deck: Deck): string | undefined {
    return deck.lacking(this.names);
  }

  protected override takers(table: Table, player: Player): Player[] {
    return super.takers(table, player).filter((rival) => this.bait.ownedBy(table, rival) > 0);
  }
}

export class RaiseDead implements Deed {
  readonly text = "deal out all Creepers in the discards, starting with the next player";

  move(table: Table, player: Player): Move {
    return dealing(creepersAmong(table.cardsIn(DISCARDS)), table.leftOf(player));
  }
}

export class FeedZombies implements Deed {
  readonly text = "make whoever has most zombies discard a Keeper, and all who tie";

  move(table: Table, player: Player): Move {
    const victims = victimsAt(table, player).filter((each) => table.keepersOf(each).length > 0);
    if (victims.length === 0) return {};
    return { sequel: (game) => feed(game, victims), promise: victims.includes(player) ? -1 : 0.5 };
  }
}

/** The Boss is passed over, so the next largest holder pays. */
function victimsAt(table: Table, player: Player): Player[] {
  const boss = bossAt(table);
  const exposed = table.clockwiseFrom(player).filter((each) => each !== boss);
  const most = leaders(exposed, (each) => zombieCount(table, each));
  return most.filter((each) => zombieCount(table, each) > 0);
}

function* feed(game: Game, victims: readonly Player[]): Steps {
  for (const victim of victims) {
    const keepers = game.table.keepersOf(victim);
    yield* game.make(victim, discardingOne("Which Keeper do the zombies eat?", keepers));
  }
}
