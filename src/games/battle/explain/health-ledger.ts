import type { Introduction } from "../domain/events.js";
import { summonsCalled } from "./deeds.js";
import { type FighterLine, type MeasureIndex, UNCLAIMED } from "./measure-index.js";

/** The measures of one game. One that is never added to is absent. */
export class GameFigures {
  readonly values = Object.create(null) as Record<string, number>;

  add(measure: string | undefined, amount = 1): void {
    if (measure !== undefined) this.values[measure] = (this.values[measure] ?? 0) + amount;
  }
}

/** Someone who was summoned. What they do is their summoner's deed, under their name. */
interface Guest {
  readonly host?: FighterLine;
  readonly name: string;
}

/** Follows everyone's health through one game, so that only what is really lost or regained counts. */
export class HealthLedger {
  /** How often a hero has dropped to 0. */
  heroFalls = 0;
  private readonly health = new Map<number, number>();
  private readonly dropped = new Set<number>();
  private readonly guests = new Map<number, Guest>();

  constructor(
    private readonly measureIndex: MeasureIndex,
    private readonly figures: GameFigures,
  ) {}

  admit({ id, name, health }: Introduction, summoner: number): void {
    this.guests.set(id, {
      host: this.lineOf(summoner),
      name: this.guests.get(summoner)?.name ?? summonsCalled(name),
    });
    this.health.set(id, health);
  }

  healthOf(id: number): number {
    return this.health.get(id) ?? this.measureIndex.fighter(id)?.entry.fighter.health ?? 0;
  }

  /** `cause` is whoever dealt or healed it: null for a rest, and undefined when unknown. */
  record(id: number, health: number, cause?: number | null): number {
    const [before, target] = [this.healthOf(id), this.measureIndex.fighter(id)];
    if (health === before) return 0;
    if (cause === undefined) this.figures.add(UNCLAIMED, Math.abs(health - before));
    this.health.set(id, health);
    const source = cause && (target || cause !== id) ? this.lineOf(cause) : undefined;
    this.countChange(health - before, target, source);
    if (target && (health === 0 || before === 0)) this.countFall(id, health === 0, target);
    return before - health;
  }

  /** Adds to a figure of what that fighter did under that name. */
  credit(
    id: number | undefined,
    name: string | undefined,
    figure: "damage" | "turns",
    amount: number,
  ): void {
    if (id === undefined || amount <= 0) return;
    const deed = this.guests.get(id)?.name ?? name;
    if (deed !== undefined) this.figures.add(this.lineOf(id)?.deeds.get(deed)?.[figure], amount);
  }

  private lineOf(id: number): FighterLine | undefined {
    return this.measureIndex.fighter(id) ?? this.guests.get(id)?.host;
  }

  private countChange(change: number, target?: FighterLine, source?: FighterLine): void {
    const isLoss = change < 0;
    this.figures.add(target?.measures[isLoss ? "taken" : "regained"], Math.abs(change));
    this.figures.add(source?.measures[isLoss ? "dealt" : "healed"], Math.abs(change));
  }

  private countFall(id: number, isDown: boolean, { entry, measures }: FighterLine): void {
    if (isDown && entry.side === "hero") this.heroFalls++;
    this.figures.add(measures.fell, isDown ? 1 : -1);
    if (!this.dropped.has(id)) this.figures.add(measures.dropped);
    this.dropped.add(id);
  }
}
