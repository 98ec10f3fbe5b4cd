import type { Card, Deck, StandingEffect, Table } from "../classic/model.js";
import type { CardPlayer } from "../classic/table/piles.js";
import { handingOver, isZombie } from "./creeper.js";

/** A marker with no behaviour. Rules that penalise a player's zombies check for it first. */
export class AllowsZombies implements StandingEffect {
  readonly text = "Zombies do not keep you from winning, even where the Goal says so.";
  readonly note = "allows zombies";
}

export function allowsZombies(table: Table, player: CardPlayer): boolean {
  return table.effectOn(player, (effect) => effect instanceof AllowsZombies) !== undefined;
}

export function canAllowZombies({ cards }: Deck): boolean {
  return cards.some(({ effects }) => effects.some((effect) => effect instanceof AllowsZombies));
}

export const BARS = {
  always: {
    text: "You cannot win, even where the rules or the Goal allow zombies.",
    note: "always bars a win",
    barsWin: () => true,
    rulesOut: () => true,
  },
  "unless-allowed": {
    text: "You cannot win, unless a card allows this zombie.",
    note: "bars a win",
    barsWin: (table: Table, player: CardPlayer) => !allowsZombies(table, player),
    rulesOut: (_card: Card, deck: Deck) => !canAllowZombies(deck),
    objection: (_deck: Deck, card: Card) =>
      isZombie(card) ? undefined : "is no zombie, so no card allows it; write barsWin: always",
  },
} satisfies Record<string, StandingEffect>;

export const REPELS_ZOMBIES: StandingEffect = {
  text: "Each zombie that you have moves at once to a player of your choice.",
  note: "repels zombies",
  requiredMove(table, { owner }) {
    const card = owner && table.cardsIn(owner.front).find(isZombie);
    return card && handingOver(card, table.rivalsOf(owner));
  },
  rulesOut: isZombie,
  objection(deck, card) {
    const other = earlierCardWith((effect) => effect === REPELS_ZOMBIES, deck, card);
    return other && `could loop: it and "${other.name}" would pass a zombie to and fro for ever`;
  },
};

type Test = (effect: StandingEffect) => boolean;

/** For an effect that a deck may have only once: finds an earlier card that has it too. */
export function earlierCardWith(test: Test, deck: Deck, card: Card): Card | undefined {
  const first = deck.cards.find(({ effects }) => effects.some(test));
  return first === card ? undefined : first;
}
