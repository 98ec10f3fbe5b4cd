import { refuse } from "../engine/refusal.js";
import type { Odds, Rulebook } from "../engine/rulebook.js";

/** The endings, and beside them each measure's chances from 0 up. */
export type OddsDocument = Pick<Odds, "endings"> & Odds["measures"];

/** A Refusal says why there is no exact answer. */
export async function solve(rulebook: Rulebook, scenario: unknown): Promise<Odds> {
  const setup = rulebook.prepare(scenario);
  return (await setup.solve?.()) ?? refuse(`The game ${rulebook.name} has no exact solver.`);
}

export function oddsDocument({ endings, measures }: Odds): OddsDocument {
  return { endings, ...measures } as OddsDocument;
}
