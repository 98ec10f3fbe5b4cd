import { type Line, result, story } from "../../../engine/narration.js";
import { grouped } from "../../../text/words.js";
import type { FightResult } from "../domain/events.js";
import { gaugeOf, healthOf, isNearDeath, isStanding } from "./health.js";
import { LONG_FIGHT } from "./phrases/general.js";
import type { Prose } from "./prose.js";
import type { Participant } from "./participants.js";
import type { FightEnded, FightScene } from "./scene.js";
import { standingLine, undecided } from "./standing.js";
import type { Moment } from "./voice.js";

/** After this many wounds, the narrator remarks that the fight is long. */
const LONG = 12;

/** One hero against one foe. */
export class DuelScene implements FightScene {
  readonly isDuel = true;
  readonly foes: readonly Participant[];
  private wounds = 0;

  constructor(
    readonly title: string,
    private readonly hero: Participant,
    private readonly foe: Participant,
    private readonly prose: Prose,
  ) {
    this.foes = [foe];
  }

  /** A built-in character is introduced by sound alone, so its health and weapon are not stated. */
  open(): Line[] {
    const { foe } = this;
    const weapon = foe.weapon === null ? "" : `, ${foe.weapon} in hand`;
    const figures = story(`${foe.name} has ${grouped(foe.full)} health${weapon}.`);
    return [...this.about(foe, "arrives"), ...(foe.persona ? [] : [figures])];
  }

  roundLine(round: number): Line[] {
    return [story(`Round ${grouped(round)}`)];
  }

  afterWound(person: Participant): Line[] {
    if (person.side === "citizen") return isStanding(person) ? this.about(person, "hurt") : [];
    if (!isStanding(person)) return this.about(person, "dies");
    const long = ++this.wounds === LONG ? this.prose.aside([LONG_FIGHT]) : [];
    if (person.wasHurt || !isNearDeath(person)) return long;
    person.wasHurt = true;
    return this.about(person, "hurt");
  }

  close(event: FightEnded): Line[] {
    this.hero.health = event.heroHealth;
    const closings: Record<FightResult, () => Line[]> = {
      won: () => (this.foe.side === "citizen" ? this.murder() : this.win()),
      lost: () => this.loss(),
      escaped: () => [...this.about(this.foe, "escapes"), this.escape()],
      stalemate: () => this.stalemate(event.rounds),
    };
    return closings[event.result]();
  }

  private win(): Line[] {
    return [...this.about(this.hero, "wins"), { ...verdict(this.hero, this.foe), mood: "good" }];
  }

  private loss(): Line[] {
    if (!isStanding(this.foe)) return [result("Both have fallen.", { mood: "bad" })];
    return [...this.about(this.foe, "wins"), { ...verdict(this.foe, this.hero), mood: "bad" }];
  }

  /** The citizen's death phrase comes last, because it reveals who the victim was. */
  private murder(): Line[] {
    return [verdict(this.hero, this.foe), ...this.about(this.foe, "dies")];
  }

  private escape(): Line {
    const caption = `${this.foe.called} escapes.`;
    const text = `${caption} ${this.hero.called} has ${healthOf(this.hero)}.`;
    return result(text, { gauge: gaugeOf(this.hero, caption), mood: "good" });
  }

  private stalemate(rounds: number): Line[] {
    return [undecided(rounds), ...[this.hero, this.foe].map(standingLine)];
  }

  private about(person: Participant, moment: Moment): Line[] {
    const opponent = person === this.hero ? this.foe : this.hero;
    return this.prose.about(person, moment, opponent.called);
  }
}

function verdict(winner: Participant, loser: Participant): Line {
  const words = `${winner.called} beats ${loser.called}`;
  return result(`${words}, and has ${healthOf(winner)}.`, { gauge: gaugeOf(winner, `${words}.`) });
}
