import type { Combatant, CombatStat, Feature } from "../../combat/combatant.js";
import type { Fight } from "../../domain/character.js";
import type { Status } from "./status.js";

/** The statuses that one fighter bears. */
export class BorneStatuses implements Feature {
  private readonly turnsLeft = new Map<Status, number>();

  has(status: Status): boolean {
    return this.namesakeOf(status) !== undefined;
  }

  /** It replaces one of the same name. */
  gain(status: Status): void {
    this.turnsLeft.delete(this.namesakeOf(status) ?? status);
    this.turnsLeft.set(status, status.turns);
  }

  bonus(stat: CombatStat | "saves"): number {
    let sum = 0;
    for (const status of this.turnsLeft.keys()) sum += status.bonus(stat);
    return sum;
  }

  saveBonus(): number {
    return this.bonus("saves");
  }

  startTurn(bearer: Combatant, fight: Fight): void {
    for (const status of this.turnsLeft.keys()) if (bearer.isAlive()) status.bleed(bearer, fight);
  }

  beforeActing(bearer: Combatant, fight: Fight): boolean {
    const hindrance = this.all().find((status) => status.skipsActions());
    if (!hindrance || !bearer.isAlive()) return false;
    fight.report?.({ type: "turn-skipped", actor: bearer.id, status: hindrance.name });
    return true;
  }

  /** Every save comes before any count, so a status in its last turn still helps with them. */
  endTurn(bearer: Combatant, fight: Fight): void {
    const shaken = this.all().filter((status) => status.isShakenOffBy(bearer, fight));
    for (const status of shaken) this.end(status, "shaken", bearer, fight);
    for (const [status, turns] of this.turnsLeft) {
      if (turns > 1) this.turnsLeft.set(status, turns - 1);
      else this.end(status, "expired", bearer, fight);
    }
  }

  endFight(): void {
    this.turnsLeft.clear();
  }

  private all(): Status[] {
    return [...this.turnsLeft.keys()];
  }

  private namesakeOf({ key }: Status): Status | undefined {
    return this.all().find((status) => status.key === key);
  }

  private end(status: Status, cause: string, { id }: Combatant, fight: Fight): void {
    this.turnsLeft.delete(status);
    fight.report?.({ type: "status-ended", target: id, status: status.name, cause });
  }
}
