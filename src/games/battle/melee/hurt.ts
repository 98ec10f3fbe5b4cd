import { MODIFIERS } from "../language/modifiers.js";
import { MOMENTS } from "../language/moments.js";
import type { Creature, Scene } from "./creature.js";
import { isDying, startDying, woundDying } from "./dying.js";
import { holds } from "./modified.js";
import { authorOf } from "./scene.js";
import { review, testConcentration } from "./statuses.js";
import { fire, fireAllies } from "./triggers.js";

/** Reports a wound, before anything follows from it. */
type Witness = (lost: number, absorbed: number) => void;

/** All damage comes through here: the landing's, to the scene's target. */
export function hurt(scene: Scene, tell: Witness): void {
  const { target, landing } = scene;
  if (landing.damage > 0 && target.isAlive()) brace(scene);
  if (landing.damage === 0) tell(0, 0);
  else wound(scene, tell);
}

function wound(scene: Scene, tell: Witness): void {
  const { target, landing } = scene;
  const before = target.health;
  const absorbed = target.absorb(landing.damage);
  target.setHealth(before - landing.damage + absorbed);
  tell(before - target.health, absorbed);
  if (target.isAlive()) reel(scene);
  else sink(before, landing.damage - absorbed - before, scene);
}

/** What follows when someone reaches 0, by damage or otherwise. */
export function fall(scene: Scene): void {
  const { target, fight } = scene;
  const author = authorOf(scene);
  fire(MOMENTS.dropped, target, scene);
  review("now", target, fight);
  if (author !== target) fire(MOMENTS.droppedSomeone, author, scene);
}

/** Gives the health that was really regained. */
export function restore(target: Creature, amount: number, { fight }: Scene): number {
  return holds(MODIFIERS.noHealing, target, fight) ? 0 : target.heal(amount);
}

function brace(scene: Scene): void {
  const { target, landing } = scene;
  fire(MOMENTS.aboutToTakeDamage, target, scene);
  fireAllies(MOMENTS.allyAboutToTakeDamage, target, scene);
  if (landing.damage >= target.health + target.shield + target.temporary)
    fire(MOMENTS.aboutToDrop, target, scene);
}

function reel(scene: Scene): void {
  const { target, fight } = scene;
  testConcentration(target, scene);
  fire(MOMENTS.tookDamage, target, scene);
  review("now", target, fight);
}

function sink(before: number, excess: number, scene: Scene): void {
  const { target, fight } = scene;
  if (isDying(target, fight)) {
    if (before > 0) startDying(target, excess, fight);
    else if (excess > 0) woundDying(target, excess, scene);
  }
  if (before > 0) fall(scene);
}
