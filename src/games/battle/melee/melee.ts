import type { Random } from "../../../engine/dice/random.js";
import { strike } from "../domain/attack.js";
import type { Bout } from "../domain/encounter.js";
import type { Report } from "../domain/events.js";
import { MODIFIERS } from "../language/modifiers.js";
import type { FirstStrike, Rules } from "../scenario/scenario.js";
import { closeFight, moveOn, openFight } from "./between-fights.js";
import { type Band, type Blueprint, Creature, type Fight, type Status } from "./creature.js";
import { turnOrder } from "./initiative.js";
import { holds } from "./modified.js";
import { Progress } from "./progress.js";
import type { Rest } from "./rest.js";
import type { Team } from "./team.js";
import { fullTurn } from "./turn.js";

/** How one encounter is fought. */
export interface Terms {
  readonly rules: Rules;
  readonly firstStrike: FirstStrike;
  readonly surprised?: "hero" | "foe";
  readonly rest?: Rest;
  /** Nobody has anything but a weapon. */
  readonly isPlain: boolean;
  readonly marksRounds: boolean;
  /** For each fight of the day, how many are left until a long rest, itself included. */
  readonly fightsLeft: readonly number[];
  /** The highest id in the cast. */
  readonly lastId: number;
}

/** So that moves which set each other off, and summons that summon, come to an end. */
const BOUNDS = { depth: 12, linksInTurn: 10_000, summoned: 100 };

const NOTHING_WATCHED = new Set<Status>();

/** The battle's second kind of fight: two teams of creatures, with whatever rules they bring. */
export class Melee implements Bout, Fight {
  readonly rules: Rules;
  readonly watched: Set<Status>;
  round = 0;
  current: Creature | undefined = undefined;
  private order: Creature[] = [];
  private depth = 0;
  private links = 0;
  private isAsking = false;

  constructor(
    private readonly heroes: Team,
    private readonly foes: Team,
    private readonly terms: Terms,
    readonly random: Random,
    readonly report?: Report,
  ) {
    this.rules = terms.rules;
    this.watched = terms.isPlain ? NOTHING_WATCHED : new Set();
  }

  play(): number {
    const { heroes, foes, terms, rules } = this;
    this.order = turnOrder(terms.firstStrike, heroes.members, foes.members, this);
    if (!terms.isPlain) openFight(heroes, foes, terms.fightsLeft, this);
    const progress = new Progress(rules, heroes, foes);
    while (this.isOn() && progress.allowsMore(this.round)) this.playRound();
    if (!terms.isPlain) closeFight(heroes, foes, this);
    return this.round;
  }

  moveOn(): void {
    this.links = 0;
    if (!this.terms.isPlain) moveOn(this.heroes, this.terms.rest, this);
  }

  isOn(): boolean {
    return this.heroes.isFighting() && this.foes.isFighting();
  }

  alliesOf(creature: Creature): Band {
    return creature.isHero() ? this.heroes.band : this.foes.band;
  }

  opponentsOf(creature: Creature): Band {
    return creature.isHero() ? this.foes.band : this.heroes.band;
  }

  /** The test of a `skip` may ask who can act. For that answer, any `skip` holds untested. */
  canAct(creature: Creature): boolean {
    if (!creature.isFighting() || !creature.isFree()) return false;
    if (!creature.modifiersOf(MODIFIERS.skip.at)) return true;
    if (this.isAsking) return false;
    this.isAsking = true;
    const skips = holds(MODIFIERS.skip, creature, this);
    this.isAsking = false;
    return !skips;
  }

  chain(link: () => void): void {
    if (this.depth >= BOUNDS.depth || ++this.links > BOUNDS.linksInTurn) return;
    this.depth++;
    link();
    this.depth--;
  }

  /** The newcomers' turns come right after the summoner's. */
  admit(blueprint: Blueprint, count: number, summoner: Creature): Creature[] {
    const team = summoner.isHero() ? this.heroes : this.foes;
    const length = Math.min(count, BOUNDS.summoned - team.guests().length);
    const nextId = (): number => this.terms.lastId + ++this.heroes.summoned;
    const guests = Array.from({ length }, () => new Creature(blueprint, nextId()));
    team.setGuests([...team.guests(), ...guests]);
    this.order = this.order.toSpliced(this.order.indexOf(summoner) + 1, 0, ...guests);
    return guests;
  }

  /** Those who are summoned in a round have their first turn in the next. */
  private playRound(): void {
    const { order, terms } = this;
    this.round++;
    if (this.round === 1 && terms.surprised) this.surprise(terms.surprised);
    if (terms.marksRounds) this.report?.({ type: "round-started", round: this.round });
    if (terms.isPlain) this.trade(order);
    else for (const creature of order) if (this.isOn()) this.giveTurn(creature);
  }

  /** Where nobody has anything but a weapon, a turn is one blow, as in a duel. */
  private trade(order: readonly Creature[]): void {
    for (const actor of order) {
      if (!actor.isAlive()) continue;
      const { standing } = this.opponentsOf(actor);
      if (standing.length === 0) return;
      if (actor.isSurprised) actor.isSurprised = false;
      else strike(actor, actor.pick(standing, this), this.random, this.report);
    }
  }

  private giveTurn(creature: Creature): void {
    this.current = creature;
    this.links = 0;
    if (creature.isSurprised) creature.isSurprised = false;
    else fullTurn(creature, this);
  }

  private surprise(side: "hero" | "foe"): void {
    this.report?.({ type: "surprised", side });
    for (const creature of this.order)
      creature.isSurprised = creature.isHero() === (side === "hero");
  }
}
