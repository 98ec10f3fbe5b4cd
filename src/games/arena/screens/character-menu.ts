import type { Career } from "../tournament/career.js";
import { cardOf } from "../tournament/fight-card.js";
import { editionNumberOf, editionOf } from "../tournament/record.js";
import { buyItems } from "./buying.js";
import { type Dialogue, type Door, pickFrom, stayIn } from "./choices.js";
import { visitEnchanter } from "./enchanter.js";
import { equipItems } from "./equipment.js";
import { enterArena } from "./gate.js";
import { sellItems } from "./selling.js";
import { manageSpells } from "./spellbook.js";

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

const STALLS: readonly Door[] = [
  { id: "buy", label: "Buy", enter: buyItems },
  { id: "sell", label: "Sell", hint: "for half the price", enter: sellItems },
];

const ENCHANTER: Door = {
  id: "enchant",
  label: "Enchant",
  hint: "make an equipped weapon or armour flaming, keen, fortified and more",
  enter: visitEnchanter,
};

function visitStore(career: Career): Dialogue {
  const last = editionOf(career.record).properties.length > 0 ? [ENCHANTER] : [];
  return stayIn(career, () => ({ topic: "store", prompt: "Buy or sell?", options: STALLS, last }));
}
