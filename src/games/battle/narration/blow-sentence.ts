import { grouped } from "../../../text/words.js";
import type { ReportedBlow } from "../melee/events.js";
import { listsFor, weaponVoiceOf } from "./casting.js";
import type { Facts } from "./claims.js";
import type { Situation } from "./phrasebook.js";
import { BLOWS } from "./phrases/general.js";
import type { Prose } from "./prose.js";
import type { Participant } from "./participants.js";
import type { Moment, Phrases, FighterVoice } from "./voice.js";

/** A blow, with all that its wording depends on. */
export interface SeenBlow extends ReportedBlow {
  readonly striker: Participant;
  readonly struck: Participant;
  readonly wasStanding: boolean;
  readonly isCritical: boolean;
  readonly isDuel: boolean;
  /** Whether this is the striker's usual attack, which personal and weapon phrases describe. */
  readonly isUsual: boolean;
  /** Whether a line has just named its action. */
  readonly isAnnounced: boolean;
  readonly isUnaimed: boolean;
}

/** A graze is small both in itself and beside the target's full health. So is a heavy blow large. */
const GRAZE = { most: 3, share: 0.1 };
const HEAVY = { least: 8, share: 0.35 };
/** Where a built-in soldier's blow counts as heavy: all are small beside the hero's health. */
const SOLDIERS_SHARE = 0.07;
const WILD_ROLL = 3;
/** Defences are mentioned when they change a blow by at least this share. */
const NOTABLE_DEFENCE = 0.25;
/** It stands for a name, but is none. */
const UNKNOWN_WITHIN = /(?<=\w )Someone\b/;

/** What happened, in a few words and without the figures. */
export function blowSentence(blow: SeenBlow, prose: Prose): string {
  const blanks = { name: blow.striker.called, foe: blow.struck.called };
  const situation = { blanks, facts: factsOf(blow) };
  const fixed = fixedPhrases(blow);
  const sentence = fixed ? prose.sentence([fixed], situation) : voiced(blow, prose, situation);
  const told = withAction(sentence.replace(UNKNOWN_WITHIN, "someone"), blow);
  const absorbed = blow.absorbed ? ` ${grouped(blow.absorbed)} absorbed.` : "";
  return (isCriticalWound(blow) ? "Critical! " : "") + told + defenceIn(blow) + absorbed;
}

/** Whether the blow's own sentence says that its target falls. */
export function tellsFall(blow: SeenBlow): boolean {
  return !fixedPhrases(blow) && !(blow.isUsual && blow.striker.own.hits);
}

function factsOf(blow: SeenBlow): Facts {
  const { striker, struck, roll } = blow;
  const history = { again: striker.lastWounded === struck.id, failedBefore: striker.hasFailed };
  const force = { solid: !isGraze(blow), wild: roll !== null && roll <= WILD_ROLL };
  const target = { lastSeen: isLastSeen(struck), nimble: struck.afflictions.size === 0 };
  return { ...history, ...force, ...target, faceless: !striker.persona };
}

/** A trait may bring its owner back. */
function isLastSeen({ persona, own, side, spec }: Participant): boolean {
  return !persona && !own.dies && side !== "hero" && !spec.traits?.length;
}

function isGraze({ damage, struck }: SeenBlow): boolean {
  return damage <= Math.min(GRAZE.most, struck.full * GRAZE.share);
}

function isHeavy({ damage, striker, struck, isDuel }: SeenBlow): boolean {
  const share = isDuel && striker.persona ? SOLDIERS_SHARE : HEAVY.share;
  return damage >= HEAVY.least && damage > struck.full * share;
}

function isCriticalWound({ isCritical, damage }: SeenBlow): boolean {
  return isCritical && damage > 0;
}

function withAction(sentence: string, { action, isAnnounced, isUsual }: SeenBlow): string {
  return !action || isAnnounced || isUsual ? sentence : `${sentence.slice(0, -1)} (${action}).`;
}

/** Saves, defences and spells are told in the same words for everyone. */
function fixedPhrases(blow: SeenBlow): Phrases | undefined {
  const { save, hit, damage, uncapped, rolled = uncapped } = blow;
  if (save) return savePhrases(blow);
  if (damage === 0) return hit && rolled > 0 ? BLOWS.blocked : undefined;
  return woundPhrases(blow);
}

function woundPhrases(blow: SeenBlow): Phrases | undefined {
  if (blow.isUnaimed && !blow.isUsual) return BLOWS.suffered;
  if (!blow.wasStanding) return BLOWS.down;
  if (blow.isAnnounced && !blow.isUsual) return BLOWS.plain;
  return isCriticalWound(blow) || defenceIn(blow) ? BLOWS.bare : undefined;
}

function savePhrases(blow: SeenBlow): Phrases {
  const { save, damage, uncapped, rolled = uncapped } = blow;
  if (damage === 0) return save?.passed ? BLOWS.saved : BLOWS.unharmed;
  if (!save?.passed) return defenceIn(blow) ? BLOWS.bareUnsaved : BLOWS.unsaved;
  return damage === Math.floor(rolled / 2) ? BLOWS.halved : BLOWS.bareSaved;
}

function defenceIn({ hit, damage, uncapped, rolled = uncapped }: SeenBlow): string {
  const expected = hit ? rolled : rolled / 2;
  // Each part of a halved blow is rounded down by itself.
  const least = Math.max(expected * NOTABLE_DEFENCE, hit ? 1 : 2);
  if (damage === 0 || Math.abs(uncapped - expected) < least) return "";
  return uncapped < expected ? " Resisted." : " Weak spot!";
}

function voiced(blow: SeenBlow, prose: Prose, situation: Situation): string {
  const first = blow.isUsual ? prose.unusedSentence(preferredFor(blow), situation) : undefined;
  const sentence = first ?? prose.sentence(stockFor(blow), situation);
  const { called } = blow.striker;
  return blow.isDuel || sentence.includes(called) ? sentence : `${called}: ${sentence}`;
}

/** These phrases are used before any others, so that a citizen's death never gets a comic one. */
function preferredFor({ striker, struck, hit, damage, health, isDuel }: SeenBlow): Phrases[] {
  const own = listsFor([damage > 0 ? "hits" : "misses"], [striker.own]);
  if (hit && damage === 0) return [...own, ...listsFor(["fails"], [striker.persona])];
  return isDuel && health === 0 ? [...own, ...listsFor(["felled"], [struck.inDuel])] : own;
}

function stockFor(blow: SeenBlow): Phrases[] {
  const isWound = blow.isDuel && blow.damage > 0 && blow.health > 0;
  const ofTarget = isWound ? listsFor(["struck"], [blow.struck.inDuel]) : [];
  return [...ofTarget, ...listsFor(momentsOf(blow), voicesOf(blow))];
}

function voicesOf({ striker, isDuel, isUsual }: SeenBlow): (FighterVoice | undefined)[] {
  const { persona, inDuel, general } = striker;
  if (!isUsual) return [general];
  return isDuel ? [persona, weaponVoiceOf(striker), inDuel, general] : [persona, general];
}

function momentsOf(blow: SeenBlow): Moment[] {
  if (blow.damage === 0) return [blow.hit ? "fails" : "misses"];
  if (blow.health === 0) return ["kills"];
  if (isGraze(blow)) return ["grazes", "hits"];
  return isHeavy(blow) ? ["smashes", "hits"] : ["hits"];
}
