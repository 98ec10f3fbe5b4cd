// A fighter's own keys, as words of the language.
import { total } from "../../../engine/total.js";
import { SLOTS } from "../melee/price.js";
import type { FighterSpec } from "../scenario/scenario.js";
import { momentOf } from "./aim.js";
import { actionsOf } from "./compile-trait.js";
import { partsIn } from "./damage-text.js";
import type { Definitions } from "./definitions.js";
import { typicalOf } from "./formula.js";
import { MODIFIERS } from "./modifiers.js";
import { MOMENTS } from "./moments.js";
import { SHORTHANDS } from "./shorthands.js";
import type { ActionSpec, MoveSpec, StepSpec, TraitSpec } from "./specs.js";
import { normalizeWord } from "./words.js";

/** An action of this name, with no other key, marks where the spells come in the list. */
const SPELLS_HERE = "spells";
/** For a threat, an area counts as this many targets at most. */
const USUAL_CROWD = 3;

export const SHARED = Object.fromEntries(
  Object.entries({ ...MODIFIERS, ...SHORTHANDS }).filter(([, kind]) => kind.isShared),
);

/** Their own modifiers and pools, then their traits, then their actions and spells. */
export function partsOfFighter(fighter: FighterSpec, definitions: Definitions): TraitSpec[] {
  const own: TraitSpec = Object.fromEntries(
    Object.entries(fighter).filter(([key]) => Object.hasOwn(SHARED, key)),
  );
  const pools = { ...slotsOf(fighter), ...fighter.pools };
  const traits = definitions.partsOf({ ...own, pools, traits: fighter.traits });
  return [...traits, { actions: repertoireOf(fighter, definitions) }];
}

export function plainAttackOf({ attacks, hit, ranged }: FighterSpec, damage: string): MoveSpec {
  return { damage, times: attacks, hit, ranged };
}

export function isMarker({ name, ...others }: MoveSpec): boolean {
  return name === SPELLS_HERE && Object.keys(others).length === 0;
}

/** The mean damage of their best main action, if all of it lands. */
export function threatOf(parts: readonly TraitSpec[], plain: MoveSpec = {}): number {
  const moves = [...parts.flatMap(actionsOf), { ...plain, name: "plain attack" }];
  const named = new Map(moves.map((move) => [normalizeWord(move.name ?? ""), move]));
  const main = moves.filter((move) => momentOf(move) === MOMENTS.action);
  return Math.max(...main.map((move) => weightOf(move, named)));
}

function weightOf(step: StepSpec, named: ReadonlyMap<string, StepSpec>): number {
  const { damage = "0", times = 1, targets = 1, steps = [], then, use = [] } = step;
  const used = named.get(normalizeWord(use[0] ?? " "));
  const further = total([...steps, ...(then ? [then] : [])], (next) => weightOf(next, named));
  const own = total(partsIn(damage), ({ amount }) => typicalOf(amount));
  const crowd = targets === "all" ? USUAL_CROWD : Math.min(USUAL_CROWD, typicalOf(targets));
  return typicalOf(times) * crowd * (own + further + (used ? weightOf(used, new Map()) : 0));
}

function slotsOf({ spellcasting = {} }: FighterSpec): TraitSpec["pools"] {
  const { slots = [], per } = spellcasting;
  const pools = slots.map((size, at) => [SLOTS[at + 1] ?? "", { size, per }] as const);
  return Object.fromEntries(pools.filter(([, { size }]) => size > 0));
}

function repertoireOf(
  { actions = [], spellcasting }: FighterSpec,
  definitions: Definitions,
): ActionSpec[] {
  const spells = (spellcasting?.spells ?? []).map((spell) => definitions.spell(spell));
  const at = actions.findIndex(isMarker);
  return at < 0 ? [...actions, ...spells] : actions.toSpliced(at, 1, ...spells);
}
