import type { Modifier, Trait } from "../melee/creature.js";
import { PLAIN_ATTACK } from "../melee/turn.js";
import type { PoolRule } from "../melee/pool.js";
import { MoveCompiler, poolOf } from "./compile-move.js";
import { both } from "./definitions.js";
import type { Language } from "./effects/effect.js";
import { ALWAYS, testOf } from "./formula.js";
import { MODIFIERS } from "./modifiers.js";
import { shorthandMoves } from "./shorthands.js";
import type { MoveSpec, TraitSpec } from "./specs.js";
import { usedIn } from "./table.js";
import { normalizeWord } from "./words.js";

/** Whose rules these are: a creature's own, or those that a status lends. */
interface Ownership {
  readonly hasSlots: boolean;
  readonly prefix: string;
  /** A creature's plain attack, which comes last, and is told as no action. */
  readonly plain?: MoveSpec;
}

/** One trait out of a flat list of parts. */
export function traitOf(parts: readonly TraitSpec[], language: Language, owner: Ownership): Trait {
  const declared = parts.flatMap(poolsOf);
  const compiler = new MoveCompiler(language, { ...owner, pools: declared.map(({ key }) => key) });
  const actions = parts.flatMap(actionsOf).map((move) => compiler.compile(move));
  const plain = owner.plain ? [compiler.compile(owner.plain, PLAIN_ATTACK)] : [];
  const moves = [...parts.flatMap(shorthandMoves), ...actions, ...plain];
  const pools = lastOfEach([...compiler.pools, ...declared]);
  return { names: namesOf(parts), modifiers: parts.flatMap(modifiersOf), moves, pools };
}

function poolsOf({ pools = {} }: TraitSpec): PoolRule[] {
  return Object.entries(pools).map(([name, written]) => poolOf(name, written));
}

function lastOfEach(pools: readonly PoolRule[]): PoolRule[] {
  return [...new Map(pools.map((pool) => [pool.key, pool])).values()];
}

function namesOf(parts: readonly TraitSpec[]): Set<string> {
  return new Set(parts.flatMap(({ name }) => (name === undefined ? [] : normalizeWord(name))));
}

/** An action with no name has its trait's, and is ready only while the trait's test holds. */
export function actionsOf({ name, when, actions = [] }: TraitSpec): MoveSpec[] {
  return actions.map((action) => ({ name, ...action, when: both(when, action.when) }));
}

function modifiersOf(part: TraitSpec): Modifier[] {
  const when = testOf(part.when);
  return usedIn(part, MODIFIERS).flatMap(({ at, key, compile }) =>
    compile(part, key).map(({ kind, amount }): Modifier => {
      const tested: Modifier["amount"] = (scene, asked) =>
        when(scene) === 0 ? 0 : amount(scene, asked);
      return { at, name: part.name, kind, amount: when === ALWAYS ? amount : tested };
    }),
  );
}
