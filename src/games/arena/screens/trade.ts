import type { Belongings } from "../store/belongings.js";
import type { Career } from "../tournament/career.js";

interface Deal {
  readonly deal: "bought" | "sold" | "enchanted";
  readonly item: string;
  readonly count: number;
}

export function trade(career: Career, after: Belongings, deal: Deal): void {
  const change = BigInt(after.purse) - BigInt(career.record.purse);
  const price = String(change < 0n ? -change : change);
  career.own(after);
  career.emit({ type: "traded", ...deal, price, purse: after.purse });
}
