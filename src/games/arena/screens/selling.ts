import { capitalised } from "../../../text/words.js";
import { inCoins } from "../gear/money.js";
import type { Stack } from "../gear/pack.js";
import { filledSlots, type Possession, type Slot } from "../gear/slots.js";
import { type Belongings, resaleOf } from "../store/belongings.js";
import type { Career } from "../tournament/career.js";
import { type Dialogue, type Door, stayIn } from "./choices.js";
import { described } from "./suitability.js";
import { askQuantity, trade } from "./trade.js";

export function* sellItems(career: Career): Dialogue {
  const wares = (): Door[] => waresOf(career.belongings());
  if (wares().length === 0) return career.emit({ type: "hindered", reason: "nothing to sell" });
  yield* stayIn(career, () => ({ topic: "list", prompt: "Sell what?", options: wares() }));
}

export function saleId(thing: Possession): string {
  return `sell ${described(thing)}`;
}

function waresOf({ pack, gear }: Belongings): Door[] {
  return [...pack.map(packed), ...filledSlots(gear).map(([slot, thing]) => equipped(slot, thing))];
}

function packed(stack: Stack): Door {
  const hint = `${inCoins(resaleOf(stack))} each; ${stack.count} in your pack`;
  const enter = (career: Career): Dialogue => sell(career, career.belongings(), stack);
  return { id: saleId(stack), label: capitalised(described(stack)), hint, enter };
}

function equipped(slot: Slot, thing: Possession): Door {
  const label = `${capitalised(described(thing))}, equipped as ${slot}`;
  const enter = (career: Career): Dialogue => {
    const belongings = career.belongings();
    return sell(career, belongings.stowing(slot), { ...thing, count: 1 });
  };
  return { id: `sell from ${slot}`, label, hint: inCoins(resaleOf(thing)), enter };
}

function* sell(career: Career, from: Belongings, stack: Stack): Dialogue {
  const count = yield* askQuantity("Sell", stack.count);
  if (count > 0)
    trade(career, from.selling(stack, count), { deal: "sold", item: stack.name, count });
}
