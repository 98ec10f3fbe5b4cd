// Effects on health, besides damage.
import { Percentage } from "../../../../engine/percentage.js";
import { grouped } from "../../../../text/words.js";
import type { Scene } from "../../melee/creature.js";
import { isUnstable, stabilise } from "../../melee/dying.js";
import { fall, restore } from "../../melee/hurt.js";
import { holds } from "../../melee/modified.js";
import { authorOf } from "../../melee/scene.js";
import { fire } from "../../melee/triggers.js";
import { amountOf, rollOf } from "../formula.js";
import { MODIFIERS } from "../modifiers.js";
import { MOMENTS } from "../moments.js";
import type { StepSpec } from "../specs.js";
import { between, type Effect, type EffectKind, type Site } from "./effect.js";

export const heal: EffectKind = {
  about:
    "Health regained, rolled for each recipient. It goes to those under `below`, the worst off first.",
  schema: ({ roll }) => roll,
  problem: ({ damage }) => damage !== undefined && "cannot share a step with damage",
  side: "helps",
  compile: healing,
  sentences: {
    healed: ({ target, amount, health }, nameOf) =>
      `${nameOf(target)} is healed for ${grouped(amount)}${amount > 0 && amount === health ? ", and gets up" : ""}.`,
  },
};

export const temporary: EffectKind = {
  about:
    "Temporary health, which damage takes first. It replaces a smaller amount, and adds to none.",
  schema: ({ formula, amount }) => formula(amount),
  side: "helps",
  compile({ temporary = 0 }) {
    const amount = amountOf(temporary);
    const most = typeof temporary === "number" ? temporary : Infinity;
    const matters = (scene: Scene): boolean => scene.target.temporary < most && canBeHealed(scene);
    return { apply: (scene) => bolster(amount(scene), scene), matters };
  },
  sentences: {
    "temporary-health": ({ target, amount }, nameOf) =>
      `${nameOf(target)} has ${grouped(amount)} temporary health.`,
  },
};

export const drain: EffectKind = {
  about: "Lowers full health until a long rest, and kills at 0. Under 0, it raises it.",
  schema: ({ formula, modifier }) => formula(modifier),
  side: "harms",
  compile({ drain = 0 }) {
    const amount = amountOf(drain);
    return { apply: (scene) => wither(amount(scene), scene) };
  },
  sentences: {
    drained: ({ target, amount, full }, nameOf) =>
      `The full health of ${nameOf(target)} ${amount > 0 ? "falls" : "rises"} to ${grouped(full)}.`,
  },
};

export const steady: EffectKind = {
  about: "A dying target is stable, and makes no more death saves until they are wounded",
  schema: ({ z }) => z.literal(true),
  side: "helps",
  compile: () => ({
    accepts: ({ target, fight }) => isUnstable(target, fight),
    apply: ({ target, fight }) => stabilise(target, fight),
  }),
  sentences: { stabilised: ({ target }, nameOf) => `${nameOf(target)} is made stable.` },
};

export const raise: EffectKind = {
  about: "A hero who died in this fight lives again, with 1 health",
  schema: ({ z }) => z.literal(true),
  side: "helps",
  compile: () => ({
    accepts: ({ target }) => target.isHero() && target.isNewlyDead,
    apply: revive,
  }),
};

export const slay: EffectKind = {
  about: "The target dies outright",
  schema: ({ z }) => z.literal(true),
  side: "harms",
  compile: () => ({ apply: kill }),
  sentences: { slain: ({ target }, nameOf) => `${nameOf(target)} dies outright.` },
};

function healing({ heal = "0", below }: StepSpec, { isTriggered }: Site): Effect {
  const amount = rollOf(heal);
  const threshold = Percentage.parse(below ?? (isTriggered ? "100%" : "50%"));
  const accepts = ({ target }: Scene): boolean =>
    !target.isDead && threshold.exceeds(target.health, target.fullHealth);
  return { accepts, matters: canBeHealed, apply: (scene) => mend(amount(scene), scene) };
}

function canBeHealed({ target, fight }: Scene): boolean {
  return !holds(MODIFIERS.noHealing, target, fight);
}

function mend(most: number, scene: Scene): void {
  const { target, fight } = scene;
  const amount = restore(target, most, scene);
  fight.report?.({ type: "healed", ...between(scene), amount, health: target.health });
  if (amount > 0) fire(MOMENTS.wasHealed, target, scene);
}

function revive(scene: Scene): void {
  const { target, fight } = scene;
  target.raise();
  fight.report?.({ type: "healed", ...between(scene), amount: 1, health: 1 });
}

function bolster(amount: number, scene: Scene): void {
  const { target, fight } = scene;
  if (amount <= target.temporary || !canBeHealed(scene)) return;
  target.temporary = amount;
  fight.report?.({ type: "temporary-health", ...between(scene), amount });
}

function wither(amount: number, scene: Scene): void {
  const { target, fight } = scene;
  if (amount === 0 || target.isDead) return;
  if (amount >= target.fullHealth) return kill(scene);
  target.fullHealth -= amount;
  target.setHealth(target.health - Math.min(0, amount));
  const { fullHealth: full, health } = target;
  fight.report?.({ type: "drained", ...between(scene), amount, full, health });
}

function kill(scene: Scene): void {
  const { target, fight, landing } = scene;
  if (target.isDead) return;
  const stood = target.isAlive();
  const actor = authorOf(scene).id;
  target.die();
  const action = landing.action ?? undefined;
  fight.report?.({ type: "slain", actor, target: target.id, health: 0, action });
  if (stood) fall(scene);
}
