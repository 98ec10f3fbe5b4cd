import { cached } from "../../../engine/cached.js";
import { Percentage } from "../../../engine/percentage.js";
import type { Blueprint } from "../melee/creature.js";
import { type CastEntry, presentIn } from "../scenario/cast.js";
import type { Rules, Scenario } from "../scenario/scenario.js";
import { Compiler } from "../setup/compiler.js";
import { STANDARD_PARTS } from "../setup/parts.js";
import { WorkBudget } from "./budget.js";
import type { Chance } from "./distribution.js";
import { SolverFighter } from "./solver-fighter.js";
import { FightOdds } from "./fight-odds.js";
import { heroFirstChance } from "./first-strike.js";
import { HeroTurns } from "./hero-turns.js";
import { Reply } from "./reply.js";
import { TurnChances } from "./turn-chances.js";

const MOST_WORK = { turns: 2e9, fights: 1.5e9 };

export interface Matchup {
  readonly odds: FightOdds;
  readonly foe: CastEntry;
  readonly count: number;
}

/** Sets up every fight that the hero may have, and sizes each without solving it. */
export class Matchups {
  private readonly rules: Rules;
  private readonly foes: readonly SolverFighter[];
  private readonly hero: SolverFighter;
  private readonly turnBudget = new WorkBudget(MOST_WORK.turns);
  private readonly fightBudget = new WorkBudget(MOST_WORK.fights);
  /** A foe's turn is the same whichever weapon the hero holds. */
  private readonly replies = new Map<SolverFighter, Reply[]>();

  constructor(scenario: Scenario) {
    const compiler = new Compiler(scenario, STANDARD_PARTS);
    const [hero, ...foes] = presentIn(scenario).map((entry) => new SolverFighter(entry, compiler));
    if (!hero) throw new RangeError("A battle needs a hero.");
    this.rules = scenario.rules;
    this.hero = hero;
    // In listed order, citizens come after the last enemy, so the hero never meets them.
    this.foes = foes.filter(
      ({ entry }) => entry.side === "enemy" || this.rules.order === "shuffled",
    );
  }

  byHeroWeapon(): Matchup[][] {
    return this.hero.blueprints.map((hero) => this.foes.map((foe) => this.matchup(hero, foe)));
  }

  private matchup(hero: Blueprint, foe: SolverFighter): Matchup {
    const { entry } = foe;
    const turns = new HeroTurns(this.turnOf(hero, foe), entry.fighter.health);
    const first = heroFirstChance(this.hero.entry, entry, this.rules);
    const replies = cached(this.replies, foe, () => this.repliesOf(foe));
    const odds = new FightOdds(turns, replies, first);
    this.fightBudget.spend(odds.work());
    return { odds, foe: entry, count: entry.count };
  }

  private repliesOf(foe: SolverFighter): Reply[] {
    if (foe.entry.side === "citizen")
      return [Reply.ofCitizen(Percentage.parse(this.rules.citizenEscape))];
    const { health } = this.hero.entry.fighter;
    return foe.blueprints.map((armed) => new Reply(this.turnOf(armed, this.hero), health));
  }

  private turnOf(armed: Blueprint, target: SolverFighter): readonly Chance[] {
    return new TurnChances(target.struckBy(armed), this.turnBudget).ofTurn();
  }
}
