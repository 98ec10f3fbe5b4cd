import { D20, succeeds } from "../../../engine/dice/d20.js";
import { ASPECTS, MODIFIERS } from "../language/modifiers.js";
import { MOMENTS } from "../language/moments.js";
import type { Formula, Scene } from "./creature.js";
import { rollWith, showRoll } from "./d20.js";
import { has, modified } from "./modified.js";
import { fire, fireAll } from "./triggers.js";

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
  const { actor, target, landing, fight } = scene;
  const { standing } = fight.alliesOf(target);
  const mayReact = landing.hit && fire(MOMENTS.aboutToBeHit, target, scene);
  if (mayReact) compare(scene);
  if (landing.hit && fireAll(MOMENTS.allyAboutToBeHit, standing, scene, target)) compare(scene);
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
  if (landing.roll === null) return void (landing.hit = !landing.isCancelled);
  landing.against = armorOf(scene);
  landing.isCritical = landing.roll > D20 - criticalFaces(scene);
  const reaches = landing.isCritical || succeeds(landing.roll, landing.bonus, landing.against);
  landing.hit = !landing.isCancelled && (landing.verdict ?? reaches);
}

function armorOf(scene: Scene): number {
  const { target } = scene;
  const base = modified(MODIFIERS.baseArmor, target, scene) || (target.armor ?? 0);
  return base + modified(MODIFIERS.armor, target, scene);
}

function criticalFaces(scene: Scene): number {
  const own = modified(MODIFIERS.crit, scene.actor, scene, ASPECTS.faces);
  return own || Number(scene.fight.rules.criticals === "double-dice");
}
