import { total } from "../../../../engine/total.js";
import type { Combatant, CombatStat, Feature } from "../../combat/combatant.js";
import type { Fight } from "../../domain/character.js";
import type { Status } from "./status.js";

/** The statuses that one fighter bears. */
export class BorneStatuses implements Feature {
  private statuses: readonly Status[] = [];
  private readonly turnsLeft = new Map<Status, number>();

  has({ key }: Status): boolean {
    return this.statuses.some((status) => status.key === key);
  }

  /** Replaces any status of the same name. */
  gain(gained: Status): void {
    this.statuses = [...this.statuses.filter(({ key }) => key !== gained.key), gained];
    this.turnsLeft.set(gained, gained.turns);
  }

  bonus(stat: CombatStat | "saves"): number {
    return total(this.statuses, (status) => status.bonus(stat));
  }

  saveBonus(): number {
    return this.bonus("saves");
  }

  startTurn(bearer: Combatant, fight: Fight): void {
    for (const status of this.statuses) if (bearer.isAlive()) status.bleed(bearer, fight);
  }

  beforeActing(bearer: Combatant, fight: Fight): boolean {
    const hindrance = this.statuses.find((status) => status.skipsActions());
    if (!hindrance || !bearer.isAlive()) return false;
    fight.report?.({ type: "turn-skipped", actor: bearer.id, status: hindrance.name });
    return true;
  }

  /** Saves are rolled before turns are counted down, so an ending status still affects them. */
  endTurn(bearer: Combatant, fight: Fight): void {
    const shaken = this.statuses.filter((status) => status.isShakenOffBy(bearer, fight));
    for (const status of shaken) this.end(status, "shaken", bearer, fight);
    for (const status of this.statuses) {
      if (this.countDown(status) === 0) this.end(status, "expired", bearer, fight);
    }
  }

  endFight(): void {
    this.statuses = [];
  }

  private countDown(status: Status): number {
    const left = (this.turnsLeft.get(status) ?? 1) - 1;
    this.turnsLeft.set(status, left);
    return left;
  }

  private end(ended: Status, cause: string, { id }: Combatant, fight: Fight): void {
    this.statuses = this.statuses.filter((status) => status !== ended);
    fight.report?.({ type: "status-ended", target: id, status: ended.name, cause });
  }
}
