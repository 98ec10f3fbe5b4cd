import { counted } from "../../../../text/words.js";
import { changingGoals } from "../cards/goal.js";
import type { Branch, Card, Fork, Move, OneOffEffect, Table } from "../model.js";
import { dealing } from "../play/dealing.js";
import { draw } from "../play/drawing.js";
import { discarding, discardingOne, forking, moving, ownedBranch, sending } from "../table/move.js";
import { type CardPlayer, DISCARDS, GOALS, RULES } from "../table/piles.js";
import { CARD_WORTH } from "./hand-effects.js";

const NO_RIVAL_KEEPER = "no rival has a Keeper";
const NO_RULE = "no Rule is in play";

export class TakeKeeper implements OneOffEffect {
  readonly text = "take a rival's Keeper";

  move(table: Table, player: CardPlayer): Move {
    const take = (card: Card): Move => moving(card, player.front);
    const options = keeperBranches(table, table.rivalsOf(player), take);
    return forking("take", "Which Keeper do you take?", options);
  }

  whyIdle(): string {
    return NO_RIVAL_KEEPER;
  }
}

export class DiscardKeeper implements OneOffEffect {
  readonly text = "discard anyone's Keeper";

  move(table: Table): Move {
    const options = keeperBranches(table, table.players, (card) => moving(card, DISCARDS));
    return forking("discard", "Which Keeper is discarded?", options);
  }

  whyIdle(): string {
    return "nobody has a Keeper";
  }
}

export class SwapKeepers implements OneOffEffect {
  readonly text = "swap one of your Keepers for a rival's";

  move(table: Table, player: CardPlayer): Move {
    const mine = table.keepersOf(player);
    const rivals = mine.length > 0 ? table.rivalsOf(player) : [];
    const payments = new Map(rivals.map((rival) => [rival, givingOne(mine, rival)]));
    const options = keeperBranches(table, rivals, (card, owner) => ({
      shifts: [{ card, to: player.front }],
      fork: payments.get(owner),
    }));
    return forking("take", "Which Keeper do you want?", options);
  }

  whyIdle(table: Table, player: CardPlayer): string {
    return table.keeperCount(player) > 0 ? NO_RIVAL_KEEPER : "there is no Keeper to give in return";
  }
}

export class SellKeeper implements OneOffEffect {
  readonly text: string;

  constructor(private readonly price: number) {
    this.text = `discard one of your Keepers to draw ${counted(price, "card")}`;
  }

  move(table: Table, player: CardPlayer): Move {
    const options = table.keepersOf(player).map((card) => card.branch(this.sale(card, player)));
    return forking("discard", "Which Keeper do you sell?", options);
  }

  whyIdle(): string {
    return "there is no Keeper to sell";
  }

  private sale(card: Card, player: CardPlayer): Move {
    return {
      shifts: [{ card, to: DISCARDS }],
      followUp: (game) => draw(game, player, this.price),
      estimate: this.price * CARD_WORTH,
    };
  }
}

/** Gathers up cards from in front of everyone, and deals them out again. */
export class Redeal implements OneOffEffect {
  readonly text: string;

  constructor(
    private readonly what: string,
    private readonly isGathered: (card: Card) => boolean,
  ) {
    this.text = `shuffle all ${what} in play and deal them out again, starting with yourself`;
  }

  move(table: Table, player: CardPlayer): Move {
    const inPlay: Card[] = [];
    for (const { front } of table.players) inPlay.push(...table.cardsIn(front));
    const followUp = dealing(inPlay.filter(this.isGathered), table.clockwiseFrom(player));
    const fairShare = inPlay.length / table.players.length;
    return { followUp, estimate: fairShare - table.countIn(player.front) };
  }

  whyIdle(): string {
    return `there are no ${this.what} in play`;
  }
}

export class RepealRule implements OneOffEffect {
  readonly text = "discard one Rule";

  move(table: Table): Move {
    return discardingOne("discard", "Which Rule is discarded?", table.cardsIn(RULES));
  }

  whyIdle(): string {
    return NO_RULE;
  }
}

export class RepealAllRules implements OneOffEffect {
  readonly text = "discard every Rule";

  move(table: Table): Move {
    return discarding(table.cardsIn(RULES));
  }

  whyIdle(): string {
    return NO_RULE;
  }
}

export class DiscardGoals implements OneOffEffect {
  readonly text = "discard every Goal in play";

  move(table: Table): Move {
    const goals = table.cardsIn(GOALS);
    return goals.length > 0 ? changingGoals(table, sending(goals, DISCARDS)) : {};
  }

  whyIdle(): string {
    return "no Goal is in play";
  }
}

type MoveFor = (card: Card, owner: CardPlayer) => Move;

function keeperBranches(table: Table, owners: readonly CardPlayer[], moveFor: MoveFor): Branch[] {
  const branches: Branch[] = [];
  for (const owner of owners)
    for (const card of table.keepersOf(owner))
      branches.push(ownedBranch(card, owner, moveFor(card, owner)));
  return branches;
}

function givingOne(cards: readonly Card[], taker: CardPlayer): Fork {
  const options = cards.map((card) => card.branch(moving(card, taker.front)));
  return { topic: "give", prompt: `Which Keeper do you give to ${taker.name}?`, options };
}
