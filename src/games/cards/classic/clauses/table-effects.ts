import { counted } from "../../../../text/words.js";
import { isKeeper } from "../cards/card.js";
import { changingGoals } from "../cards/goal.js";
import type { Branch, Card, Fork, Move, OneOffEffect, Table } from "../model.js";
import { dealing } from "../play/drawing.js";
import type { Makers } from "../scenario/card-maker.js";
import { discarding, discardingOne, forking, moving, ownedBranch, sending } from "../table/move.js";
import { type CardPlayer, DISCARDS, GOALS, RULES } from "../table/piles.js";
import { drawing } from "./hand-effects.js";

const NO_RIVAL_KEEPER = "no rival has a Keeper";
const NO_RULE = "no Rule is in play";

export const TABLE_EFFECTS = {
  takeKeeper: () => ({
    text: "take a rival's Keeper",
    move(table, player) {
      const take = (card: Card): Move => moving(card, player.front);
      const options = keeperBranches(table, table.rivalsOf(player), take);
      return forking("take", "Which Keeper do you take?", options);
    },
    whyIdle: () => NO_RIVAL_KEEPER,
  }),
  discardKeeper: () => ({
    text: "discard anyone's Keeper",
    move(table) {
      const options = keeperBranches(table, table.players, (card) => moving(card, DISCARDS));
      return forking("discard", "Which Keeper is discarded?", options);
    },
    whyIdle: () => "nobody has a Keeper",
  }),
  swapKeepers: () => ({
    text: "swap one of your Keepers for a rival's",
    move: swapping,
    whyIdle: (table, player) =>
      table.keeperCount(player) > 0 ? NO_RIVAL_KEEPER : "there is no Keeper to give in return",
  }),
  sellKeeper: (price: number) => ({
    text: `discard one of your Keepers to draw ${counted(price, "card")}`,
    move(table, player) {
      // No spread: it would give each Move a shape of its own, which slows the computer.
      const { followUp, estimate } = drawing(player, price);
      const sale = (card: Card): Move => ({ shifts: [{ card, to: DISCARDS }], followUp, estimate });
      const options = table.keepersOf(player).map((card) => card.branch(sale(card)));
      return forking("discard", "Which Keeper do you sell?", options);
    },
    whyIdle: () => "there is no Keeper to sell",
  }),
  redealKeepers: () => redeal("Keepers", isKeeper),
  repealRule: () => ({
    text: "discard one Rule",
    move: (table) => discardingOne("discard", "Which Rule is discarded?", table.cardsIn(RULES)),
    whyIdle: () => NO_RULE,
  }),
  repealAllRules: () => ({
    text: "discard every Rule",
    move: (table) => discarding(table.cardsIn(RULES)),
    whyIdle: () => NO_RULE,
  }),
  discardGoals: () => ({
    text: "discard every Goal in play",
    move(table) {
      const goals = table.cardsIn(GOALS);
      return goals.length > 0 ? changingGoals(table, sending(goals, DISCARDS)) : {};
    },
    whyIdle: () => "no Goal is in play",
  }),
} satisfies Makers<OneOffEffect>;

/** Gathers up cards from in front of everyone, and deals them out again. */
export function redeal(what: string, isGathered: (card: Card) => boolean): OneOffEffect {
  return {
    text: `shuffle all ${what} in play and deal them out again, starting with yourself`,
    move: (table, player) => redealing(table, player, isGathered),
    whyIdle: () => `there are no ${what} in play`,
  };
}

function redealing(table: Table, player: CardPlayer, isGathered: (card: Card) => boolean): Move {
  const inPlay: Card[] = [];
  for (const { front } of table.players) inPlay.push(...table.cardsIn(front));
  const followUp = dealing(inPlay.filter(isGathered), table.clockwiseFrom(player));
  const fairShare = inPlay.length / table.players.length;
  return { followUp, estimate: fairShare - table.countIn(player.front) };
}

function swapping(table: Table, player: CardPlayer): Move {
  const mine = table.keepersOf(player);
  const rivals = mine.length > 0 ? table.rivalsOf(player) : [];
  const payments = new Map(rivals.map((rival) => [rival, givingOne(mine, rival)]));
  const options = keeperBranches(table, rivals, (card, owner) => ({
    shifts: [{ card, to: player.front }],
    fork: payments.get(owner),
  }));
  return forking("take", "Which Keeper do you want?", options);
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
