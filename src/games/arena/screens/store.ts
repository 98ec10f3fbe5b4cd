import type { Career } from "../tournament/career.js";
import { buyItems } from "./buying.js";
import { type Door, type Screen, stayIn } from "./choices.js";
import { sellItems } from "./selling.js";

const DOORS: readonly Door[] = [
  { id: "buy", label: "Buy", enter: buyItems },
  { id: "sell", label: "Sell", hint: "for half the price", enter: sellItems },
];

export function visitStore(career: Career): Screen {
  return stayIn(career, () => ({ topic: "store", prompt: "Buy or sell?", options: DOORS }));
}
