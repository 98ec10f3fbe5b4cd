import type { Career } from "../tournament/career.js";
import { editionOf } from "../tournament/record.js";
import { buyItems } from "./buying.js";
import { type Dialogue, type Door, stayIn } from "./choices.js";
import { visitEnchanter } from "./enchanter.js";
import { sellItems } from "./selling.js";

const DOORS: readonly Door[] = [
  { id: "buy", label: "Buy", enter: buyItems },
  { id: "sell", label: "Sell", hint: "for half the price", enter: sellItems },
];

const ENCHANTER: Door = {
  id: "enchant",
  label: "Enchant",
  hint: "make an equipped weapon or armour flaming, keen, fortified and more",
  enter: visitEnchanter,
};

export function visitStore(career: Career): Dialogue {
  const last = editionOf(career.record).properties.length > 0 ? [ENCHANTER] : [];
  return stayIn(career, () => ({ topic: "store", prompt: "Buy or sell?", options: DOORS, last }));
}
