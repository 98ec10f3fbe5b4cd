import { total } from "../../../engine/total.js";
import { counted } from "../../../text/words.js";
import { AtLeast } from "../classic/clauses/needs.js";
import type { Need, Table } from "../classic/model.js";
import { isZombie, zombieCardCount, zombieCount, zombiesOn } from "./creeper.js";
import { allowsZombies, canAllowZombies } from "./standing-effects.js";

export const ZOMBIE_NEEDS = {
  zombies: (wanted: number): Need =>
    new AtLeast(wanted, { one: "zombie", count: zombieCount, shareOf: zombiesOn }),
  noZombies: () => NO_ZOMBIES,
  /** Counts the zombie cards of all players, however many zombies each shows. */
  zombieCardsInPlay: (wanted: number): Need =>
    new AtLeast(wanted, {
      one: "zombie Creeper in play",
      many: "zombie Creepers in play",
      count: (table) => total(table.players, (player) => zombieCardCount(table, player)),
      shareOf: (card) => Number(isZombie(card)),
      isUnowned: true,
    }),
  everyoneHasZombie: () => EVERYONE_HAS_ZOMBIE,
};

/** Looks only at the player's own table. */
const NO_ZOMBIES: Need = {
  text: "no zombies",
  progress: (table, player) =>
    allowsZombies(table, player) ? 1 : 1 / (1 + zombieCardCount(table, player)),
  missing: (table, player) => [
    counted(zombieCount(table, player), "zombie fewer", "zombies fewer"),
  ],
  evidence(table, player) {
    const count = zombieCount(table, player);
    if (count === 0) return [this.text];
    return [counted(count, "zombie that does not count", "zombies that do not count")];
  },
  rulesOut: (card, deck) => isZombie(card) && !canAllowZombies(deck),
};

const EVERYONE_HAS_ZOMBIE: Need = {
  text: "a zombie in front of everyone",
  progress: (table) => playersWithZombies(table) / table.players.length,
  missing(table) {
    const spared = table.players.length - playersWithZombies(table);
    return [`a zombie in front of ${counted(spared, "more player")}`];
  },
  evidence: () => [EVERYONE_HAS_ZOMBIE.text],
  canBeMetWith: (cards) => cards.some(isZombie),
  objection({ cards, seats }) {
    const zombies = cards.filter(isZombie).length;
    if (zombies >= seats) return undefined;
    return `needs ${this.text}, but the deck has only ${zombies} for ${seats} players`;
  },
};

function playersWithZombies(table: Table): number {
  return total(table.players, (player) => Math.sign(zombieCount(table, player)));
}
