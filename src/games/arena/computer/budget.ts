import { houseLimit } from "../editions/terms.js";
import type { Item } from "../store/item.js";
import type { CareerRecord } from "../tournament/record.js";
import { weightOf } from "../training/outfitter.js";

/** Under a house limit, money beyond this many full wagers wins nothing more. */
const WAGERS_IN_RESERVE = 2;
/** If the purse holds this many times an item's price, its cheaper versions are skipped. */
const WITH_EASE = 8;

/** What the computer will pay. The purse is what wins the next wager, so it never spends all. */
export class Budget {
  private readonly purse: number;
  private readonly limit: number;

  constructor({ purse, terms, gladiator }: CareerRecord) {
    this.purse = Number(purse);
    this.limit = houseLimit(terms?.league ?? "open", gladiator);
  }

  covers(cost: number): boolean {
    return cost <= Math.max(this.purse / 2, this.purse - WAGERS_IN_RESERVE * this.limit);
  }

  coversEasily(cost: number): boolean {
    return cost * WITH_EASE <= this.purse;
  }

  /** A potion or a scroll is bought again after each use, and could eat all that the bouts win. */
  canKeepUp(item: Item): boolean {
    return item.charges !== 1 || weightOf(item) <= this.limit;
  }
}
