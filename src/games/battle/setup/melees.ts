import type { Random } from "../../../engine/dice/random.js";
import type { GameOverChain } from "../../../engine/game-over.js";
import { EncounterQueue } from "../domain/encounter-queue.js";
import type { Encounter, FightRules } from "../domain/encounter.js";
import type { BattleOutcome, Report } from "../domain/events.js";
import { Game } from "../domain/game.js";
import type { Score } from "../domain/score.js";
import { type Blueprint, Creature } from "../melee/creature.js";
import { Team } from "../melee/team.js";
import { bands, presentIn } from "../scenario/cast.js";
import type { Scenario } from "../scenario/scenario.js";
import { Compiler } from "./compiler.js";
import { isPlain } from "./needs.js";
import type { BattleParts } from "./parts.js";
import { type Recruiter, Roster } from "./roster.js";
import { dayTerms, meleeRules } from "./terms.js";

interface Plan {
  readonly roster: Roster<Blueprint, Creature>;
  readonly rules: FightRules<Team>;
  /** Each of them is met by themselves. */
  readonly isQueue: boolean;
}

export interface PartyOutcome extends BattleOutcome {
  /** 1 if a hero ever dropped to 0, and 1 if one has died. */
  readonly anyDown: number;
  readonly anyDeath: number;
  readonly deaths: number;
}

/** Teams of creatures, for a scenario that is more than a row of duels. */
export class Melees {
  private readonly heroes: Roster<Blueprint, Creature>;
  private readonly encounters: readonly Plan[];
  private readonly isShuffled: boolean;
  private readonly countsLosses: boolean;

  constructor(scenario: Scenario, parts: BattleParts) {
    const recruiter = recruiterOf(scenario, new Compiler(scenario, parts));
    const heroes = presentIn(scenario).filter(({ side }) => side === "hero");
    this.heroes = new Roster(heroes, recruiter);
    this.encounters = plansOf(scenario, recruiter);
    this.isShuffled = scenario.rules.order === "shuffled";
    this.countsLosses = countsLosses(scenario);
  }

  play(gameOver: GameOverChain<Score>, random: Random, report?: Report): BattleOutcome {
    const party = new Team(this.heroes.muster(random));
    const listed: Encounter<Team>[] = [];
    for (const planned of this.encounters) lineUp(planned, listed, random);
    const queue = new EncounterQueue(this.isShuffled ? random.shuffled(listed) : listed);
    const outcome = new Game(party, queue, random, report).play(gameOver);
    return this.countsLosses ? withLosses(outcome, party) : outcome;
  }
}

export function countsLosses({ party, rules }: Scenario): boolean {
  return party !== undefined || rules.fallen === "dying";
}

function recruiterOf(scenario: Scenario, compiler: Compiler): Recruiter<Blueprint, Creature> {
  return {
    kitsOf: ({ fighter, side }) => compiler.blueprints(fighter, side),
    enlist: (blueprint, id) => new Creature(blueprint, id),
    // A citizen's flight is a move, so their fight is never plain.
    isPlain: isPlain(scenario) && presentIn(scenario).every(({ side }) => side !== "citizen"),
  };
}

function plansOf(scenario: Scenario, recruiter: Recruiter<Blueprint, Creature>): Plan[] {
  const foes = bands(presentIn(scenario).filter(({ side }) => side !== "hero"));
  const day = dayTerms(scenario, foes);
  return foes.map((band) => {
    const roster = new Roster(band.entries, recruiter);
    return { roster, rules: meleeRules(band, day), isQueue: !band.encounter };
  });
}

/** An encounter whose dice bring nobody does not happen. */
function lineUp({ roster, rules, isQueue }: Plan, listed: Encounter<Team>[], random: Random): void {
  const creatures = roster.muster(random);
  if (isQueue) for (const one of creatures) listed.push({ foes: new Team([one]), rules });
  else if (creatures.length > 0) listed.push({ foes: new Team(creatures), rules });
}

/** After a lost fight, all have died. Spelled out, because spreading an object is slow. */
function withLosses(outcome: BattleOutcome, party: Team): PartyOutcome {
  const { ending, kills, healthLeft, lastFoe, rounds, fallen } = outcome;
  const anyDown = Number(party.hasAnyDropped());
  const deaths = healthLeft === 0 ? party.count("hero") : party.countDead();
  const anyDeath = Math.sign(deaths);
  return { ending, kills, healthLeft, lastFoe, rounds, fallen, anyDown, anyDeath, deaths };
}
