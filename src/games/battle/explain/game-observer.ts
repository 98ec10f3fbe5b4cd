import type { Outcome } from "../../../engine/events.js";
import type { BattleEvent } from "../melee/events.js";
import type { BattleOutcome } from "../domain/events.js";
import { type MeasureIndex, type EncounterLine, WON } from "./measure-index.js";
import { GameFigures } from "./game-figures.js";
import { HealthLedger } from "./health-ledger.js";

/** Turns the events of one game into its figures. */
export class GameObserver {
  private readonly figures = new GameFigures();
  private readonly ledger: HealthLedger;
  /** Who gave each status, by bearer and name. Damage from the status is credited to the giver. */
  private readonly givers = new Map<string, number>();
  private encounter?: EncounterLine;

  constructor(private readonly measureIndex: MeasureIndex) {
    this.ledger = new HealthLedger(measureIndex, this.figures);
  }

  see(event: BattleEvent): void {
    if ("target" in event && "health" in event)
      this.ledger.record(event.target, event.health, this.causeOf(event));
    else if (event.type === "action") this.countUse(event.actor, event.name);
    else if (event.type === "status-gained") this.givers.set(statusKey(event), event.actor);
    else if (event.type === "fight-started") this.startFight(event.foe.id);
    else if (event.type === "fight-ended") this.endFight(event.heroHealth, event.rounds);
  }

  outcome({ ending, healthLeft, rounds }: BattleOutcome): Outcome {
    if (ending === "victory") this.figures.add(WON, healthLeft);
    else this.figures.add(this.encounter?.measures.lost, rounds);
    return this.figures.outcome(ending);
  }

  private causeOf(event: BattleEvent): number | null | undefined {
    if (event.type === "rested") return null;
    if (event.type === "bled") return this.givers.get(statusKey(event));
    if (event.type === "regenerated") return event.target;
    return "actor" in event ? event.actor : undefined;
  }

  private countUse(actor: number, action: string): void {
    this.figures.add(this.measureIndex.fighter(actor)?.uses.get(action));
  }

  private startFight(foe: number): void {
    this.encounter = this.measureIndex.encounterWith(foe);
    this.figures.add(this.encounter?.measures.fights);
  }

  private endFight(health: number, rounds: number): void {
    this.figures.add(this.encounter?.measures.healthAfter, health);
    this.figures.add(this.encounter?.measures.rounds, rounds);
  }
}

function statusKey({ target, status }: { target: number; status: string }): string {
  return `${target} ${status}`;
}
