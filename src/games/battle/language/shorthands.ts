// Keys of a trait that stand for a move at the start of each turn.
import { grouped } from "../../../text/words.js";
import type { Move, Scene } from "../melee/creature.js";
import type { Sentences } from "../melee/events.js";
import { hurt, restore } from "../melee/hurt.js";
import { facing, landingOf } from "../melee/scene.js";
import { amountOf, rollOf, testOf } from "./formula.js";
import { MOMENTS } from "./moments.js";
import type { TraitSpec } from "./specs.js";
import { type Key, usedIn } from "./table.js";

interface Shorthand extends Key<TraitSpec> {
  readonly isShared?: boolean;
  readonly compile: (spec: TraitSpec) => (scene: Scene) => void;
  readonly sentences: Sentences;
}

export const SHORTHANDS: Readonly<Record<string, Shorthand>> = {
  regenerate: {
    about: "Health regained as each of their turns starts",
    schema: ({ formula, amount }) => formula(amount),
    isShared: true,
    compile({ regenerate = 0 }) {
      const amount = amountOf(regenerate);
      return (scene) => regain(amount(scene), scene);
    },
    sentences: {
      regenerated: ({ target, amount }, nameOf) =>
        `${nameOf(target)} regenerates ${grouped(amount)}.`,
    },
  },
  bleed: {
    about: "Health lost as each of the bearer's turns starts, past all defences and caps",
    schema: ({ roll }) => roll,
    compile({ bleed = "0", name = "" }) {
      const amount = rollOf(bleed);
      return (scene) => lose(amount(scene), name, scene);
    },
    sentences: {
      bled: ({ target, status, damage }, nameOf) =>
        `${nameOf(target)} loses ${grouped(damage)} (${status}).`,
    },
  },
};

export function shorthandMoves(spec: TraitSpec): Move[] {
  return usedIn(spec, SHORTHANDS).map(({ compile }) => {
    const when = testOf(spec.when);
    const isReady = (scene: Scene): boolean =>
      scene.actor.isAlive() && scene.fight.isOn() && when(scene) !== 0;
    return { at: MOMENTS.startTurn.at, pools: [], isReady, perform: compile(spec) };
  });
}

function regain(most: number, scene: Scene): void {
  const { actor, fight } = scene;
  const amount = restore(actor, most, scene);
  if (amount > 0)
    fight.report?.({ type: "regenerated", target: actor.id, amount, health: actor.health });
}

function lose(amount: number, status: string, scene: Scene): void {
  const { actor, fight } = scene;
  const landing = landingOf(scene.landing, scene, actor);
  landing.damage = amount;
  hurt(facing(scene, actor, landing), () => {
    const { id: target, health } = actor;
    fight.report?.({ type: "bled", target, status, damage: landing.damage, health });
  });
}
