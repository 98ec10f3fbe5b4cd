import type { Career } from "../tournament/career.js";
import { cardOf } from "../tournament/fight-card.js";
import { editionNumberOf } from "../tournament/record.js";
import { type Dialogue, type Door, pickFrom } from "./choices.js";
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
  { id: "sheet", label: "Character Sheet", enter: showSheet },
];

/** One pick from the menu, and all that follows from it. Gives the id that was picked. */
export function* characterMenu(career: Career): Dialogue<string> {
  const menu = { prompt: "What now?", options: DOORS, career: career.record };
  const door = yield* pickFrom({ topic: "character", ...menu });
  yield* door.enter(career) ?? [];
  return door.id;
}

function showRoster(career: Career): void {
  const { challengers, wins, championGear } = career.record;
  const cards = challengers.map((who) => cardOf(career.profileOf(who)));
  if (championGear) career.emit({ type: "hindered", reason: "retired" });
  else career.emit({ type: "roster-shown", challengers: cards, wins });
}

function showSheet({ record, emit }: Career): void {
  emit({ type: "sheet-shown", gladiator: record.gladiator, edition: editionNumberOf(record) });
}
