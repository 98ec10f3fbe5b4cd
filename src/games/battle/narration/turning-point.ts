import { total } from "../../../engine/total.js";
import { grouped } from "../../../text/words.js";
import type { SeenBlow } from "./blow-sentence.js";
import type { Participant } from "./participants.js";

interface FightCost {
  readonly number: number;
  readonly title: string;
  /** The health that the heroes had at its start, less what they had at its end. */
  readonly cost: number;
}

/** Keeps the costliest fight, and the blow at which the lead last changed hands. */
export class TurningPoint {
  private fights = 0;
  private costliest?: FightCost;
  /** What a point of health is worth to the heroes' lead: its share of its side's full health. */
  private worth = new Map<Participant, number>();
  private lead = 0;
  private leader = 0;
  private changes = 0;
  private round = 0;
  private turn?: SeenBlow;
  private turnRound = 0;
  private latest?: SeenBlow;

  startFight(party: readonly Participant[], foes: readonly Participant[]): void {
    this.worth = new Map([...worthIn(party, 1), ...worthIn(foes, -1)]);
  }

  startRound(round: number): void {
    this.round = round;
  }

  /** A side leads while it has the greater share of its health. */
  noteChange(person: Participant, change: number, blow?: SeenBlow): void {
    this.lead += change * (this.worth.get(person) ?? 0);
    this.latest = blow ?? this.latest;
    const leader = Math.sign(this.lead) || this.leader;
    if (leader !== this.leader)
      [this.turn, this.turnRound, this.changes] = [blow, this.round, this.changes + 1];
    this.leader = leader;
  }

  noteFight(fight: FightCost): void {
    this.fights++;
    if (fight.cost > (this.costliest?.cost ?? 0)) this.costliest = fight;
  }

  /** The costliest of several fights, or the blow after which the winners of one led for good. */
  describe(winners: "hero" | "foe"): string | undefined {
    const { costliest: fight } = this;
    if (this.fights === 1) return this.inOneFight(winners);
    if (!fight) return undefined;
    return `fight ${grouped(fight.number)} (${fight.title}), which cost ${grouped(fight.cost)} health.`;
  }

  private inOneFight(winners: "hero" | "foe"): string | undefined {
    const { turn } = this;
    if (this.leader !== (winners === "hero" ? 1 : -1)) return undefined;
    if (this.changes === 1) return "there was none. The winners led from first blood.";
    if (this.isLastDeed()) return "there was none. The winners were behind until the end.";
    const when = this.turnRound > 0 ? `in round ${grouped(this.turnRound)}, ` : "";
    return turn && `${when}${deedOf(turn)}. From then on, the winners led.`;
  }

  /** The blows of an area are one deed. */
  private isLastDeed(): boolean {
    const { turn, latest } = this;
    const isSameArea = turn?.save && turn.actor === latest?.actor && turn.action === latest.action;
    return turn === latest || (isSameArea === true && this.turnRound === this.round);
  }
}

function deedOf({ striker, struck, damage, action }: SeenBlow): string {
  return `${striker.name} hit ${struck.name} for ${grouped(damage)}${action ? ` (${action})` : ""}`;
}

function worthIn(side: readonly Participant[], sign: number): [Participant, number][] {
  const all = total(side, ({ full }) => full);
  return side.map((person) => [person, sign / all]);
}
