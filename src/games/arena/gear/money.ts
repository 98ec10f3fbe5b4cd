import { grouped, listed } from "../../../text/words.js";

/** Whole copper pieces, written out in decimal so that JSON keeps every digit. */
export type Copper = string;

const COPPER_IN_GOLD = 100;

export function copperIn(gold: number): number {
  return Math.round(gold * COPPER_IN_GOLD);
}

export function plus(purse: Copper, amount: bigint | number): Copper {
  return String(BigInt(purse) + BigInt(amount));
}

/** "1,250 gold and 5 copper". */
export function inCoins(amount: Copper | bigint | number): string {
  const copper = BigInt(amount);
  const coins = { gold: copper / 100n, silver: (copper / 10n) % 10n, copper: copper % 10n };
  const held = Object.entries(coins).filter(([, count]) => count !== 0n);
  return listed(held.map(([metal, count]) => `${grouped(count)} ${metal}`)) || "0 gold";
}
