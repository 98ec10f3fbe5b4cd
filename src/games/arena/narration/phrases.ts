import { capitalised, counted, grouped, listed } from "../../../text/words.js";
import { idleRoundsOf, IDLING_CYCLE } from "../character/character.js";
import type { Roll } from "../combat/events.js";
import { type CareerTerms, USUAL_TERMS } from "../editions/terms.js";
import { inCoins } from "../gear/money.js";
import { ABILITIES, type Scores } from "../stats/abilities.js";
import { signed } from "../stats/formula.js";
import { type Appearance, callingOf, type RosterEntry } from "../tournament/fight-card.js";
import { type CareerRecord, netWinnings, type Takings } from "../tournament/record.js";

/** "14 + 5 = 19". */
export function sumOf({ roll, bonus }: Roll): string {
  return `${roll} ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)} = ${roll + bonus}`;
}

/** "Bram, male, level 3 dwarf fighter, evil". */
export function billed(who: RosterEntry): string {
  return `${who.name}, ${who.gender}, ${callingOf(who)}, ${who.alignment}`;
}

export function scoresIn(scores: Scores): string {
  return ABILITIES.map((ability) => `${capitalised(ability)} ${scores[ability]}`).join(", ");
}

/** "5 feet 9, 180 pounds, aged 19, with scale mail and greatsword". */
export function lookOf({ height, weight, age, bears }: Appearance): string {
  const inches = height % 12 > 0 ? ` ${height % 12}` : "";
  const arms = bears.length > 0 ? `with ${listed(bears)}` : "with no armour or weapon";
  return `${Math.floor(height / 12)} feet${inches}, ${weight} pounds, aged ${age}, ${arms}`;
}

export function experienceText(who: Appearance): string {
  const idle = idleRoundsOf(who);
  const habit = `wastes the first ${idle > 1 ? `${idle} rounds` : "round"} of every ${IDLING_CYCLE}`;
  return idle > 0 ? `${capitalised(who.experience)}: ${habit} on threats.` : "A veteran.";
}

/** "normal difficulty, open league", and whatever else is not as usual. */
export function termsText(terms: CareerTerms): string {
  const usual = finerTerms(USUAL_TERMS);
  const notes = finerTerms(terms).filter((note) => !usual.includes(note));
  return [`${terms.difficulty} difficulty`, `${terms.league} league`, ...notes].join(", ");
}

function finerTerms({ edition, challengers, roundLimit }: CareerTerms): string[] {
  return [
    `edition ${edition}`,
    `challengers' edge ${signed(challengers.edge)}`,
    `challengers' wealth ${challengers.wealth}%`,
    `a draw after ${counted(roundLimit, "round")}`,
  ];
}

/** The terms of a career, and any head start. */
export function careerText({ terms, start }: CareerRecord): string {
  if (!terms) return "edition 1, whose saves do not say how hard it was or where it began";
  if (!start) return `${termsText(terms)}; began under edition 1, at a level that is not known`;
  const level = start.level > 1 ? ` at level ${start.level}` : "";
  const gold = start.gold === undefined ? "" : ` with ${grouped(start.gold)} gold`;
  return termsText(terms) + (level || gold ? `; began${level}${gold}` : "");
}

export function takingsText(takings: Takings): string {
  const net = netWinnings(takings);
  if (net < 0n) return `Lost by wagers: ${inCoins(-net)}.`;
  const caveat = takings.losses === undefined ? ", before losses, which its save did not keep" : "";
  return `Won by wagers: ${inCoins(net)}${caveat}.`;
}
