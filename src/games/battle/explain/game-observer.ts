import type { Outcome } from "../../../engine/events.js";
import type { BattleOutcome } from "../domain/events.js";
import type { AbilityEvents, BattleEvent, ReportedBlow } from "../melee/events.js";
import { idsOf } from "../scenario/cast.js";
import { GameFigures, HealthLedger } from "./health-ledger.js";
import { type EncounterLine, HEALTH, LOSSES, type MeasureIndex, WON } from "./measure-index.js";

type HealthEvent = Extract<BattleEvent, { target: number; health: number }>;
type Losses = Partial<Record<(typeof LOSSES)[number], number>>;

/** Who gave a status, and by which action. */
interface Gift {
  readonly actor: number;
  readonly action?: string;
}

/** Health that changes in these is nobody's doing. */
const UNCAUSED = ["rested", "steadied", "death-save", "overcome"];

/** Turns the events of one game into its figures. */
export class GameObserver {
  private readonly figures = new GameFigures();
  private readonly ledger: HealthLedger;
  private readonly gifts = new Map<string, Gift>();
  private readonly lastActions = new Map<number, string>();
  /** What traits have added to the blow that is under way. */
  private readonly additions: { readonly name: string; readonly amount: number }[] = [];
  private encounter?: EncounterLine;
  private earlierFalls = 0;

  constructor(private readonly measureIndex: MeasureIndex) {
    this.ledger = new HealthLedger(measureIndex, this.figures);
  }

  see(event: BattleEvent): void {
    if (event.type === "blow") this.seeBlow(event);
    else if (event.type === "action" || event.type === "trait") this.seeUse(event);
    else if ("target" in event && "health" in event) this.seeHealth(event);
    else if (event.type === "fight-started") this.startFight(event.foe.id);
    else if (event.type === "fight-ended") this.endFight(event.heroHealth, event.rounds);
    else this.seeOther(event);
  }

  outcome(outcome: BattleOutcome & Losses): Outcome {
    const { ending, healthLeft, rounds } = outcome;
    if (ending === "victory") this.figures.add(WON, healthLeft);
    else this.figures.add(this.encounter?.measures.lost, rounds);
    for (const measure of LOSSES) this.figures.add(measure, outcome[measure] ?? 0);
    return Object.assign(this.figures.values, { ending });
  }

  /** What was really lost is shared out, by what was rolled, among the action and its additions. */
  private seeBlow({ actor, target, health, action, rolled = 0 }: ReportedBlow): void {
    const lost = this.ledger.record(target, health, actor);
    let left = lost;
    for (const { name, amount } of this.additions.splice(0)) {
      const share = Math.min(left, Math.round((lost * amount) / rolled) || 0);
      this.ledger.credit(actor, name, "damage", share);
      left -= share;
    }
    this.ledger.credit(actor, action, "damage", left);
  }

  private seeUse(event: Extract<BattleEvent, { type: "action" | "trait" }>): void {
    const { actor, name } = event;
    this.figures.add(this.measureIndex.fighter(actor)?.deeds.get(name)?.uses);
    if (event.type === "action") this.lastActions.set(actor, name);
    else if (/damage$/i.test(event.modifier) && event.amount > 0) this.additions.push(event);
  }

  private seeHealth(event: HealthEvent): void {
    const cause = this.causeOf(event);
    const lost = this.ledger.record(event.target, event.health, cause);
    if (event.type === "bled") this.ledger.credit(cause ?? undefined, event.status, "damage", lost);
    if (event.type === "slain") this.ledger.credit(event.actor, event.action, "damage", lost);
  }

  private seeOther(event: BattleEvent): void {
    if (event.type === "status-gained") this.noteGift(event);
    else if (event.type === "turn-skipped") this.countLostTurn(event);
    else if (event.type === "pools") this.takeStock(event);
    else if (event.type === "summoned")
      for (const guest of event.fighters) this.ledger.admit(guest, event.actor);
    else if (event.type === "altered" && event.effect === "extra")
      this.additions.push({ ...event, name: event.action });
  }

  private causeOf(event: HealthEvent): number | null | undefined {
    if (UNCAUSED.includes(event.type)) return null;
    if (event.type === "bled") return this.gifts.get(`${event.target} ${event.status}`)?.actor;
    if (event.type === "regenerated") return event.target;
    return "actor" in event ? event.actor : undefined;
  }

  private noteGift({ actor, target, status }: AbilityEvents["status-gained"]): void {
    this.gifts.set(`${target} ${status}`, { actor, action: this.lastActions.get(actor) });
  }

  private countLostTurn({ actor, status }: AbilityEvents["turn-skipped"]): void {
    const gift = this.gifts.get(`${actor} ${status}`);
    if (gift?.actor !== actor) this.ledger.credit(gift?.actor, gift?.action, "turns", 1);
  }

  private takeStock({ actor, left }: AbilityEvents["pools"]): void {
    const hero = this.measureIndex.fighter(actor);
    const measures = hero && this.encounter?.stocks.get(hero);
    for (const pool in left) this.figures.add(measures?.get(pool), left[pool]);
  }

  private startFight(foe: number): void {
    this.encounter = this.measureIndex.encounterWith(foe);
    this.figures.add(this.encounter?.measures.fights);
    for (const [{ entry }, measures] of this.encounter?.stocks ?? [])
      for (const id of idsOf(entry))
        this.figures.add(measures.get(HEALTH), this.ledger.healthOf(id));
  }

  private endFight(health: number, rounds: number): void {
    this.figures.add(this.encounter?.measures.healthAfter, health);
    this.figures.add(this.encounter?.measures.rounds, rounds);
    if (this.ledger.heroFalls > this.earlierFalls) this.figures.add(this.encounter?.measures.down);
    this.earlierFalls = this.ledger.heroFalls;
  }
}
