import { MILLION } from "../../../engine/percentage.js";
import { aspect, MODIFIERS, shareOf, type Stat } from "../language/modifiers.js";
import type { Harm, Kind, Scene } from "./creature.js";
import { has, modified } from "./modified.js";
import { untold } from "./scene.js";

const { reduction, resist, immune, vulnerable, absorb, magical } = MODIFIERS;
/** The tag of a spell, for one. `magical` before a type is for that part alone. */
export const WHOLLY_MAGICAL = "wholly magical";
const WHOLE = aspect(null);

/** The damage that passes the target's defences, before the cap. `share` is what a save leaves. */
export function pastDefences(parts: readonly Harm[], share: number, scene: Scene): number {
  if (scene.fight.rules.system === "srd") return bySrd(byType(parts, scene), share, scene);
  let sum = 0;
  for (const { amount, kind } of parts) sum += partPast(Math.floor(amount * share), kind, scene);
  return reduced(sum, WHOLE, scene);
}

export function partPast(amount: number, kind: Kind, scene: Scene): number {
  if (amount === 0 || isHarmless(kind, scene)) return 0;
  return typeReduced(resisted(amount, kind, scene), kind, scene);
}

/** A percentage comes off first, and the rest is rounded down. */
export function reduced(amount: number, kind: Kind, scene: Scene): number {
  const { target } = scene;
  if (amount === 0 || !target.modifiersOf(reduction.at)) return amount;
  const share = modified(reduction, target, scene, shareOf(kind));
  const left = Math.floor((amount * Math.max(0, MILLION - share)) / MILLION);
  return Math.max(0, left - modified(reduction, target, scene, kind));
}

export function halved(amount: number, isHalved: boolean): number {
  return isHalved ? Math.floor(amount / 2) : amount;
}

export function isHarmless(kind: Kind, scene: Scene): boolean {
  return covers(immune, kind, scene) || covers(absorb, kind, scene);
}

function resisted(amount: number, kind: Kind, scene: Scene): number {
  if (amount === 0) return amount;
  const left = halved(amount, covers(resist, kind, scene));
  return covers(vulnerable, kind, scene) ? 2 * left : left;
}

function covers(defence: Stat, kind: Kind, scene: Scene): boolean {
  const { target } = scene;
  if (!target.modifiersOf(defence.at)) return false;
  return has(defence, target, scene, asDealt(kind, scene));
}

/** A spell's damage is magical, and so is that of anyone with the modifier. */
function asDealt(kind: Kind, scene: Scene): Kind {
  const { actor, landing } = scene;
  const isMagical =
    landing.tags.has(WHOLLY_MAGICAL) ||
    (actor.modifiersOf(magical.at) && has(magical, actor, untold(scene)));
  return isMagical ? { type: kind.type, qualities: [...kind.qualities, "magical"] } : kind;
}

/** Reduction comes off before resistance. What is for the whole blow comes off the first types. */
function bySrd(sums: readonly Harm[], share: number, scene: Scene): number {
  for (const sum of sums)
    sum.amount = isHarmless(sum.kind, scene)
      ? 0
      : typeReduced(Math.floor(sum.amount * share), sum.kind, scene);
  const whole = sumOf(sums);
  takeOff(whole - reduced(whole, WHOLE, scene), sums);
  for (const sum of sums) sum.amount = resisted(sum.amount, sum.kind, scene);
  return sumOf(sums);
}

/** Under 0, it adds to the first part that does any harm. */
function takeOff(owed: number, parts: readonly Harm[]): void {
  for (const part of parts) {
    const taken = part.amount && Math.min(owed, part.amount);
    part.amount -= taken;
    owed -= taken;
  }
}

export function sumOf(parts: readonly Harm[]): number {
  let sum = 0;
  for (const { amount } of parts) sum += amount;
  return sum;
}

function typeReduced(amount: number, kind: Kind, scene: Scene): number {
  return kind.type === null ? amount : reduced(amount, kind, scene);
}

function byType(parts: readonly Harm[], scene: Scene): Harm[] {
  const sums: Harm[] = [];
  for (const { kind, amount } of parts) {
    const same = sums.find((sum) => areAlike(sum.kind, kind, scene));
    if (same) same.amount += amount;
    else sums.push({ kind, amount });
  }
  return sums;
}

/** Magical and plain slashing are one type, unless a defence of the target tells them apart. */
function areAlike(one: Kind, other: Kind, scene: Scene): boolean {
  const agrees = (defence: Stat): boolean =>
    covers(defence, one, untold(scene)) === covers(defence, other, untold(scene));
  return one.type === other.type && [resist, immune, vulnerable, absorb].every(agrees);
}
