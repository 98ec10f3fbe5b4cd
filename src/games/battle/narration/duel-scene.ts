import { type Line, result, story } from "../../../engine/narration.js";
import { grouped } from "../../../text/words.js";
import { gaugeOf, healthOf, isNearDeath, isStanding, standingLine, undecided } from "./health.js";
import { LONG_FIGHT } from "./phrases/general.js";
import type { Prose } from "./prose.js";
import type { Participant } from "./participants.js";
import type { FightEnded, FightScene } from "./scene.js";
import type { Moment } from "./voice.js";

/** After this many wounds, the narrator remarks that the fight is long. */
const LONG = 12;
const UNKNOWN = "Someone";

/** One hero against one foe. */
export class DuelScene implements FightScene {
  readonly isDuel = true;
  readonly foes: readonly Participant[];
  private wounds = 0;
  /** The foe's short name, while the hero has yet to learn who it is. */
  private secret?: string;

  constructor(
    readonly title: string,
    private readonly hero: Participant,
    private readonly foe: Participant,
    private readonly prose: Prose,
    readonly isSecret: boolean,
  ) {
    this.foes = [foe];
    if (isSecret) [this.secret, foe.called] = [foe.called, UNKNOWN];
  }

  /** A built-in character is introduced by sound alone, so its health and weapon are not stated. */
  open(): Line[] {
    const { foe } = this;
    const weapon = foe.weapon === null ? "" : `, ${foe.weapon} in hand`;
    const figures = story(`${foe.name} has ${grouped(foe.full)} health${weapon}.`);
    return [...this.about(foe, "arrives"), ...(foe.persona || this.isSecret ? [] : [figures])];
  }

  /** Whoever strikes back is known for an enemy. */
  beforeDeed(person: Participant): Line[] {
    return person === this.foe && person.side === "enemy" ? this.reveal() : [];
  }

  roundLine(round: number): Line[] {
    return [story(`Round ${grouped(round)}`)];
  }

  afterWound(person: Participant): Line[] {
    if (person.side === "citizen") return isStanding(person) ? this.about(person, "hurt") : [];
    if (!isStanding(person)) return [...this.reveal(), ...this.about(person, "dies")];
    const long = ++this.wounds === LONG ? this.prose.aside([LONG_FIGHT]) : [];
    if (person.wasHurt || !isNearDeath(person)) return long;
    person.wasHurt = true;
    return this.about(person, "hurt");
  }

  close({ result: outcome, heroHealth, rounds }: FightEnded): Line[] {
    const { hero, foe } = this;
    hero.health = heroHealth;
    this.reveal(); // Untold, because the lines below name the foe.
    if (outcome === "won") return foe.side === "citizen" ? this.murder() : this.win();
    if (outcome === "lost") return this.loss();
    if (outcome === "escaped") return [...this.about(foe, "escapes"), this.escape()];
    return [undecided(rounds), standingLine(hero), standingLine(foe)];
  }

  private reveal(): Line[] {
    if (this.secret === undefined) return [];
    [this.foe.called, this.secret] = [this.secret, undefined];
    return [story(`It is ${this.foe.name}.`)];
  }

  private win(): Line[] {
    return [...this.about(this.hero, "wins"), { ...verdict(this.hero, this.foe), mood: "good" }];
  }

  private loss(): Line[] {
    if (!isStanding(this.foe)) return [result("Both have fallen.", { mood: "bad" })];
    return [...this.about(this.foe, "wins"), { ...verdict(this.foe, this.hero), mood: "bad" }];
  }

  /** The citizen's death phrase comes first, because it reveals who the victim was. */
  private murder(): Line[] {
    return [...this.about(this.foe, "dies"), verdict(this.hero, this.foe, "has killed")];
  }

  private escape(): Line {
    const caption = `${this.foe.called} escapes.`;
    const text = `${caption} ${this.hero.called} has ${healthOf(this.hero)}.`;
    return result(text, { gauge: gaugeOf(this.hero, caption), mood: "good" });
  }

  private about(person: Participant, moment: Moment): Line[] {
    const opponent = person === this.hero ? this.foe : this.hero;
    return this.prose.about(person, moment, opponent.called);
  }
}

function verdict(winner: Participant, loser: Participant, verb = "beats"): Line {
  const words = `${winner.called} ${verb} ${loser.called}`;
  return result(`${words}, and has ${healthOf(winner)}.`, { gauge: gaugeOf(winner, `${words}.`) });
}
