import type { Random } from "../../../engine/dice/random.js";
import type { GameOverChain } from "../../../engine/game-over.js";
import { Percentage } from "../../../engine/percentage.js";
import { Attack } from "../domain/attack.js";
import { Character } from "../domain/character.js";
import { Citizen } from "../domain/citizen.js";
import { Duel, DUEL } from "../domain/duel.js";
import { EncounterQueue } from "../domain/encounter-queue.js";
import type { FightRules } from "../domain/encounter.js";
import type { BattleOutcome, Report } from "../domain/events.js";
import { Game } from "../domain/game.js";
import type { Score } from "../domain/score.js";
import { heroesGoFirst } from "../melee/initiative.js";
import { headCount, presentIn } from "../scenario/cast.js";
import type { Rules, Scenario } from "../scenario/scenario.js";
import { type Outfit, Outfitter } from "./outfitter.js";
import type { BattleParts } from "./parts.js";
import { type Recruiter, Roster } from "./roster.js";

const ATTACK = new Attack();

/** One hero against one foe at a time, as the domain plays it. */
export class Duels {
  private readonly heroes: Roster<Outfit, Character>;
  private readonly foes: Roster<Outfit, Character>;
  private readonly rules: FightRules<Character>;
  private readonly isShuffled: boolean;

  constructor(scenario: Scenario, parts: BattleParts) {
    const [cast, recruiter] = [presentIn(scenario), recruiterOf(scenario, parts)];
    this.heroes = new Roster(cast.slice(0, 1), recruiter);
    this.foes = new Roster(cast.slice(1), recruiter);
    this.rules = rulesOf(scenario.rules);
    this.isShuffled = scenario.rules.order === "shuffled" && headCount(cast.slice(1)) > 1;
  }

  play(gameOver: GameOverChain<Score>, random: Random, report?: Report): BattleOutcome {
    const hero = this.heroes.muster(random)[0];
    if (!hero) throw new RangeError("A battle needs a hero.");
    const listed = this.foes.muster(random).map((foes) => ({ foes, rules: this.rules }));
    const queue = new EncounterQueue(this.isShuffled ? random.shuffled(listed) : listed);
    return new Game<Character>(hero, queue, random, report).play(gameOver);
  }
}

function recruiterOf(scenario: Scenario, parts: BattleParts): Recruiter<Outfit, Character> {
  const outfitter = new Outfitter(scenario, parts);
  const escapeChance = Percentage.parse(scenario.rules.citizenEscape);
  return {
    kitsOf: ({ fighter, side }) => outfitter.outfitsOf(fighter, side),
    enlist: (outfit, id) => characterOf(outfit, escapeChance, id),
    isPlain: true,
  };
}

function characterOf(outfit: Outfit, escapeChance: Percentage, id: number): Character {
  if (outfit.side === "citizen") return new Citizen(outfit, outfit.weapon, escapeChance, id);
  return new Character(outfit, outfit.weapon, ATTACK, id);
}

function rulesOf({ firstStrike, rounds }: Rules): FightRules<Character> {
  if (firstStrike === "hero" && rounds === undefined) return DUEL;
  const begin: FightRules<Character>["begin"] = (hero, foe, random, report) =>
    heroesGoFirst(firstStrike, random)
      ? new Duel(hero, foe, random, report, rounds)
      : new Duel(foe, hero, random, report, rounds);
  return { name: null, begin };
}
