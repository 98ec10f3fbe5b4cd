import type { FightRules } from "../domain/encounter.js";
import { Melee, type Terms } from "../melee/melee.js";
import { restOf } from "../melee/rest.js";
import type { Team } from "../melee/team.js";
import { type Band, castOf, headCount } from "../scenario/cast.js";
import { hasGroups } from "../scenario/presets.js";
import type { EncounterSpec, Rules, Scenario } from "../scenario/scenario.js";
import { meansHeroes } from "../scenario/side-words.js";
import { isPlain } from "./needs.js";

type DayTerms = Omit<Terms, "firstStrike" | "surprised" | "rest">;

/** Gives the rules of each band's fights. */
export function meleeRules(
  scenario: Scenario,
  foes: readonly Band[],
): (band: Band) => FightRules<Team> {
  const day = dayTerms(scenario, foes);
  return ({ encounter = { enemies: [] }, entries }) => {
    const isCitizen = entries[0]?.side === "citizen";
    const terms = {
      ...day,
      ...ownTerms(encounter, scenario.rules),
      isPlain: day.isPlain && !isCitizen,
    };
    const begin: FightRules<Team>["begin"] = (heroes, foes, random, report) =>
      new Melee(heroes, foes, terms, random, report);
    return { name: encounter.name ?? null, begin };
  };
}

function dayTerms(scenario: Scenario, foes: readonly Band[]): DayTerms {
  const [{ rules }, plain] = [scenario, isPlain(scenario)];
  const marksRounds = !plain || hasGroups(scenario);
  return {
    rules,
    isPlain: plain,
    marksRounds,
    fightsLeft: fightsLeft(foes, rules),
    lastId: headCount(castOf(scenario)),
  };
}

function ownTerms(
  { firstStrike, surprised, rest }: EncounterSpec,
  rules: Rules,
): Omit<Terms, keyof DayTerms> {
  const side = surprised && (meansHeroes(surprised) ? "hero" : "foe");
  return {
    firstStrike: firstStrike ?? rules.firstStrike,
    surprised: side,
    rest: restOf(rest ?? rules.rest ?? "none"),
  };
}

function fightsLeft(foes: readonly Band[], rules: Rules): number[] {
  const fights = foes.flatMap(({ encounter, entries }) => {
    const endsDay = restOf(encounter?.rest ?? rules.rest ?? "none")?.kind === "long";
    return Array<boolean>(encounter ? 1 : headCount(entries)).fill(endsDay);
  });
  let left = 0;
  return fights
    .reverse()
    .map((endsDay) => (left = endsDay ? 1 : left + 1))
    .reverse();
}
