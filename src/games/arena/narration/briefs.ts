import { detail, heading, type Line, story } from "../../../engine/narration.js";
import { capitalised, counted, listed } from "../../../text/words.js";
import { SAVES, type SaveKind, scoresFrom } from "../character/abilities.js";
import { ranksIn } from "../character/character.js";
import { grantedFeats } from "../character/class-features.js";
import { Profile } from "../character/profile.js";
import { SKILL_NAMES } from "../character/skills.js";
import type { Fighter } from "../combat/fighter.js";
import { SPARE_HIT_POINTS } from "../combat/supplies.js";
import type { TurnChoice } from "../combat/turn-menu.js";
import { Caster } from "../magic/caster.js";
import { spellFailureOf } from "../magic/hurdles.js";
import type { ArenaChoice } from "../screens/choices.js";
import { inCoins } from "../store/money.js";
import { figuresOf } from "../tournament/billing.js";
import { type CareerRecord, LADDER_LENGTH } from "../tournament/record.js";
import { gaugeOf, healthIn } from "./combat-tellers.js";
import { billed, callingOf, figuresIn, scoresIn, signed, tallied } from "./phrases.js";

type Brief = (career: CareerRecord) => Line[];

const BRIEFS: Readonly<Partial<Record<ArenaChoice["topic"], Brief>>> = {
  character: (career) => [
    heading(`${career.gladiator.name}, ${callingOf(career.gladiator)}`),
    purseLine(career),
    standingLine(career),
  ],
  store: (career) => [
    heading("The store"),
    purseLine(career),
    detail("What you buy goes into your pack, until you equip it."),
  ],
  equipment: ({ gladiator }) => [heading("Equipment"), ...sheetOf(Profile.of(gladiator))],
  spells: ({ gladiator }) => [heading("Spells"), ...spellLines(Caster.of(gladiator))],
  wager: (career) => [heading("The gate"), standingLine(career), purseLine(career)],
};

/** What a person should see before they choose. */
export function briefFor(choice: ArenaChoice): Line[] {
  if (choice.topic === "turn") return turnBrief(choice);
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

function sheetOf(profile: Profile): Line[] {
  return [
    story(`${figuresIn(figuresOf(profile))}.${failureNote(profile)}`),
    detail(`${scoresIn(scoresFrom((ability) => profile.score(ability)))}.`),
    detail(`${savesOf(profile)}. Initiative ${signed(profile.initiative)}.`),
    detail(trainingOf(profile)),
  ];
}

function savesOf(profile: Profile): string {
  const kinds = Object.keys(SAVES) as SaveKind[];
  return kinds.map((kind) => `${capitalised(kind)} ${signed(profile.save(kind))}`).join(", ");
}

function failureNote(profile: Profile): string {
  const failure = new Caster(profile).isArcane ? spellFailureOf(profile) : 0;
  return failure > 0 ? ` Armour spoils ${failure}% of your spells.` : "";
}

function trainingOf(profile: Profile): string {
  const { character } = profile;
  const trained = SKILL_NAMES.filter((skill) => ranksIn(character, skill) > 0);
  const skills = listed(trained.map((skill) => `${skill} ${signed(profile.skill(skill))}`));
  const feats = tallied([...character.feats, ...grantedFeats(character)]);
  return `Feats: ${feats}. Skills: ${skills || "none"}.`;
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

function turnBrief({ depth, turn }: TurnChoice): Line[] {
  if (depth > 0) return [];
  const moved = turn.hasMoved
    ? [detail("You have used your move, so an attack is one strike.")]
    : [];
  return [stateLine(turn.actor), stateLine(turn.foe), ...moved];
}

function stateLine(fighter: Fighter): Line {
  const { profile, health } = fighter;
  const state = { health, full: profile.hitPoints };
  const text = [healthIn(state), ...notesOn(fighter)].join(", ");
  return story(`${profile.character.name}: ${text}.`, { gauge: gaugeOf(state) });
}

function notesOn({ lasting, supplies, flatFooted }: Fighter): string[] {
  const spare = supplies.left(SPARE_HIT_POINTS);
  const conditions = lasting.map(({ condition }) => condition.name);
  const notes = [spare > 0 && `${spare} spare`, flatFooted && "flat-footed", ...conditions];
  return notes.filter((note) => note !== false);
}
