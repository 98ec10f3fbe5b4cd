import { refuse } from "../engine/refusal.js";
import type { Rulebook } from "../engine/rulebook.js";
import type { Odds } from "../engine/setup.js";
import { omissionField } from "../text/omissions.js";
import type { Provenance } from "./lab.js";
import { attemptSolve } from "./running/solution.js";

/** The chances of the endings, and for each measure the chances of 0, 1, 2 and so on. */
export type OddsDocument = Pick<SolvedOdds, "endings" | "leftOut"> & Odds["measures"];

export type SolvedOdds = Odds & Pick<Provenance, "leftOut">;

/** Throws a Refusal that says why, if there is no exact answer. */
export async function solve(rulebook: Rulebook, scenario: unknown): Promise<SolvedOdds> {
  const setup = rulebook.prepare(scenario);
  const { odds, declined } = await attemptSolve(setup);
  if (!odds) refuse(declined ?? `The game ${rulebook.name} has no exact solver.`);
  return { ...odds, ...omissionField(setup.leftOut) };
}

export function oddsDocument({ endings, measures, leftOut }: SolvedOdds): OddsDocument {
  return Object.assign({ endings }, measures, omissionField(leftOut));
}
