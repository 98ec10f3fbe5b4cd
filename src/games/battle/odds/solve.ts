import { refuse } from "../../../engine/refusal.js";
import type { Odds } from "../../../engine/setup.js";
import { total } from "../../../engine/total.js";
import { counted } from "../../../text/words.js";
import { presentIn } from "../scenario/cast.js";
import type { Rules, Scenario } from "../scenario/scenario.js";
import type { BattleParts } from "../setup/parts.js";
import { refuseAsTooLarge, WorkBudget } from "./budget.js";
import { type Matchup, Matchups } from "./matchups.js";
import { oddsFrom } from "./odds-from.js";
import { refuseUnsolvable } from "./solvable.js";
import { type SurvivalOdds, SurvivalSolver } from "./survival.js";

/** The fights of each weapon that the hero may draw. */
type Battles = readonly (readonly Matchup[])[];

const MOST_LINE_UP_WORK = 8e9;
const MOST_HEALTH = 1_000_000;
/** A chance below this cannot reach the twelfth decimal. */
const INVISIBLE = 1e-13;

export function solve(scenario: Scenario, parts: BattleParts): Odds {
  refuseUnsolvable(scenario, parts);
  const health = heroHealthIn(scenario);
  const battles = new Matchups(scenario).byHeroWeapon();
  const stalemate = stalemateIn(battles, scenario.rules);
  const odds = oddsFrom(survivalIn(battles, health, scenario.rules), health);
  return { ...odds, endings: { ...odds.endings, ...stalemate } };
}

export function heroHealthIn(scenario: Scenario): number {
  const health = presentIn(scenario)[0]?.fighter.health ?? 0;
  return health > MOST_HEALTH ? refuseAsTooLarge() : health;
}

/** The solver counts no rounds, so it accepts a round limit only if no fight would reach it. */
function stalemateIn(battles: Battles, rules: Rules): Odds["endings"] {
  const rounds = rules.rounds ?? rules.patience;
  if (rounds === undefined) return {};
  const bound = total(battles.flat(), ({ odds, count }) => count * odds.stalemateBound(rounds));
  if (bound / battles.length < INVISIBLE) return { stalemate: 0 };
  const cause = `a fight may last over ${counted(rounds, "round")}`;
  return refuse(
    `The exact solver cannot take ${rules.rounds ? "rules.rounds" : "a stalemate"}: ${cause}.`,
  );
}

function survivalIn(battles: Battles, health: number, { order }: Rules): SurvivalOdds[] {
  const budget = new WorkBudget(MOST_LINE_UP_WORK);
  const solvers = battles.map((matchups) => {
    const solver = new SurvivalSolver(matchups, health, order === "shuffled");
    solver.reserve(budget);
    return solver;
  });
  return solvers.map((solver) => solver.solve());
}
