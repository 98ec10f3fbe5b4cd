import { detail, type Line, result, story } from "../../../engine/narration.js";
import { counted, grouped } from "../../../text/words.js";
import { healthIn, isNearDeath, isStanding, undecided, whoStands } from "./health.js";
import { heroesName, MOST_NAMED, nameList, roster } from "./lists.js";
import { GROUP_ARRIVES, LONG_FIGHT } from "./phrases/general.js";
import type { Prose } from "./prose.js";
import type { Participant } from "./participants.js";
import type { FightEnded, FightScene } from "./scene.js";
import type { Moment } from "./voice.js";

/** In this round, the narrator remarks that the fight is long. */
const LONG = 7;

/** A fight with more than one on a side. */
export class GroupScene implements FightScene {
  readonly isDuel = false;
  readonly isSecret = false;

  constructor(
    readonly title: string,
    private readonly party: readonly Participant[],
    readonly foes: readonly Participant[],
    private readonly prose: Prose,
  ) {}

  open(): Line[] {
    const voices = this.foes.slice(0, MOST_NAMED).flatMap((foe) => this.about(foe, "arrives"));
    const isCrowd = this.foes.length > 1;
    const arrival = voices.length === 0 && isCrowd ? this.prose.aside([GROUP_ARRIVES]) : voices;
    return [...arrival, story(`Facing ${heroesName(this.party)}: ${roster(this.foes)}.`)];
  }

  roundLine(round: number): Line[] {
    const long = round === LONG ? this.prose.aside([LONG_FIGHT]) : [];
    return [story(`Round ${grouped(round)}`, { spaced: true }), ...long];
  }

  beforeDeed(): Line[] {
    return [];
  }

  afterWound(person: Participant, isTold: boolean): Line[] {
    const fall = isTold ? [] : [detail(`${person.called} falls.`)];
    if (!isStanding(person)) return [...fall, ...this.about(person, "dies")];
    if (person.wasHurt || !isNearDeath(person)) return [];
    person.wasHurt = true;
    return this.about(person, "hurt");
  }

  close(event: FightEnded): Line[] {
    const foes = event.result === "escaped" ? [] : whoStands(this.foes, "the enemy");
    return [...this.lastWord(event), this.verdict(event), ...this.partyAfter(event), ...foes];
  }

  private lastWord({ result: outcome }: FightEnded): Line[] {
    if (outcome === "stalemate") return [];
    const people = outcome === "won" ? this.party : this.foes;
    return this.firstToSpeak(people.filter(isStanding), outcome === "escaped" ? "escapes" : "wins");
  }

  private firstToSpeak(people: readonly Participant[], moment: Moment): Line[] {
    for (const person of people) {
      const lines = this.about(person, moment);
      if (lines.length > 0) return lines;
    }
    return [];
  }

  private verdict({ result: outcome, rounds }: FightEnded): Line {
    if (outcome === "stalemate") return { ...undecided(rounds), spaced: true };
    if (outcome === "escaped") return result(`${this.title} escapes.`, { spaced: true });
    const mood = outcome === "won" && this.foes[0]?.side === "enemy" ? "good" : "bad";
    const words = `${outcome === "won" ? "Won" : "Lost"} in ${counted(rounds, "round")}.`;
    return result(words, { mood, spaced: true });
  }

  /** An ability may change health without an event, and then only this event's total is right. */
  private partyAfter({ heroHealth }: FightEnded): Line[] {
    const { party } = this;
    if (heroHealth === 0) return [];
    if (healthIn(party) !== heroHealth) return [result(`Health left: ${grouped(heroHealth)}.`)];
    const fallen = party.filter((hero) => !isStanding(hero));
    const losses = fallen.length > 0 ? [result(`Fallen: ${nameList(fallen)}.`)] : [];
    return [...whoStands(party, "the party"), ...losses];
  }

  private about(person: Participant, moment: Moment): Line[] {
    const foe = person.side === "hero" ? this.title : this.prose.hero;
    return this.prose.personally(person, moment, foe);
  }
}
