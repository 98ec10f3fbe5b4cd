import type { Random } from "../../../engine/dice/random.js";
import { type Emit, IGNORE } from "../../../engine/events.js";
import { refusalOrRethrow, refuse } from "../../../engine/refusal.js";
import type { Rulebook } from "../../../engine/rulebook.js";
import { hasChoices, type SetupWithoutChoices } from "../../../engine/setup.js";
import type { BattleEvent } from "../melee/events.js";
import type { BattleOutcome } from "../domain/events.js";
import type { Scenario } from "../scenario/scenario.js";
import type { BattleParts } from "../setup/parts.js";
import { Forecast } from "./forecast.js";
import { type Matchup, Matchups } from "./matchups.js";
import { heroHealthIn, solve } from "./solve.js";

declare module "../melee/events.js" {
  interface AbilityEvents {
    /** Emitted before each `fight-started`. The chance does not assume which foe comes next. */
    odds: { readonly victory: number };
    /** Comes once, after `hero-armed`, in place of all `odds`. */
    "odds-unavailable": { readonly reason: string };
  }
}

type Battle = Rulebook<Scenario, BattleEvent, BattleOutcome>;
type BattleSetup = SetupWithoutChoices<BattleEvent, BattleOutcome>;

/** Wraps a game's `emit`, to add events of its own. */
type Commentator = (random: Random, emit: Emit<BattleEvent>) => Emit<BattleEvent>;

const VARIANT = "The exact solver does not know this variant's rules.";

/**
 * The same games, with the chance of victory before each fight. There are no `parts` where a module
 * has replaced the rulebook's `prepare`, and so may have changed anything.
 */
export function withOdds(rulebook: Battle, parts?: BattleParts): Battle {
  const prepare = (scenario: Scenario): ReturnType<Battle["prepare"]> => {
    const setup = rulebook.prepare(scenario);
    if (hasChoices(setup)) refuse(`--odds: the game ${rulebook.name} has no exact odds.`);
    return commentated(setup, parts ? commentatorFor(scenario, parts) : declining(VARIANT));
  };
  return { ...rulebook, prepare };
}

function commentated(setup: BattleSetup, commentator: Commentator): BattleSetup {
  const play: BattleSetup["play"] = (random, emit) =>
    setup.play(random, emit === IGNORE ? emit : commentator(random, emit));
  return { ...setup, play };
}

function commentatorFor(scenario: Scenario, parts: BattleParts): Commentator {
  try {
    return forecasting(fightsIn(scenario, parts));
  } catch (error) {
    return declining(refusalOrRethrow(error));
  }
}

/** Solves the whole battle first, so that an unsupported scenario is refused before the game. */
function fightsIn(scenario: Scenario, parts: BattleParts): Matchup[][] {
  solve(scenario, parts);
  const battles = new Matchups(scenario).byHeroWeapon();
  for (const matchups of battles) new Forecast(matchups).refuseIfTooLarge(heroHealthIn(scenario));
  return battles;
}

function forecasting(battles: readonly (readonly Matchup[])[]): Commentator {
  return (random, emit) => {
    const forecast = new Forecast(nextPick(battles, random));
    return (event) => {
      if (event.type === "fight-started") emit({ type: "odds", victory: forecast.victory() });
      forecast.follow(event);
      emit(event);
    };
  };
}

/**
 * Peeks at the game's first draw, the hero's weapon, and restores the random state. The name in
 * `hero-armed` is not enough, because two weapons may have the same name.
 */
function nextPick<Item>(items: readonly Item[], random: Random): Item {
  const state = random.state();
  const item = random.pick(items);
  random.restore(state);
  return item;
}

function declining(reason: string): Commentator {
  return (_random, emit) => (event) => {
    emit(event);
    if (event.type === "hero-armed") emit({ type: "odds-unavailable", reason });
  };
}
