// Effects that bring in other moves, other creatures or more to spend.
import { listed } from "../../../../text/words.js";
import type { Blueprint, Creature, Move, Scene, Status } from "../../melee/creature.js";
import type { Held } from "../../melee/rule-index.js";
import { alone, facing, seenBy } from "../../melee/scene.js";
import { Affliction } from "../affliction.js";
import { specOf } from "../definitions.js";
import { amountOf } from "../formula.js";
import { MOMENTS } from "../moments.js";
import type { StepSpec } from "../specs.js";
import { normalizeWord } from "../words.js";
import type { Effect, EffectKind, Site } from "./effect.js";

interface ReadyMove {
  readonly move: Move;
  readonly scene: Scene;
}

/** For `use`: whichever main action is ready. */
export const ANY_ACTION = "action";
const USABLE = [MOMENTS.demand.at, MOMENTS.action.at, MOMENTS.bonusAction.at];

export const use: EffectKind = {
  about:
    "Takes the first of these actions that is ready, at the step's target if it has one. `plain attack` and `action`, for any, are names too.",
  schema: ({ names }) => names,
  side: "follows",
  compile: using,
};

export const gain: EffectKind = {
  about: "Adds to the target's pools, as `{ mana: 5 }`, or takes from them",
  schema: ({ z, name, formula }) => z.record(name, formula()),
  side: "helps",
  compile({ gain = {} }) {
    const gains = Object.entries(gain).map(([pool, amount]) => ({
      pool: normalizeWord(pool),
      amount: amountOf(amount),
    }));
    return {
      apply: (scene) =>
        gains.forEach(({ pool, amount }) => scene.target.addTo(pool, amount(scene))),
    };
  },
};

export const summon: EffectKind = {
  about:
    "Brings in `count` of the fighter called `name`, with that `health` and `status` if given. They act from the next round.",
  schema({ z, name, formula, amount, status }) {
    const optional = z.object({ count: formula(amount), health: formula(amount.min(1)), status });
    return z.strictObject({ name, ...optional.partial().shape });
  },
  side: "helps",
  compile: summoning,
  sentences: {
    summoned: ({ actor, fighters }, nameOf) =>
      `${nameOf(actor)} is joined by ${listed(fighters.map(({ id }) => nameOf(id)))}.`,
  },
};

function using({ use = [] }: StepSpec): Effect {
  const keys = use.map(normalizeWord);
  const apply = (scene: Scene): void =>
    scene.fight.chain(() => {
      const found = firstReady(keys, scene);
      found?.move.perform(found.scene);
    });
  return { apply, matters: (scene) => isAnyReady(keys, scene) };
}

/** Within the chain's bound, because actions may name each other in a circle. */
function isAnyReady(keys: readonly string[], scene: Scene): boolean {
  let isReady = false;
  scene.fight.chain(() => (isReady = firstReady(keys, scene) !== undefined));
  return isReady;
}

function firstReady(keys: readonly string[], cause: Scene): ReadyMove | undefined {
  for (const key of keys)
    for (const { rule: move, source } of movesCalled(key, cause.actor)) {
      const scene = aimed(cause, source);
      if (move.isReady(scene)) return { move, scene };
    }
  return undefined;
}

function movesCalled(key: string, actor: Creature): readonly Held<Move, Status>[] {
  if (key === ANY_ACTION) return actor.movesAt(MOMENTS.action.at) ?? [];
  for (const moment of USABLE) {
    const found = actor.movesAt(moment)?.find(({ rule }) => rule.key === key);
    if (found) return [found];
  }
  return [];
}

function aimed({ actor, target, fight, origin }: Scene, status?: Status): Scene {
  const scene = seenBy(actor, alone(actor, fight), status);
  scene.origin.aim = target === actor ? origin.aim : target;
  return scene;
}

function withHealth(blueprint: Blueprint, fullHealth: number): Blueprint {
  return fullHealth > 0 ? Object.assign({}, blueprint, { fullHealth }) : blueprint;
}

function summoning({ summon = { name: "" } }: StepSpec, site: Site): Effect {
  const { name, count = 1, health = 0, status } = summon;
  const [countIn, healthIn] = [amountOf(count), amountOf(health)];
  const bond = status === undefined ? undefined : new Affliction(specOf(status), site);
  const guestIn = (scene: Scene): Blueprint =>
    withHealth(site.language.summoned(name, scene.actor), healthIn(scene));
  return { apply: (scene) => call(countIn(scene), guestIn(scene), scene, bond) };
}

function call(count: number, blueprint: Blueprint, scene: Scene, bond?: Affliction): void {
  const { actor, fight } = scene;
  const guests = fight.admit(blueprint, count, actor);
  if (guests.length === 0) return;
  const fighters = guests.map((one) => one.introduce());
  fight.report?.({ type: "summoned", actor: actor.id, fighters });
  for (const guest of guests) bond?.give(facing(scene, guest));
}
