import { isRecord } from "../../../engine/record.js";
import { presentIn } from "../scenario/cast.js";
import type { Scenario } from "../scenario/scenario.js";
import { phrasesIn } from "./casting.js";
import { BREAKFAST_TALE, LAST_STAND_TALE, MARKET_TALE, ZISKA_TALE } from "./phrases/city.js";
import { GENERAL_TALE } from "./phrases/general.js";
import { WAGON_FORT_TALE } from "./phrases/wagon-fort.js";
import type { Tale } from "./voice.js";

/** By title, so that a changed or copied built-in keeps its story, whatever its hero is called. */
const TALES = new Map([
  ["Breakfast at Queen Sophia's", BREAKFAST_TALE],
  ["Market day", MARKET_TALE],
  ["The last stand", LAST_STAND_TALE],
  ["The wagon fort", WAGON_FORT_TALE],
]);

/** The tale that fits a scenario, with the scenario's own `story` in place of its parts. */
export function taleOf(scenario: Scenario): Tale {
  const { story = {} } = scenario;
  const { opening = [], ...endings } = phrasesIn(isRecord(story) ? story : { opening: story });
  const stock = stockTale(scenario);
  if (opening.length === 0) return { ...stock, epilogues: { ...stock.epilogues, ...endings } };
  // The tale's own epilogues refer to its opening, and so go with it.
  return { ...stock, opening: [opening], epilogues: { ...GENERAL_TALE.epilogues, ...endings } };
}

/** Whether the hero, and so the reader, does not know at first whom a duel is with. */
export function hidesFoes(scenario: Scenario, { isBlind }: Tale): boolean {
  return isBlind && presentIn(scenario).some(({ side }) => side === "citizen");
}

/** A designer's own hero is not put into Ziska's story. */
function stockTale(scenario: Scenario): Tale {
  const heroes = presentIn(scenario).filter(({ side }) => side === "hero");
  const isZiskaAlone = heroes.length === 1 && heroes[0]?.fighter.name === "Ziska";
  return TALES.get(scenario.name ?? "") ?? (isZiskaAlone ? ZISKA_TALE : GENERAL_TALE);
}
