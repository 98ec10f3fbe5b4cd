import type { Random } from "../../../engine/dice/random.js";
import type { GameOverChain } from "../../../engine/game-over.js";
import { Party } from "../combat/party.js";
import type { Character, Side } from "../domain/character.js";
import { EncounterQueue } from "../domain/encounter-queue.js";
import type { BattleOutcome, Report } from "../domain/events.js";
import { Game } from "../domain/game.js";
import type { Score } from "../domain/score.js";
import type { Scenario } from "../scenario/scenario.js";
import type { BattleParts } from "./parts.js";
import { type PlannedEncounter, type Recruit, Roster } from "./roster.js";

/** Makes fresh characters for each game, and lines them up. */
export class City {
  private readonly heroes: readonly Recruit[];
  private readonly encounters: readonly PlannedEncounter[];
  private readonly isShuffled: boolean;

  constructor(scenario: Scenario, parts: BattleParts) {
    const roster = new Roster(scenario, parts);
    this.heroes = roster.heroes();
    this.encounters = roster.encounters();
    this.isShuffled = scenario.rules.order === "shuffled" && this.encounters.length > 1;
  }

  play(gameOver: GameOverChain<Score>, random: Random, report?: Report): BattleOutcome {
    return new Game(sideOf(this.heroes, random), this.lineUp(random), random, report).play(
      gameOver,
    );
  }

  private lineUp(random: Random): EncounterQueue {
    const listed = this.encounters.map(({ foes, rules }) => ({
      foes: sideOf(foes, random),
      rules,
    }));
    return this.isShuffled ? EncounterQueue.shuffled(listed, random) : new EncounterQueue(listed);
  }
}

function sideOf(recruits: readonly Recruit[], random: Random): Side {
  const only = recruits.length === 1 ? recruits[0] : undefined;
  return only ? enlist(only, random) : new Party(recruits.map((each) => enlist(each, random)));
}

function enlist({ role, id }: Recruit, random: Random): Character {
  return role.recruit(id, random);
}
