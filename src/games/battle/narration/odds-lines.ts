import { type Line, result } from "../../../engine/narration.js";
import { ODDS } from "./phrases/general.js";
import { passage, type Prose } from "./prose.js";
import type { Phrases } from "./voice.js";

/** A change by less than this factor gets no remark. */
const NOTABLE = 1.2;
const EVEN = 0.5;

/** The commentator of `--odds`. */
export class OddsLines {
  private last?: number;
  private lowest?: number;

  constructor(private readonly prose: Prose) {}

  tell(chance: number): Line[] {
    const { last = chance, lowest = chance } = this;
    [this.last, this.lowest] = [chance, Math.min(chance, lowest)];
    const remark = this.prose.unusedSentence([remarksOn(chance, last)]);
    const [now, before] = [percent(chance), percent(last)];
    const trend = now === before ? "" : `, ${chance > last ? "up" : "down"} from ${before}`;
    const text = `Chance of victory: ${now}${trend}.`;
    return [result(remark ? `${text} ${remark}` : text, { spaced: true, lingers: true })];
  }

  /** For the epilogue of a victory that was ever unlikely. */
  lookBack(): Line[] {
    if (this.lowest === undefined || this.lowest >= EVEN) return [];
    return [passage(`At its lowest, the chance of victory was ${percent(this.lowest)}.`)];
  }
}

/** Rounding never makes a chance look impossible or certain. */
function percent(chance: number): string {
  if (chance > 0 && chance < 0.001) return "under 0.1%";
  if (chance < 1 && chance > 0.999) return "over 99.9%";
  return `${Number((chance * 100).toFixed(1))}%`;
}

function remarksOn(chance: number, last: number): Phrases {
  if (chance < 0.001) return ODDS.hopeless;
  if (chance > 0.95) return ODDS.safe;
  if (chance > last * NOTABLE) return ODDS.rising;
  return chance * NOTABLE < last ? ODDS.falling : ODDS.steady;
}
