import type { Description } from "../../../engine/description.js";
import { Percentage } from "../../../engine/percentage.js";
import { positionalPath } from "../../../text/paths.js";
import { grouped } from "../../../text/words.js";
import { castTables } from "./cast-tables.js";
import { type CastEntry, headCount, presentIn } from "./cast.js";
import { hasGroups } from "./presets.js";
import type { FirstStrike, Rules, Scenario } from "./scenario.js";
import { joined, type Words } from "./stat-words.js";

const CAPS = ["heroCap", "enemyCap"] as const;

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
  const lifted = CAPS.filter((cap) => percent(scenario.rules[cap]) === "100%");
  return {
    rules: joined(clausesOf(scenario, presentIn(scenario)), "; "),
    cast: castTables(scenario),
    impliedNumbers: impliedNumbers(presentIn(scenario)),
    unusedNumbers: lifted.map((cap) => `rules.${cap}`),
  };
}

function clausesOf(scenario: Scenario, cast: readonly CastEntry[]): Words {
  const { rules } = scenario;
  const hasCitizens = cast.some(({ side }) => side === "citizen");
  return [
    ...blowClauses(rules),
    ...(hasGroups(scenario) ? groupClauses(rules) : []),
    ...dayClauses(rules, cast),
    hasCitizens && `citizens escape on ${percent(rules.citizenEscape)} of their turns`,
  ];
}

function blowClauses({ heroCap, enemyCap, firstStrike, criticals }: Rules): Words {
  const [hero, enemy] = [percent(heroCap), percent(enemyCap)];
  const caps = `a blow takes at most ${hero} of a foe's full health and ${enemy} of a hero's`;
  return [
    hero === "100%" && enemy === "100%" ? "no caps" : caps,
    FIRST_STRIKES[firstStrike],
    criticals === "double-dice" && "a 20 doubles the dice",
  ];
}

function groupClauses(rules: Rules): Words {
  const { partyTarget = "first", enemyTarget = "first", fallen } = rules;
  return [
    `the party's target is ${partyTarget}, the enemies' ${enemyTarget}`,
    fallen === "down" && "healing raises the fallen",
    fallen === "dying" && "the fallen make death saves",
  ];
}

function dayClauses({ meet, order, rest, rounds }: Rules, cast: readonly CastEntry[]): Words {
  const listed = cast.filter(({ path }) => path[0] === "enemies");
  return [
    headCount(listed) > 1 && `enemies are met ${meet === "together" ? meet : "one at a time"}`,
    `${order} order`,
    rest !== undefined && `rest of ${rest} after a fight`,
    rounds !== undefined && `stalemate after ${grouped(rounds)} rounds`,
  ];
}

/** A foe's count that is left out is 1. A hero's is no number that a designer would move. */
function impliedNumbers(cast: readonly CastEntry[]): Record<string, number> {
  const single = cast.filter(({ fighter, side }) => fighter.count === undefined && side !== "hero");
  return Object.fromEntries(single.map(({ path }) => [positionalPath([...path, "count"]), 1]));
}

function percent(text: string): string {
  return String(Percentage.parse(text));
}
