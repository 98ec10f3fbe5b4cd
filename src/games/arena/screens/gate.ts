import { normalizeName } from "../../../text/words.js";
import { houseLimit } from "../editions/terms.js";
import type { Copper } from "../gear/money.js";
import { casterOf } from "../store/equipped.js";
import type { Career } from "../tournament/career.js";
import { fullyPrepared } from "../training/spell-advice.js";
import { askFor, BACK, type Dialogue } from "./choices.js";
import { isWithin, wholeNumberIn } from "./numbers.js";

const WAGERS = { least: 10, most: 90 };
const PROMPT = `Wager, from ${WAGERS.least} to ${WAGERS.most} percent of your purse, or "back"`;

const WAGER = { prompt: PROMPT, suggestion: "50", back: BACK.id, objection };

/** Takes the wager and opens the bout, from which there is then no way back. */
export function* enterArena(career: Career): Dialogue {
  const { record } = career;
  if (record.championGear) return career.emit({ type: "hindered", reason: "retired" });
  const limit = houseLimit(career.terms.league, career.gladiator);
  const percent = percentIn(yield* askFor({ topic: "wager", ...WAGER, career: record, limit }));
  if (percent === undefined) return;
  fillEmptySlots(career);
  career.change({ bout: { wager: wagerOf(record.purse, percent, limit), answers: [] } });
}

/** Rounded up to a whole copper piece, but never past the largest share or the house limit. */
export function wagerOf(purse: Copper, percent: number, limit = Infinity): Copper {
  const asked = (BigInt(purse) * BigInt(percent) + 99n) / 100n;
  const most = (BigInt(purse) * BigInt(WAGERS.most)) / 100n;
  const wager = asked < most ? asked : most;
  return String(wager > limit ? limit : wager);
}

function percentIn(text: string): number | undefined {
  return wholeNumberIn(text, /%|per ?cent/);
}

function objection(text: string): string | undefined {
  if (normalizeName(text) === BACK.id || isWithin(percentIn(text), WAGERS)) return undefined;
  return `Give a whole number from ${WAGERS.least} to ${WAGERS.most}, or "back".`;
}

function fillEmptySlots(career: Career): void {
  const caster = casterOf(career.gladiator);
  const before = caster.prepared();
  const gladiator = fullyPrepared(career.gladiator);
  const levels = gladiator.prepared.map((spells, level) => ({ level, spells }));
  const filled = levels.filter(({ level, spells }) => spells.length !== before[level]?.length);
  if (filled.length > 0) career.change({ gladiator });
  filled.forEach((prepared) => career.emit({ type: "spells-prepared", ...prepared }));
}
