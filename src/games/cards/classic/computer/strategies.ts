import type { Strategy } from "../../../../engine/choice.js";
import type { Random } from "../../../../engine/dice/random.js";
import type { Branch, CardChoice } from "../model.js";
import { leaders } from "../table/leaders.js";
import { playerAt } from "../table/piles.js";
import { Lookahead } from "./lookahead.js";

/** When the piles run out, one good card can be drawn again for ever, so repeats are penalised. */
const REPEATS = { free: 3, cost: 0.5 };

/** Tries each option on its own view of the table, and takes the one that leaves it best off. */
export class SensibleStrategy implements Strategy<CardChoice> {
  private readonly timesPlayed = new Map<string, number>();

  constructor(private readonly random: Random) {}

  answer({ options, view, seat }: CardChoice): string {
    const lookahead = new Lookahead(playerAt(seat));
    const appeal = (option: Branch): number =>
      lookahead.worthOf(option.move, view) - this.repeatCost(option);
    const best = this.random.pick(options.length > 1 ? leaders(options, appeal) : options);
    if (isPlayOrPower(best)) this.timesPlayed.set(best.id, this.repeats(best) + 1);
    return best.id;
  }

  private repeatCost(option: Branch): number {
    return Math.max(0, this.repeats(option) - REPEATS.free) * REPEATS.cost;
  }

  private repeats(option: Branch): number {
    return isPlayOrPower(option) ? (this.timesPlayed.get(option.id) ?? 0) : 0;
  }
}

export class RandomStrategy implements Strategy<CardChoice> {
  constructor(private readonly random: Random) {}

  answer({ options }: CardChoice): string {
    return this.random.pick(options).id;
  }
}

/** Only plays and powers have a preview. */
function isPlayOrPower({ move }: Branch): boolean {
  return move.preview !== undefined;
}
