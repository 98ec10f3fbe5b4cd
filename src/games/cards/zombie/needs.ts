import { total } from "../../../engine/total.js";
import { counted } from "../../../text/words.js";
import { AtLeast } from "../classic/clauses/needs.js";
import type { Card, Deck, Need, Table } from "../classic/model.js";
import type { CardPlayer } from "../classic/table/piles.js";
import { isZombie, zombieCardCount, zombieCount, zombiesOn } from "./creeper.js";
import { allowsZombies, canAllowZombies } from "./standing-effects.js";

export const ZOMBIE_NEEDS = {
  zombies: (wanted: number): Need =>
    new AtLeast(wanted, { one: "zombie", count: zombieCount, shareOf: zombiesOn }),
  noZombies: (): Need => new NoZombies(),
  /** Counts the zombie cards of all players, however many zombies each shows. */
  zombieCardsInPlay: (wanted: number): Need =>
    new AtLeast(wanted, {
      one: "zombie Creeper in play",
      many: "zombie Creepers in play",
      count: (table) => total(table.players, (player) => zombieCardCount(table, player)),
      shareOf: (card) => Number(isZombie(card)),
      isUnowned: true,
    }),
  everyoneHasZombie: (): Need => new EveryoneHasZombie(),
};

/** Looks only at the player's own table. */
class NoZombies implements Need {
  readonly text = "no zombies";

  progress(table: Table, player: CardPlayer): number {
    return allowsZombies(table, player) ? 1 : 1 / (1 + zombieCardCount(table, player));
  }

  missing(table: Table, player: CardPlayer): string[] {
    return [counted(zombieCount(table, player), "zombie fewer", "zombies fewer")];
  }

  evidence(table: Table, player: CardPlayer): string[] {
    const count = zombieCount(table, player);
    if (count === 0) return [this.text];
    return [counted(count, "zombie that does not count", "zombies that do not count")];
  }

  rulesOut(card: Card, deck: Deck): boolean {
    return isZombie(card) && !canAllowZombies(deck);
  }
}

class EveryoneHasZombie implements Need {
  readonly text = "a zombie in front of everyone";

  progress(table: Table): number {
    return playersWithZombies(table) / table.players.length;
  }

  missing(table: Table): string[] {
    const spared = table.players.length - playersWithZombies(table);
    return [`a zombie in front of ${counted(spared, "more player")}`];
  }

  evidence(): string[] {
    return [this.text];
  }

  canBeMetWith(cards: readonly Card[]): boolean {
    return cards.some(isZombie);
  }

  objection({ cards, seats }: Deck): string | undefined {
    const zombies = cards.filter(isZombie).length;
    if (zombies >= seats) return undefined;
    return `needs ${this.text}, but the deck has only ${zombies} for ${seats} players`;
  }
}

function playersWithZombies(table: Table): number {
  return total(table.players, (player) => Math.sign(zombieCount(table, player)));
}
