import { grouped } from "../../../text/words.js";
import type { SeenBlow } from "./blow-sentence.js";

export interface FightCost {
  readonly number: number;
  readonly title: string;
  /** The health that the heroes had at its start, less what they had at its end. */
  readonly cost: number;
}

/** Keeps the costliest fight and each side's hardest blow, and nothing else of the game. */
export class TurningPoint {
  private fights = 0;
  private costliest?: FightCost;
  private readonly hardest = new Map<string, SeenBlow>();

  noteBlow(blow: SeenBlow): void {
    if (blow.damage > (this.hardest.get(blow.by)?.damage ?? 0)) this.hardest.set(blow.by, blow);
  }

  noteFight(fight: FightCost): void {
    this.fights++;
    if (fight.cost > (this.costliest?.cost ?? 0)) this.costliest = fight;
  }

  /** Describes the costliest fight, or the winners' hardest blow if there was only one fight. */
  describe(winners: "hero" | "foe"): string | undefined {
    const [fight, blow] = [this.costliest, this.hardest.get(winners)];
    if (this.fights > 1 && fight)
      return `fight ${grouped(fight.number)} (${fight.title}), which cost ${grouped(fight.cost)} health.`;
    return blow && `${blow.striker.name} hit ${blow.struck.name} for ${grouped(blow.damage)}.`;
  }
}
