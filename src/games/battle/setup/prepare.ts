import { type Emit, IGNORE } from "../../../engine/events.js";
import { GameOverChain, type GameOverRule } from "../../../engine/game-over.js";
import type { SetupWithoutChoices } from "../../../engine/setup.js";
import type { BattleOutcome, Report } from "../domain/events.js";
import type { Score } from "../domain/score.js";
import type { BattleEvent } from "../melee/events.js";
import { presentIn } from "../scenario/cast.js";
import type { Scenario } from "../scenario/scenario.js";
import { Duels } from "./duels.js";
import { countsLosses, Melees } from "./melees.js";
import { isDuel } from "./needs.js";
import type { BattleParts } from "./parts.js";

type BattleSetup = SetupWithoutChoices<BattleEvent, BattleOutcome>;

const MEASURES = ["kills", "healthLeft", "lastFoe", "rounds", "fallen"];
const LOSSES = ["anyDown", "anyDeath", "deaths"];
const STALEMATE: GameOverRule<Score> = { ending: "stalemate", isMet: (score) => score.isStalemate };

export function prepare(scenario: Scenario, parts: BattleParts): BattleSetup {
  const city = new (isDuel(scenario) ? Duels : Melees)(scenario, parts);
  const gameOver = chainFor(scenario, parts);
  // Puts victory first for result tables, although the game-over chain checks it later.
  const endings = [...new Set(["victory", ...gameOver.endings()])];
  const measures = countsLosses(scenario) ? [...MEASURES, ...LOSSES] : MEASURES;
  const play: BattleSetup["play"] = (random, emit) => city.play(gameOver, random, reportTo(emit));
  return { endings, impossibleEndings: impossibleIn(scenario), measures, play };
}

/** The cast is needed because the domain's `Report` takes a module's events too. */
function reportTo(emit: Emit<BattleEvent>): Report | undefined {
  return emit === IGNORE ? undefined : (emit as Emit);
}

function chainFor({ rules }: Scenario, { gameOverRules }: BattleParts): GameOverChain<Score> {
  const mayStall = (rules.rounds ?? rules.patience) !== undefined;
  return new GameOverChain(mayStall ? [...gameOverRules, STALEMATE] : gameOverRules);
}

/** Listed citizens come after the last enemy, so they are never met. */
function impossibleIn(scenario: Scenario): string[] {
  const hasCitizens = presentIn(scenario).some(({ side }) => side === "citizen");
  return hasCitizens && scenario.rules.order === "shuffled" ? [] : ["innocent-killed"];
}
