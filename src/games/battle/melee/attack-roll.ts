import { D20, succeeds } from "../../../engine/dice/d20.js";
import { ASPECTS, MODIFIERS } from "../language/modifiers.js";
import { MOMENTS } from "../language/moments.js";
import type { Formula, Scene } from "./creature.js";
import { rollWith, showRoll } from "./d20.js";
import { has, highest, modified } from "./modified.js";
import { fire, fireAllies } from "./triggers.js";

const { advantage, disadvantage, exposed, guarded } = MODIFIERS;

/** A d20 against armour. Without armour there is no roll, and the attack hits. */
export function rollAttack(bonus: Formula, scene: Scene): void {
  const { actor, target, landing, fight } = scene;
  if (target.armor === null) return;
  landing.edge = edgeOf(scene);
  landing.roll = rollWith(landing.edge, fight.random);
  landing.bonus = bonus(scene) + modified(MODIFIERS.attack, actor, scene);
  compare(scene);
  if (!landing.hit && fire(MOMENTS.aboutToMiss, actor, scene)) compare(scene);
}

/** The last chance to turn a hit aside. The same roll is then compared again. */
export function confirmHit(scene: Scene): void {
  const { actor, target, landing } = scene;
  if (landing.hit && fire(MOMENTS.aboutToBeHit, target, scene)) compare(scene);
  if (landing.hit && fireAllies(MOMENTS.allyAboutToBeHit, target, scene)) compare(scene);
  if (landing.roll !== null) showRoll(actor, "attack", landing.hit, scene);
}

export function edgeOf(scene: Scene): number {
  const { actor, target } = scene;
  const isBetter = has(advantage, actor, scene) || has(exposed, target, scene);
  const isWorse = has(disadvantage, actor, scene) || has(guarded, target, scene);
  return Number(isBetter) - Number(isWorse);
}

function compare(scene: Scene): void {
  const { landing } = scene;
  const reaches = landing.roll === null || reachesArmor(landing.roll, scene);
  landing.hit = !landing.isCancelled && (landing.verdict ?? reaches);
}

function reachesArmor(roll: number, scene: Scene): boolean {
  const { landing } = scene;
  landing.against = armorOf(scene);
  landing.isCritical = roll > D20 - criticalFaces(scene);
  return landing.isCritical || succeeds(roll, landing.bonus, landing.against);
}

function armorOf(scene: Scene): number {
  const { target } = scene;
  const base = highest(MODIFIERS.baseArmor, target, scene) || (target.armor ?? 0);
  return base + modified(MODIFIERS.armor, target, scene);
}

function criticalFaces(scene: Scene): number {
  const own = highest(MODIFIERS.crit, scene.actor, scene, ASPECTS.faces);
  return own || Number(scene.fight.rules.criticals === "double-dice");
}
