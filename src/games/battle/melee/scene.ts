import {
  type Creature,
  type Fight,
  Landing,
  type Origin,
  type Scene,
  type Status,
} from "./creature.js";

const FRESH = new Landing(new Set(), null, 0);

const OWN: Origin = {
  trigger: undefined,
  other: undefined,
  status: undefined,
  slot: 0,
  upcast: 0,
  aim: undefined,
};

/** A landing that happens. It knows the damage of the one before, until it has dealt its own. */
export function landingOf(trial: Landing, { landing, origin }: Scene, target: Creature): Landing {
  const real = new Landing(trial.tags, trial.action, trial.spellLevel);
  real.isReal = true;
  real.target = target;
  real.damage = landing.damage;
  if (origin.slot > 0 && trial.spellLevel > 0) real.spellLevel = origin.slot;
  return real;
}

/** For asking a modifier what it would do, which is not reported. */
export function untold(scene: Scene): Scene {
  const copy = Object.assign(new Landing(FRESH.tags, null, 0), scene.landing, { isReal: false });
  return facing(scene, scene.target, copy);
}

/** Tests see the tags of the step that is weighed, and the damage of the blow before it. */
export function trialAfter({ isReal, damage }: Landing, trial: Landing): Landing {
  if (!isReal) return trial;
  const copy = new Landing(trial.tags, trial.action, trial.spellLevel);
  copy.damage = damage;
  return copy;
}

/** A scene with nobody else in it. */
export function alone(actor: Creature, fight: Fight): Scene {
  return { fight, actor, target: actor, landing: FRESH, origin: OWN };
}

export function facing(scene: Scene, target: Creature, landing = scene.landing): Scene {
  return { fight: scene.fight, actor: scene.actor, target, landing, origin: scene.origin };
}

export function withSlot(scene: Scene, slot: number, upcast: number): Scene {
  const { fight, actor, target, landing } = scene;
  const { trigger, other, status, aim } = scene.origin;
  return { fight, actor, target, landing, origin: { trigger, other, status, slot, upcast, aim } };
}

/** The same scene as a rule of `owner` sees it. `status` is what gave them the rule. */
export function seenBy(owner: Creature, scene: Scene, status?: Status): Scene {
  const { fight, actor, target, landing } = scene;
  const { slot, upcast } = status ?? OWN;
  const other = actor === owner ? target : actor;
  const origin = { trigger: landing, other, status, slot, upcast, aim: undefined };
  return { fight, actor: owner, target: other, landing, origin };
}

/** What a status does to its own bearer is the doing of whoever gave it. */
export function authorOf({ actor, target, origin: { status } }: Scene): Creature {
  return status && target === actor ? status.giver : actor;
}
