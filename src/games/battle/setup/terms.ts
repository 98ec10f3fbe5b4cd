import type { FightRules } from "../domain/encounter.js";
import { Melee, type Terms } from "../melee/melee.js";
import { restOf, type Rest } from "../melee/rest.js";
import type { Team } from "../melee/team.js";
import { type Band, castOf, headCount } from "../scenario/cast.js";
import { hasGroups } from "../scenario/presets.js";
import { meansHeroes, type Rules, type Scenario } from "../scenario/scenario.js";
import { isPlain } from "./needs.js";

type DayTerms = Omit<Terms, "firstStrike" | "surprised" | "rest">;

/** The rules of one band's fights. */
export function meleeRules(band: Band, day: DayTerms): FightRules<Team> {
  const terms = termsOf(band, day);
  const begin: FightRules<Team>["begin"] = (heroes, foes, random, report) =>
    new Melee(heroes, foes, terms, random, report);
  return { name: band.encounter?.name ?? null, begin };
}

export function dayTerms(scenario: Scenario, foes: readonly Band[]): DayTerms {
  const { rules } = scenario;
  const plain = isPlain(scenario);
  const marksRounds = !plain || hasGroups(scenario);
  const lastId = headCount(castOf(scenario));
  return { rules, isPlain: plain, marksRounds, fightsLeft: fightsLeft(foes, rules), lastId };
}

/** A citizen's flight is a move, which a plain turn does not have. */
function termsOf(band: Band, day: DayTerms): Terms {
  const { firstStrike = day.rules.firstStrike, surprised: word } = band.encounter ?? {};
  const surprised = word && (meansHeroes(word) ? "hero" : "foe");
  const isPlain = day.isPlain && band.entries[0]?.side !== "citizen";
  const { rules, marksRounds, fightsLeft, lastId } = day;
  const rest = restAfter(band, rules);
  return { rules, marksRounds, fightsLeft, lastId, firstStrike, surprised, rest, isPlain };
}

function restAfter({ encounter }: Band, rules: Rules): Rest | undefined {
  return restOf(encounter?.rest ?? rules.rest ?? "none");
}

function fightsLeft(foes: readonly Band[], rules: Rules): number[] {
  const endsDay = foes.flatMap((band) => {
    const fights = band.encounter ? 1 : headCount(band.entries);
    return Array<boolean>(fights).fill(restAfter(band, rules)?.kind === "long");
  });
  let left = 0;
  const fromTheLast = endsDay.reverse().map((isLast) => (left = isLast ? 1 : left + 1));
  return fromTheLast.reverse();
}
