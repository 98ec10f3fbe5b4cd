import { billingOf } from "../tournament/billing.js";
import type { Career } from "../tournament/career.js";
import { type Door, pickFrom, type Screen } from "./choices.js";
import { equipItems } from "./equipment.js";
import { enterArena } from "./gate.js";
import { manageSpells } from "./spellbook.js";
import { visitStore } from "./store.js";

const DOORS: readonly Door[] = [
  { id: "store", label: "Buy/Sell Items", enter: visitStore },
  { id: "equip", label: "Equip Items", enter: equipItems },
  { id: "spells", label: "Manage Spells", enter: manageSpells },
  { id: "roster", label: "Examine Roster", enter: showRoster },
  { id: "arena", label: "Enter Arena", enter: enterArena },
  { id: "exit", label: "Exit to Main Menu", enter: (career) => career.change({}) },
];

/** One pick from the menu, and all that follows from it. Gives the id that was picked. */
export function* characterMenu(career: Career): Screen<string> {
  const menu = { prompt: "What now?", options: DOORS, career: career.record };
  const door = yield* pickFrom({ topic: "character", ...menu });
  yield* door.enter(career) ?? [];
  return door.id;
}

function showRoster({ record, emit }: Career): void {
  const { challengers, wins, championGear } = record;
  if (championGear) emit({ type: "hindered", reason: "retired" });
  else emit({ type: "roster-shown", challengers: challengers.map(billingOf), wins });
}
