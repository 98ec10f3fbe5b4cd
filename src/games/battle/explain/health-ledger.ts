import { type MeasureIndex, type FighterLine, UNCLAIMED } from "./measure-index.js";
import type { GameFigures } from "./game-figures.js";

/** Follows everyone's health through one game, so that only what is really lost or regained counts. */
export class HealthLedger {
  private readonly health = new Map<number, number>();
  private readonly dropped = new Set<number>();

  constructor(
    private readonly measureIndex: MeasureIndex,
    private readonly figures: GameFigures,
  ) {}

  /** `cause` is whoever dealt or healed it: null for a rest, and undefined when unknown. */
  record(id: number, health: number, cause?: number | null): void {
    const target = this.measureIndex.fighter(id);
    if (!target) return;
    const before = this.health.get(id) ?? target.entry.fighter.health;
    if (cause === undefined) this.figures.add(UNCLAIMED, Math.abs(health - before));
    this.health.set(id, health);
    this.countChange(health - before, target, cause ? this.measureIndex.fighter(cause) : undefined);
    if ((health === 0) !== (before === 0)) this.countFall(id, health === 0, target);
  }

  private countChange(change: number, target: FighterLine, source?: FighterLine): void {
    const isLoss = change < 0;
    this.figures.add(target.measures[isLoss ? "taken" : "regained"], Math.abs(change));
    this.figures.add(source?.measures[isLoss ? "dealt" : "healed"], Math.abs(change));
  }

  private countFall(id: number, isDown: boolean, { measures }: FighterLine): void {
    this.figures.add(measures.fell, isDown ? 1 : -1);
    if (!this.dropped.has(id)) this.figures.add(measures.dropped);
    this.dropped.add(id);
  }
}
