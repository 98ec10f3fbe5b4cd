import type { ReportedBlow } from "../melee/events.js";
import { listsFor, weaponVoiceOf } from "./casting.js";
import type { Blanks } from "./phrasebook.js";
import { BLOWS } from "./phrases/general.js";
import type { Prose } from "./prose.js";
import type { Participant } from "./participants.js";
import type { Moment, Phrases, FighterVoice } from "./voice.js";

/** A blow, with all that its wording depends on. */
export interface SeenBlow extends ReportedBlow {
  readonly striker: Participant;
  readonly struck: Participant;
  readonly isCritical: boolean;
  readonly isDuel: boolean;
  /** Whether this is the striker's usual attack, which personal and weapon phrases describe. */
  readonly isUsual: boolean;
}

/** Shares of the target's full health. */
const SIZES = { light: 0.1, heavy: 0.35 };
/**
 * Lower thresholds for the built-in soldiers, whose blows are all small beside the hero's health.
 */
const SOLDIERS_SIZES = { light: 0.03, heavy: 0.07 };
/** Defences are mentioned when they change a blow by at least this share. */
const NOTABLE_DEFENCE = 0.25;

/** What happened, in a few words and without the figures. */
export function blowSentence(blow: SeenBlow, prose: Prose): string {
  const blanks = { name: blow.striker.called, foe: blow.struck.called };
  const critical = blow.isCritical && blow.damage > 0 ? "Critical! " : "";
  const defence = defenceIn(blow);
  const fixed = critical || defence ? barePhrases(blow) : fixedPhrases(blow);
  const sentence = fixed ? prose.sentence([fixed], blanks) : voiced(blow, prose, blanks);
  return critical + sentence + defence;
}

function barePhrases({ save }: SeenBlow): Phrases {
  if (!save) return BLOWS.bare;
  return save.passed ? BLOWS.bareSaved : BLOWS.bareUnsaved;
}

/** Saves and defences are told in the same words for everyone. */
function fixedPhrases({ save, hit, damage, rolled, uncapped }: SeenBlow): Phrases | undefined {
  if (save?.passed) return damage > 0 ? BLOWS.halved : BLOWS.saved;
  if (hit && damage === 0 && (rolled ?? uncapped) > 0) return BLOWS.blocked;
  return save ? BLOWS.unsaved : undefined;
}

function defenceIn({ hit, damage, uncapped, rolled = uncapped }: SeenBlow): string {
  const expected = hit ? rolled : rolled / 2;
  // Each part of a halved blow is rounded down by itself.
  const least = Math.max(expected * NOTABLE_DEFENCE, hit ? 1 : 2);
  if (damage === 0 || Math.abs(uncapped - expected) < least) return "";
  return uncapped < expected ? " Resisted." : " Weak spot!";
}

function voiced(blow: SeenBlow, prose: Prose, blanks: Blanks): string {
  const first = blow.isUsual ? prose.unusedSentence(preferredFor(blow), blanks) : undefined;
  const sentence = first ?? prose.sentence(stockFor(blow), blanks);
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

function momentsOf({ hit, damage, health, striker, struck, isDuel }: SeenBlow): Moment[] {
  if (damage === 0) return [hit ? "fails" : "misses"];
  if (health === 0) return ["kills"];
  const { light, heavy } = isDuel && striker.persona ? SOLDIERS_SIZES : SIZES;
  const share = damage / struck.full;
  if (share <= light) return ["grazes", "hits"];
  return share > heavy ? ["smashes", "hits"] : ["hits"];
}
