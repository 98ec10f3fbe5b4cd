import { grouped } from "../../../text/words.js";
import type { Belongings } from "../store/belongings.js";
import type { Career } from "../tournament/career.js";
import type { Deal } from "../tournament/events.js";
import type { Dialogue } from "./choices.js";
import { askNumber } from "./numbers.js";

/** 0 calls the deal off. */
export function askQuantity(verb: "Buy" | "Sell", most: number): Dialogue<number> {
  const prompt = `${verb} how many, from 0 to ${grouped(most)}?`;
  return askNumber({ topic: "quantity", prompt, suggestion: "1", back: "0" }, { least: 0, most });
}

export function trade(career: Career, after: Belongings, deal: Deal): void {
  const change = BigInt(after.purse) - BigInt(career.record.purse);
  const price = String(change < 0n ? -change : change);
  career.own(after);
  career.emit({ type: "traded", ...deal, price, purse: after.purse });
}
