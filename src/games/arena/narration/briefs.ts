import type { Line } from "../../../engine/line.js";
import { detail, heading, story } from "../../../engine/narration.js";
import { capitalised, counted, listed } from "../../../text/words.js";
import type { CharacterSheet } from "../character/character.js";
import type { Duellist } from "../combat/duellist.js";
import { SPARE_HIT_POINTS } from "../combat/supplies.js";
import type { TurnChoice } from "../combat/turn-menu.js";
import { LADDER_LENGTH } from "../editions/terms.js";
import { profileOf } from "../features/ruleset.js";
import { inCoins } from "../gear/money.js";
import type { Caster } from "../magic/caster.js";
import type { ArenaChoice, WagerQuestion } from "../screens/choices.js";
import { figuresIn, tallied } from "../screens/figure-words.js";
import { casterOf } from "../store/equipped.js";
import { callingOf, cardOf, type FightCard } from "../tournament/fight-card.js";
import { type CareerRecord, editionOf } from "../tournament/record.js";
import { gaugeOf, healthIn } from "./combat-log.js";
import { billed, scoresIn, termsText } from "./phrases.js";
import { challengerLines, figureLines, warningLines } from "./sheet.js";

type Brief = (career: CareerRecord) => Line[];

const BRIEFS: Readonly<Partial<Record<ArenaChoice["topic"], Brief>>> = {
  character: (career) => [
    heading(`${career.gladiator.name}, ${callingOf(career.gladiator)}`),
    purseLine(career),
    standingLine(career),
    ...(career.terms ? [detail(`${capitalised(termsText(career.terms))}.`)] : []),
  ],
  store: (career) => [
    heading("The store"),
    purseLine(career),
    detail("What you buy goes into your pack, until you equip it."),
  ],
  equipment: (career) => [
    heading("Equipment"),
    ...figureLines(profileOf(career.gladiator, editionOf(career))),
  ],
  spells: ({ gladiator }) => [heading("Spells"), ...spellLines(casterOf(gladiator))],
};

/** What a person should see before they choose. */
export function briefFor(choice: ArenaChoice): Line[] {
  if (choice.topic === "turn") return turnBrief(choice);
  if (choice.topic === "wager") return gateBrief(choice);
  if (choice.topic === "scores") return [story(`Rolled: ${scoresIn(choice.scores)}.`)];
  return "career" in choice ? (BRIEFS[choice.topic]?.(choice.career) ?? []) : [];
}

function purseLine({ purse }: CareerRecord): Line {
  return story(`Purse: ${inCoins(purse)}.`);
}

function standingLine({ challengers, wins }: CareerRecord): Line {
  const next = challengers[wins];
  if (!next) return story("Tournament Champion, retired.");
  return story(`Wins in a row: ${wins} of ${LADDER_LENGTH}. Next: ${billed(next)}.`);
}

function gateBrief({ career, limit }: WagerQuestion): Line[] {
  const { gladiator, challengers, wins } = career;
  const card = (who: CharacterSheet): FightCard => cardOf(profileOf(who, editionOf(career)));
  const lead = `Bout ${wins + 1} of ${LADDER_LENGTH}:`;
  const foe = challengers.slice(wins, wins + 1).flatMap((who) => challengerLines(card(who), lead));
  const own = [story(`You: ${figuresIn(card(gladiator))}.`), ...warningLines(card(gladiator))];
  const house = limit < Infinity ? [story(`The house takes at most ${inCoins(limit)}.`)] : [];
  return [heading("The gate"), ...foe, ...own, purseLine(career), ...house];
}

function spellLines(caster: Caster): Line[] {
  const levels = [...caster.slots().entries()].filter(([, count]) => count > 0);
  const lines = levels.map(([level, count]) => story(slotLine(caster, level, count)));
  return [detail(wayOf(caster)), ...lines];
}

function wayOf({ prepares, isArcane, character }: Caster): string {
  if (!prepares) return "You cast any spell you know, from any slot high enough.";
  const source = isArcane
    ? `Your book: ${listed(character.known)}.`
    : "You may pray for any spell of your class.";
  return `${source} Slots left empty are filled for you at the gate.`;
}

function slotLine(caster: Caster, level: number, count: number): string {
  const known = caster.castable().filter((spell) => caster.levelOf(spell) === level);
  const spells = caster.prepares ? (caster.prepared()[level] ?? []) : known.map(({ name }) => name);
  const empty = caster.prepares && spells.length < count ? `, ${count - spells.length} empty` : "";
  return `Level ${level}, ${counted(count, "slot")}${empty}: ${tallied(spells) || "none"}.`;
}

function turnBrief({ depth, turn, actor, foe }: TurnChoice): Line[] {
  if (depth > 0) return [];
  const moved = turn.hasMoved
    ? [detail("You have used your move, so an attack is one strike.")]
    : [];
  return [stateLine(actor), stateLine(foe), ...moved];
}

function stateLine(fighter: Duellist): Line {
  const { name } = fighter.character;
  const state = { health: fighter.health, full: fighter.hitPoints };
  const text = [healthIn(state), ...notesOn(fighter)].join(", ");
  return story(`${name}: ${text}.`, { gauge: gaugeOf(state, name) });
}

function notesOn(fighter: Duellist): string[] {
  const spare = fighter.left(SPARE_HIT_POINTS);
  const notes = [spare > 0 && `${spare} spare`, fighter.flatFooted && "flat-footed"];
  return [...notes.filter((note) => note !== false), ...fighter.conditions];
}
