import type { Dice } from "../../../engine/dice/dice.js";
import type { Random } from "../../../engine/dice/random.js";
import type { GameOverChain } from "../../../engine/game-over.js";
import { EncounterQueue } from "../domain/encounter-queue.js";
import type { Encounter, FightRules } from "../domain/encounter.js";
import type { BattleOutcome, Report } from "../domain/events.js";
import { Game } from "../domain/game.js";
import type { Score } from "../domain/score.js";
import { type Blueprint, Creature } from "../melee/creature.js";
import { Team } from "../melee/team.js";
import { bands, type CastEntry, presentIn } from "../scenario/cast.js";
import type { Scenario } from "../scenario/scenario.js";
import { Compiler } from "./compiler.js";
import { drawn } from "./duels.js";
import type { BattleParts } from "./parts.js";
import { dayTerms, meleeRules } from "./terms.js";

/** One entry of the cast, which makes fresh creatures for each game. */
interface Role {
  readonly firstId: number;
  readonly count: number;
  readonly dice?: Dice;
  readonly blueprints: readonly Blueprint[];
}

interface PlannedEncounter {
  readonly roles: readonly Role[];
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
  private readonly heroes: readonly Role[];
  private readonly encounters: readonly PlannedEncounter[];
  private readonly isShuffled: boolean;
  private readonly countsLosses: boolean;

  constructor(scenario: Scenario, parts: BattleParts) {
    const compiler = new Compiler(scenario, parts);
    const heroes = presentIn(scenario).filter(({ side }) => side === "hero");
    this.heroes = heroes.map((entry) => roleOf(entry, compiler));
    this.encounters = plansOf(scenario, compiler);
    this.isShuffled = scenario.rules.order === "shuffled";
    this.countsLosses = countsLosses(scenario);
  }

  play(gameOver: GameOverChain<Score>, random: Random, report?: Report): BattleOutcome {
    const party = new Team(muster(this.heroes, random));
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

function roleOf({ fighter, side, firstId, count, dice }: CastEntry, compiler: Compiler): Role {
  return { firstId, count, dice, blueprints: compiler.blueprints(fighter, side) };
}

function plansOf(scenario: Scenario, compiler: Compiler): PlannedEncounter[] {
  const foes = bands(presentIn(scenario).filter(({ side }) => side !== "hero"));
  const day = dayTerms(scenario, foes);
  return foes.map((band) => {
    const roles = band.entries.map((entry) => roleOf(entry, compiler));
    return { roles, rules: meleeRules(band, day), isQueue: !band.encounter };
  });
}

function muster(roles: readonly Role[], random: Random): Creature[] {
  const creatures: Creature[] = [];
  for (const { firstId, count, dice, blueprints } of roles) {
    const end = firstId + (dice ? dice.roll(random) : count);
    for (let id = firstId; id < end; id++)
      creatures.push(new Creature(drawn(blueprints, random), id));
  }
  return creatures;
}

/** An encounter whose dice bring nobody does not happen. */
function lineUp(
  { roles, rules, isQueue }: PlannedEncounter,
  listed: Encounter<Team>[],
  random: Random,
): void {
  const creatures = muster(roles, random);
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
