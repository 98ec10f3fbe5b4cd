// Effects that change the roll, the blow or the spell that set their move off.
import { entryOf } from "../../../../engine/record.js";
import { total } from "../../../../engine/total.js";
import { grouped } from "../../../../text/words.js";
import type { AbilityEvents } from "../../melee/events.js";
import type { Formula, Landing, Scene } from "../../melee/creature.js";
import { rollWith } from "../../melee/d20.js";
import { facing } from "../../melee/scene.js";
import { partsIn } from "../damage-text.js";
import { amountOf, testOf } from "../formula.js";
import { addedDamage } from "../modifiers.js";
import { MOMENTS } from "../moments.js";
import type { StepSpec } from "../specs.js";
import type { Key } from "../table.js";
import type { Effect, EffectKind, Site } from "./effect.js";

/** Changes the landing, and gives an amount to tell. */
type Change = (trigger: Landing, scene: Scene) => number;

interface Alteration extends Key<StepSpec> {
  readonly moments: readonly { readonly word: string }[];
  readonly change: (step: StepSpec) => Change;
  /** An empty one is not told. */
  readonly sentence: (amount: number, aimedAt: string, other: string) => string;
}

const { attacked, allyAttacked, aboutToBeHit, allyAboutToBeHit, aboutToMiss, aboutToFailSave } =
  MOMENTS;
const ROLLS = [aboutToMiss, aboutToBeHit, allyAboutToBeHit, aboutToFailSave];
const yes: Key["schema"] = ({ z }) => z.literal(true);

const ALTERATIONS: Readonly<Record<string, Alteration>> = {
  adjust: {
    about: "Added to the d20 roll",
    schema: ({ formula, modifier }) => formula(modifier),
    moments: ROLLS,
    change: ({ adjust = 0 }) =>
      by(amountOf(adjust), (trigger, amount) => (trigger.bonus += amount)),
    sentence: (amount) =>
      `${amount < 0 ? "takes" : "adds"} ${Math.abs(amount)} ${amount < 0 ? "off" : "to"} the roll`,
  },
  reroll: {
    about: "The d20 is rolled again",
    schema: yes,
    moments: ROLLS,
    change:
      () =>
      (trigger, { fight }) =>
        (trigger.roll = rollWith(trigger.edge, fight.random)),
    sentence: (roll) => `has the d20 rolled again: ${roll}`,
  },
  succeed: {
    about: "The attack hits, or the save is passed",
    schema: yes,
    moments: [aboutToMiss, aboutToFailSave],
    change: () => (trigger) => Number((trigger.verdict = true)),
    sentence: () => "makes the roll succeed",
  },
  cancel: {
    about: "The attack misses, or the spell fails. A test in place of `true` may let it through.",
    schema: ({ z, text }) => z.union([z.literal(true), text(testOf)]),
    moments: [attacked, allyAttacked, aboutToBeHit, allyAboutToBeHit, MOMENTS.foeCasts],
    change: ({ cancel }) =>
      by(
        testOf(cancel === true ? undefined : cancel),
        (trigger, holds) => (trigger.isCancelled ||= holds !== 0),
      ),
    sentence: (holds) => (holds ? "foils the attempt" : "fails to foil the attempt"),
  },
  intercept: {
    about: "The attack comes to the fighter in place of the ally. A hit stays a hit.",
    schema: yes,
    moments: [allyAttacked, allyAboutToBeHit],
    change: () => stepIn,
    sentence: (_, ally, attacker) => `shields ${ally} from ${attacker}`,
  },
  extra: {
    about: "Damage that joins the blow, and is critical with it",
    schema: ({ damage }) => damage,
    moments: [MOMENTS.aboutToHit],
    change: ({ extra = "0" }) => adding(extra),
    sentence: (amount) => `adds ${grouped(amount)} damage`,
  },
  lessen: {
    about: "Taken off the damage",
    schema: ({ formula, amount }) => formula(amount),
    moments: [MOMENTS.aboutToTakeDamage, MOMENTS.allyAboutToTakeDamage, MOMENTS.aboutToDrop],
    change({ lessen = 0 }) {
      const most = amountOf(lessen);
      const amount: Formula = (scene) => Math.min(scene.landing.damage, Math.max(0, most(scene)));
      return by(amount, (trigger, less) => (trigger.damage -= less));
    },
    sentence: (amount) => (amount > 0 ? `takes ${grouped(amount)} off the damage` : ""),
  },
};

export const alterations: Readonly<Record<string, EffectKind>> = Object.fromEntries(
  Object.entries(ALTERATIONS).map(([key, alteration]) => [key, kindOf(key, alteration)]),
);

function kindOf(key: string, { about, schema, moments, change }: Alteration): EffectKind {
  const compile = (step: StepSpec, { action }: Site): Effect => {
    const changing = change(step);
    return { apply: (scene) => alter(key, changing, action ?? "", scene) };
  };
  const words = moments.map(({ word }) => word);
  return { about, schema, side: "helps", moments: words, compile, sentences: { altered: told } };
}

function told(event: AbilityEvents["altered"], nameOf: (id: number) => string): string {
  const { actor, action, effect, amount, aimedAt, other } = event;
  const found = entryOf(ALTERATIONS, effect);
  const deed = found?.sentence(amount, nameOf(aimedAt), nameOf(other)) ?? effect;
  return deed && `${nameOf(actor)} ${deed}${action && ` (${action})`}.`;
}

/** Its formula sees what set the move off, and not the step's own roll. */
function alter(effect: string, change: Change, action: string, scene: Scene): void {
  const { actor, fight, origin } = scene;
  const { trigger, other = actor } = origin;
  if (!trigger) return;
  const people = { actor: actor.id, aimedAt: trigger.targetId ?? actor.id, other: other.id };
  const amount = change(trigger, facing(scene, other, trigger));
  fight.report?.({ type: "altered", ...people, action, effect, amount });
}

function by(formula: Formula, change: (trigger: Landing, amount: number) => unknown): Change {
  return (trigger, scene) => {
    const amount = formula(scene);
    change(trigger, amount);
    return amount;
  };
}

function adding(text: string): Change {
  const parts = partsIn(text).map((kind) => ({ kind, roll: addedDamage(kind.amount) }));
  return (trigger, scene) => {
    const harms = parts.map(({ kind, roll }) => ({ kind, amount: Math.max(0, roll(scene)) }));
    trigger.extras = [...trigger.extras, ...harms];
    return total(harms, ({ amount }) => amount);
  };
}

function stepIn(trigger: Landing, { actor }: Scene): number {
  if (trigger.roll !== null) trigger.verdict = true;
  trigger.target = actor;
  return 0;
}
