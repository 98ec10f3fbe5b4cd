import { MILLION } from "../../../engine/percentage.js";
import { aspect, ASPECTS, MODIFIERS, shareOf } from "../language/modifiers.js";
import type { Harm, Kind, Scene } from "./creature.js";
import { has, modified } from "./modified.js";

const { reduction, resist, immune, vulnerable, absorb } = MODIFIERS;
const WHOLE = aspect(null);

/** The damage that passes the target's defences, before the cap. */
export function pastDefences(parts: readonly Harm[], isHalved: boolean, scene: Scene): number {
  if (scene.fight.rules.system === "srd") return bySrd(byType(parts), isHalved, scene);
  let sum = 0;
  for (const { amount, kind } of parts) sum += partPast(halved(amount, isHalved), kind, scene);
  return reduced(sum, WHOLE, scene);
}

export function partPast(amount: number, kind: Kind, scene: Scene): number {
  const left = resisted(amount, kind, scene);
  return kind.type === null ? left : reduced(left, kind, scene);
}

/** A percentage comes off first, and the rest is rounded down. */
export function reduced(amount: number, kind: Kind, scene: Scene): number {
  const { target } = scene;
  if (amount === 0 || !target.modifiersOf(reduction.at)) return amount;
  const share = modified(
    reduction,
    target,
    scene,
    kind.type === null ? ASPECTS.share : shareOf(kind),
  );
  const left = Math.floor((amount * Math.max(0, MILLION - share)) / MILLION);
  return Math.max(0, left - modified(reduction, target, scene, kind));
}

export function halved(amount: number, isHalved: boolean): number {
  return isHalved ? Math.floor(amount / 2) : amount;
}

export function isHarmless(kind: Kind, scene: Scene): boolean {
  const { target } = scene;
  return has(immune, target, scene, asDealt(kind, scene)) || has(absorb, target, scene, kind);
}

function resisted(amount: number, written: Kind, scene: Scene): number {
  const { target } = scene;
  if (written.type === null || amount === 0) return amount;
  if (isHarmless(written, scene)) return 0;
  const kind = asDealt(written, scene);
  const left = halved(amount, has(resist, target, scene, kind));
  return has(vulnerable, target, scene, kind) ? 2 * left : left;
}

/** A spell's damage is magical, and so is that of anyone with the modifier. */
function asDealt(kind: Kind, scene: Scene): Kind {
  const isMagical = scene.landing.tags.has("magical") || has(MODIFIERS.magical, scene.actor, scene);
  return isMagical ? { type: kind.type, qualities: [...kind.qualities, "magical"] } : kind;
}

/** Reduction comes off before resistance. What is for the whole blow comes off the first types. */
function bySrd(parts: readonly Harm[], isHalved: boolean, scene: Scene): number {
  const left = parts.map(({ amount, kind }) => typeReduced(halved(amount, isHalved), kind, scene));
  const whole = left.reduce((sum, amount) => sum + amount, 0);
  let [owed, sum] = [whole - reduced(whole, WHOLE, scene), 0];
  parts.forEach(({ kind }, at) => {
    sum += resisted(Math.max(0, (left[at] ?? 0) - owed), kind, scene);
    owed = Math.max(0, owed - (left[at] ?? 0));
  });
  return sum;
}

function typeReduced(amount: number, kind: Kind, scene: Scene): number {
  if (kind.type === null) return amount;
  return isHarmless(kind, scene) ? 0 : reduced(amount, kind, scene);
}

function byType(parts: readonly Harm[]): readonly Harm[] {
  if (parts.length === 1) return parts;
  const sums: Harm[] = [];
  for (const { kind, amount } of parts) {
    const same = sums.find((sum) => sum.kind.type === kind.type);
    if (same) same.amount += amount;
    else sums.push({ kind, amount });
  }
  return sums;
}
