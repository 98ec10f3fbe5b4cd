import type { GameOver, AnyEvent } from "../../../engine/events.js";
import {
  detail,
  heading,
  type Line,
  type Narrator,
  result,
  story,
  tell,
  type EventFormatters,
} from "../../../engine/narration.js";
import { healthLine } from "../../../text/health-line.js";
import type { Random } from "../../../engine/dice/random.js";
import { counted, filled, grouped } from "../../../text/words.js";
import type { Ability } from "../combat/ability.js";
import type { AbilityEvent, BattleEvent } from "../combat/events.js";
import type {
  BattleOutcome,
  Blow,
  CoreEvent,
  FightResult,
  Introduction,
} from "../domain/events.js";
import { sentenceFor } from "./ability-sentences.js";
import { BREAKFAST } from "../scenario/built-ins.js";
import type { Scenario } from "../scenario/scenario.js";
import { PHRASES, REASONS } from "./phrases.js";

type Event = AnyEvent<BattleEvent, BattleOutcome>;

const NOBODY: Introduction = { name: "nobody", side: "enemy", health: 0, weapon: null, id: 0 };
const KINDER_DAY = result("For a kinder day:", { command: ["--scenario", "market-day"] });

export class BattleNarrator implements Narrator<Event> {
  private hero = NOBODY;
  private foe = NOBODY;
  private readonly people = new Map<number, Introduction>();
  private fights = 0;
  private isDefault = false;
  private readonly lastSaid = new Map<readonly string[], string>();

  private readonly tellers: EventFormatters<AnyEvent<CoreEvent, BattleOutcome>> = {
    started: ({ game }) => this.opening(game),
    "hero-armed": ({ hero }) => this.arming(hero),
    "fight-started": ({ foe }) => this.meeting(foe),
    blow: (blow) => [blow.damage > 0 ? this.wound(blow) : this.failure(blow)],
    "fight-ended": ({ result, heroHealth }) => [this.verdict(result), this.heroHealth(heroHealth)],
    "game-over": (outcome) => this.ending(outcome),
  };

  constructor(
    private readonly scenario: Scenario,
    private readonly words: Random,
    private readonly abilities: readonly Ability[],
  ) {}

  narrate(event: Event): readonly Line[] {
    if (event.type === "hero-armed") this.meet(event.party);
    if (event.type === "fight-started") this.meet(event.foes);
    if (event.type === "blow") this.face(event);
    return this.isCore(event) ? tell(this.tellers, event) : this.ofAbility(event);
  }

  private isCore(event: Event): event is AnyEvent<CoreEvent, BattleOutcome> {
    return event.type in this.tellers;
  }

  private meet(people: readonly Introduction[]): void {
    for (const person of people) this.people.set(person.id, person);
  }

  private face({ by, actor, target }: Blow): void {
    this.hero = this.people.get(by === "hero" ? actor : target) ?? this.hero;
    this.foe = this.people.get(by === "hero" ? target : actor) ?? this.foe;
  }

  private ofAbility(event: AbilityEvent): Line[] {
    const nameOf = (id: number): string => this.people.get(id)?.name ?? "someone";
    if (event.type === "round-started") return [story(`Round ${event.round}`)];
    if (event.type === "action") return [detail(`${nameOf(event.actor)} uses ${event.name}.`)];
    const sentence = sentenceFor(event, this.abilities, nameOf);
    return sentence === undefined ? [] : [detail(sentence)];
  }

  /** The cafeteria is Ziska's story; a designer's own hero is not put into it. */
  private opening(game: string): Line[] {
    this.isDefault = game === "battle" && this.scenario.name === BREAKFAST.name;
    const title = heading(this.scenario.name ?? "Blind Warrior");
    if (this.scenario.hero?.name !== "Ziska") return [title];
    return [title, story(this.say(PHRASES.opening)), story(this.say(PHRASES.resolve))];
  }

  private arming(hero: Introduction): Line[] {
    this.hero = hero;
    const weapon = hero.weapon === null ? "a weapon" : `the ${hero.weapon}`;
    return [
      story(`${hero.name} takes ${weapon} and goes out with ${grouped(hero.health)} health.`),
    ];
  }

  private meeting(foe: Introduction): Line[] {
    this.foe = foe;
    const isEnemy = foe.side === "enemy";
    const holding = foe.weapon === null ? "" : `, ${foe.weapon} in hand`;
    const sound = this.say(isEnemy ? PHRASES.enemyArrives : PHRASES.citizenArrives);
    const sight = `It is ${isEnemy ? "an enemy" : "a citizen"} with ${grouped(foe.health)} health${holding}.`;
    return [heading(`Fight ${++this.fights}: ${foe.name}`), story(`${sound} ${sight}`)];
  }

  private wound(blow: Blow): Line {
    const target = blow.by === "hero" ? this.foe : this.hero;
    const gauge = { value: blow.health, full: target.health };
    const mood = target === this.hero ? "bad" : undefined;
    return detail(`${this.strike(blow)} ${target.name} has ${grouped(blow.health)} left.`, {
      gauge,
      mood,
    });
  }

  private strike({ by, roll, damage, uncapped }: Blow): string {
    const critical = roll === 20 && this.scenario.rules.criticals !== "none" ? "Critical! " : "";
    const amount = uncapped > damage ? `${grouped(damage)} (capped)` : `${grouped(damage)}`;
    return critical + this.say(by === "hero" ? PHRASES.heroHits : PHRASES.foeHits, amount);
  }

  private failure({ by, hit }: Blow): Line {
    if (by === "hero") return detail(this.say(hit ? PHRASES.heroHarmless : PHRASES.heroMisses));
    return detail(this.say(hit ? PHRASES.foeHarmless : PHRASES.foeMisses));
  }

  private verdict(outcome: FightResult): Line {
    const isMurder = outcome === "won" && this.foe.side === "citizen";
    const mood = isMurder || outcome === "lost" ? "bad" : "good";
    return result(this.say(isMurder ? PHRASES.murdered : PHRASES[outcome]), { mood });
  }

  private heroHealth(value: number): Line {
    return healthLine(`${this.hero.name} has`, value, this.hero.health);
  }

  private ending({ ending, kills }: GameOver<BattleOutcome>): Line[] {
    const won = ending === "victory";
    const reason = this.fill(REASONS[ending] ?? `The ending: ${ending}.`);
    const score = result(`${this.heroName()} killed ${counted(kills, "enemy", "enemies")}.`);
    const hint = !won && this.isDefault ? [KINDER_DAY] : [];
    return [heading("Game over"), result(reason, { mood: won ? "good" : "bad" }), score, ...hint];
  }

  private heroName(): string {
    return this.hero === NOBODY ? "Ziska" : this.hero.name;
  }

  /** Never the same sentence twice running, where there is another. */
  private say(phrases: readonly string[], damage = ""): string {
    const fresh = phrases.filter((phrase) => phrase !== this.lastSaid.get(phrases));
    const phrase = this.words.pick(fresh.length > 0 ? fresh : phrases);
    this.lastSaid.set(phrases, phrase);
    return this.fill(phrase, damage);
  }

  private fill(phrase: string, damage = ""): string {
    return filled(phrase, { hero: this.heroName(), foe: this.foe.name, damage });
  }
}
