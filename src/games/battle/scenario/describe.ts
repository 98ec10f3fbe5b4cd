import type { Description } from "../../../engine/description.js";
import { Percentage } from "../../../engine/percentage.js";
import { positionalPath } from "../../../text/paths.js";
import { grouped } from "../../../text/words.js";
import { castTables } from "./cast-tables.js";
import { type CastEntry, headCount, presentIn } from "./cast.js";
import { CAPS, hasGroups } from "./presets.js";
import type { FirstStrike, Rules, Scenario } from "./scenario.js";

const FIRST_STRIKES: Readonly<Record<FirstStrike, string>> = {
  hero: "the hero's side strikes first",
  party: "the hero's side strikes first",
  foe: "foes strike first",
  enemies: "foes strike first",
  random: "a coin decides who strikes first",
  initiative: "turns by initiative",
};

/** What a scenario plays, for the top of the lab's reports. */
export function describe(scenario: Scenario): Description {
  return {
    rules: clausesOf(scenario, presentIn(scenario)).filter(Boolean).join("; "),
    cast: castTables(scenario),
    impliedNumbers: impliedNumbers(presentIn(scenario)),
    unusedNumbers: liftedCaps(scenario),
  };
}

function clausesOf(scenario: Scenario, cast: readonly CastEntry[]): (string | false)[] {
  const { rules } = scenario;
  const hasCitizens = cast.some(({ side }) => side === "citizen");
  return [
    ...blowClauses(rules),
    ...(hasGroups(scenario) ? groupClauses(rules) : []),
    ...dayClauses(rules, cast),
    hasCitizens && `citizens escape on ${percent(rules.citizenEscape)} of their turns`,
  ];
}

function blowClauses({ heroCap, enemyCap, firstStrike, criticals }: Rules): (string | false)[] {
  const [hero, enemy] = [percent(heroCap), percent(enemyCap)];
  const caps = `a blow takes at most ${hero} of a foe's full health and ${enemy} of a hero's`;
  return [
    hero === "100%" && enemy === "100%" ? "no caps" : caps,
    FIRST_STRIKES[firstStrike],
    criticals === "double-dice" && "a 20 doubles the dice",
  ];
}

function groupClauses(rules: Rules): (string | false)[] {
  const { partyTarget = "first", enemyTarget = "first", fallen } = rules;
  return [
    `the party's target is ${partyTarget}, the enemies' ${enemyTarget}`,
    fallen === "down" && "healing raises the fallen",
    fallen === "dying" && "the fallen make death saves",
  ];
}

function dayClauses(rules: Rules, cast: readonly CastEntry[]): (string | false)[] {
  const { order, rest, rounds } = rules;
  return [
    meetingClause(rules, cast),
    `${order} order`,
    rest !== undefined && `rest of ${rest} after a fight`,
    rounds !== undefined && `stalemate after ${grouped(rounds)} rounds`,
  ];
}

function meetingClause({ meet }: Rules, cast: readonly CastEntry[]): string | false {
  const listed = cast.filter(({ path }) => path[0] === "enemies");
  const met = meet === "together" ? "together" : "one at a time";
  return headCount(listed) > 1 && `enemies are met ${met}`;
}

function liftedCaps({ rules }: Scenario): string[] {
  return CAPS.filter((cap) => percent(rules[cap]) === "100%").map((cap) => `rules.${cap}`);
}

/** A foe's count that is left out is 1. A hero's is no number that a designer would move. */
function impliedNumbers(cast: readonly CastEntry[]): Record<string, number> {
  const single = cast.filter(({ fighter, side }) => fighter.count === undefined && side !== "hero");
  return Object.fromEntries(single.map(({ path }) => [positionalPath([...path, "count"]), 1]));
}

function percent(text: string): string {
  return String(Percentage.parse(text));
}
