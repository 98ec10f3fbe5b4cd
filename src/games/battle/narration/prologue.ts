import { heading, type Line } from "../../../engine/narration.js";
import { counted, grouped, listed } from "../../../text/words.js";
import { GAME_OVER_RULES } from "../domain/game-over-rules.js";
import type { Faction } from "../domain/events.js";
import { headCount, presentIn } from "../scenario/cast.js";
import type { Scenario } from "../scenario/scenario.js";
import type { BattleParts } from "../setup/parts.js";
import { weaponVoiceOf } from "./casting.js";
import { heroesName, MOST_NAMED, roster } from "./lists.js";
import { passage, type Prose } from "./prose.js";
import type { Participant } from "./participants.js";
import { hidesFoes } from "./tales.js";
import type { Tale } from "./voice.js";

/** A higher round limit only guards against endless fights, so it is not mentioned. */
const NOTABLE_ROUND_LIMIT = 100;
const ALL_ALIKE = [
  ["Under the alarm bells, he cannot tell one from another."],
  ["Under the alarm bells, {hero} cannot tell one from another."],
];

/** All that comes before the first fight: the scene, the heroes and the stakes. */
export class Prologue {
  constructor(
    private readonly scenario: Scenario,
    private readonly parts: BattleParts,
    private readonly tale: Tale,
    private readonly prose: Prose,
  ) {}

  opening(): Line[] {
    const scene = this.tale.opening.flatMap((phrases) => this.prose.aside([phrases]));
    return [heading(this.scenario.name ?? "Blind Warrior"), ...scene];
  }

  heroes(party: readonly Participant[]): Line[] {
    const [first, second] = party;
    const named = party.slice(0, MOST_NAMED);
    const voices = named.flatMap((hero) => this.prose.personally(hero, "arrives"));
    const who = first && !second ? this.arming(first) : `The party: ${roster(party)}.`;
    return [...voices, passage(who)];
  }

  /** What ends the game is told only where the standard rules decide it. */
  stakes(party: readonly Participant[]): Line[] {
    const { gameOverRules } = this.parts;
    const ends = gameOverRules === GAME_OVER_RULES ? [this.ends(heroesName(party))] : [];
    const doubt = hidesFoes(this.scenario, this.tale) ? this.prose.aside(ALL_ALIKE) : [];
    return [passage(this.numbers()), ...doubt, ...ends.map(passage)];
  }

  private arming(hero: Participant): string {
    const health = `${grouped(hero.full)} health`;
    const found =
      this.tale.isBlind && this.prose.unusedSentence([weaponVoiceOf(hero)?.taken ?? []]);
    if (found) return `${found} He has ${health}.`;
    const weapon = hero.weapon === null ? "" : `takes the ${hero.weapon} and `;
    return `${hero.name} ${weapon}sets out with ${health}.`;
  }

  private numbers(): string {
    const { enemy, place } = this.tale;
    const [enemies, citizens] = [this.count("enemy"), this.count("citizen")];
    const others = citizens > 0 ? ` and ${counted(citizens, "citizen")}` : "";
    const verb = enemies === 1 && citizens === 0 ? "is" : "are";
    const isRolled = presentIn(this.scenario).some(({ dice }) => dice);
    return `There ${verb} ${isRolled ? "up to " : ""}${counted(enemies, ...enemy)}${others}${place}.`;
  }

  private ends(heroes: string): string {
    const { order, rounds = Infinity } = this.scenario.rules;
    const enemy = `the ${this.count("enemy") > 1 ? "last " : ""}${this.tale.enemy[0]}`;
    const ends = [`${enemy} falls`, `${heroes} falls`];
    // Listed citizens come after the last enemy, so they are never met.
    if (order === "shuffled" && this.count("citizen") > 0) ends.push("a citizen dies");
    if (rounds <= NOTABLE_ROUND_LIMIT) ends.push(`a fight outlasts ${counted(rounds, "round")}`);
    return `It ends when ${listed(ends, "or")}.`;
  }

  private count(faction: Faction): number {
    return headCount(presentIn(this.scenario).filter(({ side }) => side === faction));
  }
}
