// The clauses that give a status, and say how long it lasts.
import type { StatusSpec } from "../../language/specs.js";
import { aimOf, allOf } from "./aim.js";
import { clause, type Clause, type Move, unclear } from "./move.js";
import {
  AMOUNT,
  ASIDE,
  CONDITION,
  DAMAGE,
  damageIn,
  type Groups,
  numberOf,
  SELF,
  VICTIM,
  WHO,
} from "./wording.js";

const BECOMES =
  "(?:(?:is|are|be|becomes?|falls?|gets?|has the|have the|gains? the) )?(?:also )?(?:knocked |magically )?";
const SOME = `(?<names>${CONDITION}(?:,? (?:and )?${CONDITION})*)(?: conditions?)?`;
const ESCAPE = String.raw`\((?:escape dc|dc) (?<dc>\d+)(?: to escape)?\)`;
const HELD = "(?:until (?:this|the) (?:grapple|poison) ends|while grappled(?: in this way)?)";
const TURNS: Readonly<Record<string, number>> = { round: 1, turn: 1, minute: 10 };

const ENDS =
  "(?:ending (?:the effect|it|the (?:[a-z]+ )?condition|the poison)(?: on itself)? (?:on a success|with a successful save)|ending on a success|to end (?:it|the effect))";
const REPEATS = `(?:${VICTIM} )?(?:can |may )?repeats? the save (?:at the end of|on) (?:each of its turns|each turn|its turns?)(?:,? ${ENDS})?|\\(?save ends\\)?`;
const ONLY_ONE = `${SELF} can't (?:[a-z]+|make [a-z]+ attacks against|use (?:its|this) [a-z]+(?: [a-z]+)? (?:on|against)) (?:another target|other targets)`;
const SLOWED = `${WHO}can't use reactions, its speed is halved, and it can't make more than one attack on its turn\\. in addition, ${VICTIM} can (?:use|take) either an action or a bonus action on its turn, (?:but )?not both`;
const WEAKENED = "have disadvantage on str-based attack rolls, str checks, and str saves";

/** Statuses that are no condition of the rules, by the words for them. */
const OTHERS: Readonly<Record<string, StatusSpec>> = {
  [SLOWED]: { name: "sluggish" },
  [WEAKENED]: {
    name: "enfeebled",
    traits: [
      { disadvantage: true, when: "melee and weapon" },
      { saveDisadvantage: true, when: "blow is str" },
    ],
  },
  [`${WHO}(?:can't|be unable to) regain hit points`]: { name: "unhealing", noHealing: true },
  [`${WHO}can't (?:take|use) reactions`]: { name: "reeling", noReactions: true },
  [`${WHO}ha(?:s|ve) disadvantage on (?:its |all )?attack(?: roll)?s`]: {
    name: "hampered",
    disadvantage: true,
  },
};

export const CONDITIONS: readonly Clause[] = [
  clause(
    `${WHO}${BECOMES}grappled(?: condition)? ${ESCAPE}(?: from one of \\w+ [a-z]+)?(?: if (?<whom>it is [a-z ]{1,30} or smaller(?: creature)?)?(?: and )?(?:${SELF} (?:isn't already|doesn't have \\w+ other)[a-z ]{1,30})?)?`,
    (move, { dc, whom }) => {
      if (whom) move.provided(aimOf(whom)?.only);
      move.inflict({ name: "grappled", escape: { dc: Number(dc), ability: "str" } });
    },
  ),
  clause(`${HELD},? ${WHO}${BECOMES}${SOME}`, alongside),
  clause(
    `${WHO}${BECOMES}${SOME} (?:${HELD}|while (?:it is )?${CONDITION}(?: in this way)?)`,
    alongside,
  ),
  clause(
    `(?:while ${CONDITION}(?: in this way)?, ${VICTIM}|the ${CONDITION} (?:target|creature)) ${BECOMES}${SOME}`,
    alongside,
  ),
  clause(`(?:${HELD}, )?${ONLY_ONE}`, holdsOne),
  clause(`${SELF} has \\w+ [a-z]+, each of which can grapple (?:only )?one target`, (move) =>
    move.lastStatus(),
  ),
  clause(`(?!(?<!(?:and|or|,) )${CONDITION})${WHO}${BECOMES}${SOME}`, (move, { names }) =>
    move.inflict(...namesIn(names).map((name) => ({ name }))),
  ),
  clause(
    String.raw`${VICTIM} is restrained by webbing\. as an action, ${ASIDE}{0,40} dc (?<dc>\d+) str check${ASIDE}{0,60}(?:\. ${ASIDE}{0,40}webbing (?:is destroyed|has ac|can also be attacked)${ASIDE}{0,160}){0,2}`,
    (move, { dc }) =>
      move.inflict({ name: "restrained", escape: { dc: Number(dc), ability: "str" } }),
  ),
  clause(
    `${VICTIM} begins to turn to stone and is restrained\\. ${ASIDE}{0,30}must repeat the save at the end of its next turn\\. on a success, the effect ends${ASIDE}{0,20}\\. on a failure, ${VICTIM} is petrified${ASIDE}{0,80}`,
    (move) => move.inflict({ name: "stiffening", with: { dc: move.savedAgainst().dc } }),
  ),
  clause(
    `it ignites\\. until ${ASIDE}{0,20} takes an action to douse the fire, ${VICTIM} takes (?<dice>${AMOUNT}) fire damage at the (?:start|end) of each of its turns`,
    (move, { dice = "" }) => move.inflict({ name: "ablaze", with: { dice } }),
  ),
  clause(
    `lose (?<dice>${AMOUNT}) hit points at the start of each of its turns due to an infernal wound(?:\\. each time ${ASIDE}{0,90} wound increases by \\k<dice>)?(?:\\. any creature can take an action to stanch the wound with a successful dc \\d+ wis \\(medicine\\) check)?(?:\\. the wound also closes${ASIDE}{0,60})?`,
    (move, { dice = "" }) => move.inflict({ name: "infernal wound", with: { dice } }),
  ),
  clause(
    `(?:another creature can use an action to shake the target awake|the cursed target can't regain hit points)`,
  ),
  clause("be cursed with mummy rot", (move) =>
    move.inflict({ name: "cursed", noHealing: true, until: "long rest" }),
  ),
  clause(`(?:${VICTIM} wakes up if|or until) it takes damage or ${ASIDE}{0,80}awake`, waking),
  clause(`while ${CONDITION} in this way, ${VICTIM} can't regain hit points`, (move) =>
    move.amend(() => ({ noHealing: true })),
  ),
  clause(
    `while ${CONDITION} in this way, ${VICTIM} can take either an action or a bonus action on its turn, not both, and can't take reactions`,
    (move) => alongside(move, { names: "sluggish" }),
  ),
  clause(
    `${HELD}, ${SELF} can [a-z]+ only the grappled creature and has advantage on attack rolls to do so`,
    (move) => {
      holdsOne(move);
      move.traits.push("grappler");
    },
  ),
  clause(
    `(?:while ${CONDITION} in this way, )?its speed is (?:halved|0|reduced by \\d+ feet)(?: until the (?:start|end) of ${ASIDE}{1,30} next turn)?`,
  ),
  ...Object.entries(OTHERS).map(([words, status]) =>
    clause(words, (move) => move.inflict({ ...status })),
  ),
  clause(
    String.raw`(?:(?:these effects last|(?:this|the) effect lasts) )?for (?<count>\dd\d(?= round)|\d{1,3}|an?|one|two|three) (?<unit>round|turn|minute|hour|day)s?`,
    lasting,
  ),
  clause("until (?:the (?:disease|poison) is cured|cured|it finishes a long rest)", (move) =>
    move.amend(() => ({ until: "long rest" })),
  ),
  clause(
    `until the (?<edge>start|beginning|end) of (?<whose>its|the (?:target|creature)'s|${SELF}'s) next turn`,
    (move, { edge, whose = "" }) => {
      const who = /^its$|target|creature/.test(whose) ? "bearer" : "giver";
      move.amend(() => ({ until: `${who} turn ${edge === "end" ? "end" : "start"}` }));
    },
  ),
  clause("for the same duration", (move) => move.sameDuration()),
  clause(REPEATS, (move) => move.amend(() => ({ shake: move.savedAgainst() }))),
  clause("after 1 minute, it succeeds automatically", (move) => move.amend(() => ({ turns: 10 }))),
  clause(
    `(?:this|the) effect ends for ${VICTIM} if ${VICTIM} takes damage or ${ASIDE}{0,40}wake it`,
    waking,
  ),
  clause(
    `(?:(?:if (?:a creature's|(?:the|a) target's) save is successful(?<ends> or the effect ends for it)?, |success: )${VICTIM}|${VICTIM} that succeeds on the save) is immune to ${ASIDE}{1,80} for (?:the next )?24 hours`,
    (move, { ends }) => {
      // One who fails is tried again, unless the end of the effect protects them too.
      const only = allOf(move.root.only, "not (target is inured by me)");
      move.amendSave(ends ? { once: true } : { only, else: { status: "inured" } });
    },
  ),
  clause(
    `(?:while ${CONDITION}(?: in this way)?, |${HELD}, )?${WHO}takes (?<damage>${DAMAGE}) at the (?<edge>start|end) of each of its turns`,
    festering,
  ),
];

function namesIn(names = ""): string[] {
  return names.split(/,? and |, /);
}

function alongside(move: Move, { names }: Groups): void {
  if (move.isWorse())
    return move.inflict(
      ...namesIn(names).map((name) => ({ name, while: `self is ${move.lastStatus().name}` })),
    );
  move.amend(({ traits = [] }) => ({ traits: [...traits, ...namesIn(names)] }));
}

function lasting(move: Move, { count, unit = "" }: Groups): void {
  if (count?.includes("d")) return move.amend(() => ({ turns: count }));
  const turns = numberOf(count) * (TURNS[unit] ?? 0);
  move.amend(() =>
    turns > 0
      ? { turns }
      : { until: unit === "hour" && numberOf(count) < 8 ? "rest" : "long rest" },
  );
}

function holdsOne({ root }: Move): void {
  root.only = allOf(root.only, "target is grappled by me or grappled by me = 0");
}

function waking(move: Move): void {
  move.amend(({ name }) => (name === "unconscious" ? { name: "asleep" } : unclear()));
}

/** The damage lasts as long as the status before it. */
function festering(move: Move, { damage = "", edge }: Groups): void {
  const action = {
    name: move.lastStatus().name,
    on: `turn ${edge}`,
    to: "self" as const,
    damage: damageIn(damage),
  };
  Object.assign(move.lastStatus(), { actions: [action] });
}
