import { grouped } from "../../../../text/words.js";
import { pipsIn, readDamage } from "../../language/damage-text.js";
import { type CastEntry, headCount, presentIn, teamsIn } from "../cast.js";
import { MOST_FOES, MOST_IN_GROUP } from "../limits.js";
import type { Scenario } from "../scenario.js";
import { flawIf, type Flaw } from "./flaw.js";

const MOST_PIPS = 20_000;

/** Reports a cast that has no hero, or that exceeds a limit. */
export function castFlaws(scenario: Scenario): Flaw[] {
  const cast = presentIn(scenario);
  const crowds = [...tooManyFoes(cast), ...teamsIn(cast).flatMap(oversized)];
  return [...heroless(scenario, cast), ...crowds, ...overstocked(scenario)];
}

function heroless({ hero, party }: Scenario, cast: readonly CastEntry[]): Flaw[] {
  const heroes = cast.filter(({ side }) => side === "hero");
  const mayBeNobody = heroes.length > 0 && heroes.every(({ dice }) => dice);
  return [
    ...flawIf(hero && party, ["party"], "stands in place of hero, so give only one of the two"),
    ...flawIf(!hero && !party, ["hero"], "is missing, and there is no party"),
    ...flawIf(party && heroes.length === 0, ["party"], "needs at least one member"),
    ...flawIf(mayBeNobody, ["party"], "needs one member whose count is no dice"),
  ];
}

function tooManyFoes(cast: readonly CastEntry[]): Flaw[] {
  const foes = cast.filter(({ side }) => side !== "hero");
  const limit = `the limit is ${grouped(MOST_FOES)} enemies and citizens`;
  return flawIf(headCount(foes) > MOST_FOES, foes[0]?.path.slice(0, 1) ?? [], limit);
}

function oversized(group: readonly CastEntry[]): Flaw[] {
  const limit = `the limit is ${grouped(MOST_IN_GROUP)} fighters on one side of a fight`;
  return flawIf(headCount(group) > MOST_IN_GROUP, group[0]?.path.slice(0, -1) ?? [], limit);
}

function overstocked({ armory }: Scenario): Flaw[] {
  const parts = armory.flatMap(({ damage }) => readDamage(damage));
  const limit = `the limit is ${grouped(MOST_PIPS)} for dice times sides, over all of its weapons`;
  return flawIf(pipsIn(parts) > MOST_PIPS, ["armory"], limit);
}
