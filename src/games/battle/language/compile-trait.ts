import type { Modifier, Move, Trait } from "../melee/creature.js";
import { MoveCompiler, poolOf } from "./compile-move.js";
import { both } from "./definitions.js";
import type { Language } from "./effects/effect.js";
import { ALWAYS, testOf } from "./formula.js";
import { MODIFIERS } from "./modifiers.js";
import { moveOf, SHORTHANDS } from "./shorthands.js";
import type { MoveSpec, TraitSpec } from "./specs.js";
import { usedIn } from "./table.js";
import { normalizeWord } from "./words.js";

/** Whose rules these are: a creature's own, or those that a status lends. */
export interface Ownership {
  readonly hasSlots: boolean;
  readonly prefix: string;
  /** A creature's plain attack, which comes last, and is told as no action. */
  readonly plain?: readonly [key: string, move: MoveSpec];
}

/** One trait out of a flat list of parts. */
export function traitOf(parts: readonly TraitSpec[], language: Language, owner: Ownership): Trait {
  const pools = parts.flatMap(({ pools = {} }) =>
    Object.entries(pools).map((pool) => poolOf(...pool)),
  );
  const compiler = new MoveCompiler(language, { ...owner, pools: pools.map(({ key }) => key) });
  const moves = [
    ...parts.flatMap(shorthandsOf),
    ...parts.flatMap(actionsOf).map((move) => compiler.compile(move)),
  ];
  if (owner.plain) moves.push(compiler.compile(owner.plain[1], owner.plain[0]));
  const names = new Set(
    parts.flatMap(({ name }) => (name === undefined ? [] : normalizeWord(name))),
  );
  return {
    names,
    modifiers: parts.flatMap(modifiersOf),
    moves,
    pools: [...compiler.pools, ...pools],
  };
}

/** An action with no name has its trait's, and is ready only while the trait's test holds. */
export function actionsOf({ name, when, actions = [] }: TraitSpec): MoveSpec[] {
  return actions.map((action) => ({ name, ...action, when: both(when, action.when) }));
}

function shorthandsOf(part: TraitSpec): Move[] {
  return usedIn(part, SHORTHANDS).map((shorthand) => moveOf(shorthand, part));
}

function modifiersOf(part: TraitSpec): Modifier[] {
  const [when, { name }] = [testOf(part.when), part];
  return usedIn(part, MODIFIERS).flatMap(({ at, key, compile }) =>
    compile(part, key).map(({ kind, amount }): Modifier => {
      const tested: Modifier["amount"] = (scene, asked) =>
        when(scene) === 0 ? 0 : amount(scene, asked);
      return { at, name, kind, amount: when === ALWAYS ? amount : tested };
    }),
  );
}
