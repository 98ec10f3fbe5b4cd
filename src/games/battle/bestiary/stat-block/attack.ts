import type { StepSpec } from "../../scenario/scenario.js";
import { DAMAGE, damageIn, listedDamage, textAgrees } from "./damage.js";
import { bareName, type MonsterMove, partsOf } from "./move.js";
import { takeRider } from "./riders.js";
import type { StatBlockFeature } from "./schema.js";
import { pattern, Wording } from "./wording.js";

const TO_HIT = /([+-]\d+) to hit/i;
const HIT = pattern(`^.*?Hit: (?<damage>${DAMAGE})`);
/** Such as "or 6 (1d10 + 1) slashing damage if used with two hands". */
const OTHER_DAMAGE = pattern(`^,? or ${DAMAGE}(?<when> [^.,]*)(?:, plus (?<more>${DAMAGE}))?`);
const SPECIAL_TARGET = /\bone (?:prone|willing|grappled|restrained|incapacitated)\b[^.]*\. Hit/i;

interface AttackHit {
  readonly step: StepSpec;
  readonly unplayed: readonly string[];
}

/** An attack roll that does damage; undefined for any other feature. */
export function attackOf(feature: StatBlockFeature): MonsterMove | undefined {
  const bonus = feature.attack_bonus ?? TO_HIT.exec(feature.desc)?.[1];
  const hit = bonus === undefined ? undefined : (writtenHit(feature) ?? listedHit(feature));
  if (!hit) return undefined;
  const step = { attack: Number(bonus), ...hit.step };
  const target = needsSpecialTarget(feature) ? ["its special target"] : [];
  const leftOut = partsOf(feature, [...target, ...hit.unplayed]);
  return { name: bareName(feature.name), step, features: [feature], leftOut };
}

/** Such as a stamp that hits only prone targets. Nobody in the battle is ever in such a state. */
export function needsSpecialTarget({ desc }: StatBlockFeature): boolean {
  return SPECIAL_TARGET.test(desc);
}

/** The text is preferred to the figures, which list conditional damage as if it were certain. */
function writtenHit(feature: StatBlockFeature): AttackHit | undefined {
  const wording = new Wording(feature.desc);
  const damage = textAgrees(feature.desc, feature) ? wording.take(HIT)?.damage : undefined;
  if (damage === undefined) return undefined;
  const { when = "", more = "" } = wording.take(OTHER_DAMAGE) ?? {};
  const rider = takeRider(wording);
  const unplayed = [...new Wording(when).topics(), ...rider.unplayed, ...wording.topics()];
  return { step: { damage: damageIn(`${damage} ${more}`), ...rider.step }, unplayed };
}

function listedHit(feature: StatBlockFeature): AttackHit | undefined {
  const step = listedDamage(feature);
  return step && { step, unplayed: feature.desc.trim() === "" ? [] : ["its text"] };
}
