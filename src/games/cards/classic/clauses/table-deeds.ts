import { counted } from "../../../../text/words.js";
import type { Card } from "../cards/card.js";
import { changingGoals } from "../cards/goal.js";
import { dealing } from "../play/dealing.js";
import { draw } from "../play/drawing.js";
import {
  type Branch,
  cardBranch,
  discarding,
  discardingOne,
  forking,
  type Move,
  ownedBranch,
  sending,
} from "../table/move.js";
import { DISCARDS, GOALS, type Player, RULES } from "../table/places.js";
import type { Table } from "../table/table.js";
import type { Deed } from "./clause.js";
import { CARD_WORTH } from "./hand-deeds.js";

export class TakeKeeper implements Deed {
  readonly text = "take a rival's Keeper";

  move(table: Table, player: Player): Move {
    const take = (card: Card): Move => ({ shifts: [{ card, to: player.front }] });
    const options = keeperBranches(table, table.rivalsOf(player), take);
    return forking("take", "Which Keeper do you take?", options);
  }
}

export class DiscardKeeper implements Deed {
  readonly text = "discard anyone's Keeper";

  move(table: Table): Move {
    const options = keeperBranches(table, table.players, (card) => discarding([card]));
    return forking("discard", "Which Keeper is discarded?", options);
  }
}

export class SwapKeepers implements Deed {
  readonly text = "swap one of your Keepers for a rival's";

  move(table: Table, player: Player): Move {
    const mine = table.keepersOf(player);
    const rivals = mine.length > 0 ? table.rivalsOf(player) : [];
    const options = keeperBranches(table, rivals, (card, owner) => ({
      shifts: [{ card, to: player.front }],
      ...givingOne(mine, owner),
    }));
    return forking("take", "Which Keeper do you want?", options);
  }
}

export class SellKeeper implements Deed {
  readonly text: string;

  constructor(private readonly price: number) {
    this.text = `discard one of your Keepers to draw ${counted(price, "card")}`;
  }

  move(table: Table, player: Player): Move {
    const options = table
      .keepersOf(player)
      .map((card) => cardBranch(card, this.sale(card, player)));
    return forking("discard", "Which Keeper do you sell?", options);
  }

  private sale(card: Card, player: Player): Move {
    const promise = this.price * CARD_WORTH;
    return { ...discarding([card]), sequel: (game) => draw(game, player, this.price), promise };
  }
}

/** Gathers up cards from in front of everyone, and deals them out again. */
export class Redeal implements Deed {
  readonly text: string;

  constructor(
    what: string,
    private readonly isGathered: (card: Card) => boolean,
  ) {
    this.text = `shuffle all ${what} in play and deal them out again, starting with yourself`;
  }

  move(table: Table, player: Player): Move {
    const inPlay = table.players.flatMap(({ front }) => table.cardsIn(front));
    const cards = inPlay.filter(this.isGathered);
    const fairShare = inPlay.length / table.players.length;
    return { ...dealing(cards, player), promise: fairShare - table.cardsIn(player.front).length };
  }
}

export class RepealRule implements Deed {
  readonly text = "discard one Rule";

  move(table: Table): Move {
    return discardingOne("Which Rule is discarded?", table.cardsIn(RULES));
  }
}

export class RepealAllRules implements Deed {
  readonly text = "discard every Rule";

  move(table: Table): Move {
    return discarding(table.cardsIn(RULES));
  }
}

export class DiscardGoals implements Deed {
  readonly text = "discard every Goal in play";

  move(table: Table): Move {
    const goals = table.cardsIn(GOALS);
    return goals.length > 0 ? changingGoals(table, sending(goals, DISCARDS)) : {};
  }
}

function keeperBranches(
  table: Table,
  owners: readonly Player[],
  moveFor: (card: Card, owner: Player) => Move,
): Branch[] {
  return owners.flatMap((owner) =>
    table.keepersOf(owner).map((card) => ownedBranch(card, owner, moveFor(card, owner))),
  );
}

function givingOne(cards: readonly Card[], taker: Player): Move {
  const options = cards.map((card) => cardBranch(card, { shifts: [{ card, to: taker.front }] }));
  return forking("give", `Which Keeper do you give to ${taker.name}?`, options);
}
