import { listed } from "../../../../text/words.js";
import type { Ability } from "../../language/ability.js";
import { landingProblem, recipientsOf } from "../../language/aim.js";
import { FIGURE } from "../../language/definitions.js";
import { EFFECTS } from "../../language/effects.js";
import { MOVE_KEYS, STEP_KEYS } from "../../language/keys.js";
import { MODIFIERS } from "../../language/modifiers.js";
import { MOMENTS } from "../../language/moments.js";
import { hasKey, type Key } from "../../language/table.js";
import { isTrait, type KeyHolder } from "../holders.js";
import { type FighterSpec, hasPlainAttack } from "../scenario.js";
import { flawIf, type Flaw } from "./flaw.js";

type Abilities = readonly Ability[];
type Table = Readonly<Record<string, Pick<Key, "problem">>>;
type StepHolder = Extract<KeyHolder, { level: "step" }>;

const ALONE = "the step goes to one fighter alone; add to: allies, or to: foes";
const NO_PLAIN_ATTACK =
  "is for the plain attack, and a fighter with actions has one only with damage or a weapon";
const NESTED = "cannot stand inside steps; name an action, and use it";

const forPlainAttack = {
  problem: (fighter: FighterSpec) => !hasPlainAttack(fighter) && NO_PLAIN_ATTACK,
};
const FIGHTER_KEYS: Table = {
  crit: MODIFIERS.crit,
  attacks: forPlainAttack,
  hit: forPlainAttack,
  ranged: forPlainAttack,
};
/** These hold other parts or free text, which are no place for a figure or are checked apart. */
const NESTING =
  "name weapon lines leftOut unread noEffect traits actions spellcasting steps then else status enemies with".split(
    " ",
  );

/** Keys that are well formed, but cannot work where they stand. */
export function misplacedKeys(holders: readonly KeyHolder[], abilities: Abilities): Flaw[] {
  return holders.flatMap((holder) => [
    ...tablesFor(holder, abilities).flatMap((table) => problemsOf(table, holder)),
    ...unfilledFigures(holder),
    ...mixedForms(holder, abilities),
    ...(holder.level === "step" ? stepFlaws(holder, abilities) : []),
  ]);
}

function tablesFor(holder: KeyHolder, abilities: Abilities): Table[] {
  const { level } = holder;
  if (level === "fighter")
    return [FIGHTER_KEYS, ...abilities.map(({ keys }) => keys.fighter ?? {})];
  if (level === "step") return stepTables(abilities);
  if (level === "action") return [MOVE_KEYS];
  return isTrait(holder) ? [MODIFIERS] : [];
}

function stepTables(abilities: Abilities): Table[] {
  return [STEP_KEYS, EFFECTS, ...abilities.map(({ keys }) => keys.step ?? {})];
}

function problemsOf(table: Table, { spec, path }: KeyHolder): Flaw[] {
  return Object.keys(spec).flatMap((name) => {
    // The key and the spec are of one level, which the compiler cannot follow.
    const problem = hasKey(spec, name) && table[name]?.problem?.(spec as never);
    return problem ? [{ path: [...path, name], message: problem }] : [];
  });
}

function unfilledFigures({ spec, path }: KeyHolder): Flaw[] {
  return Object.entries(spec).flatMap(([key, value]) => {
    const [figure] = NESTING.includes(key) ? [] : (FIGURE.exec(JSON.stringify(value ?? 0)) ?? []);
    const message = `${figure} is not among the vars, or its trait's given figures`;
    return flawIf(figure, [...path, key], message);
  });
}

function mixedForms({ level, spec, path }: KeyHolder, abilities: Abilities): Flaw[] {
  if (level !== "steps") return [];
  const keys = stepTables(abilities).flatMap((table) => Object.keys(table));
  const inline = keys.filter(
    (key) => !["steps", "when", "tags"].includes(key) && hasKey(spec, key),
  );
  const message = "belongs inside one of the action's steps, not beside them";
  return inline.map((key) => ({ path: [...path, key], message }));
}

function stepFlaws(holder: StepHolder, abilities: Abilities): Flaw[] {
  return [idleStep, misaimed, untimely, aimless].flatMap((check) => check(holder, abilities));
}

/** There `target` would be the fighter themselves. Whoever drops has their attacker for one. */
function aimless({ spec, path, place }: StepHolder): Flaw[] {
  const hasTarget = place.aims || place.moment === MOMENTS.dropped.word;
  const message = `has no target yet at the moment "${place.moment}". To test each target, write only`;
  return flawIf(!hasTarget && /\btarget\b/i.test(spec.when ?? ""), [...path, "when"], message);
}

function misaimed({ spec, path, place }: StepHolder): Flaw[] {
  const [key = "", problem = ""] = landingProblem(spec, place) ?? [];
  const isAlone = (spec.targets ?? 1) !== 1 && !/foes|allies/.test(recipientsOf(spec, place));
  return [
    ...flawIf(problem, [...path, key], problem),
    ...flawIf(isAlone, [...path, "targets"], ALONE),
    ...flawIf(spec.steps, [...path, "steps"], NESTED),
  ];
}

function idleStep({ spec, path }: StepHolder, abilities: Abilities): Flaw[] {
  const added = abilities.flatMap(({ keys }) => Object.entries(keys.step ?? {}));
  const effects = [
    "damage",
    ...Object.keys(EFFECTS),
    ...added.flatMap(([key, { isEffect }]) => (isEffect ? key : [])),
  ];
  const isIdle = [...effects, "then", "else", "steps"].every((key) => !hasKey(spec, key));
  return flawIf(isIdle, path, "does nothing: a step needs damage, heal, status or another effect");
}

function untimely({ spec, path, place }: StepHolder): Flaw[] {
  return Object.keys(spec).flatMap((key) => {
    const moments = EFFECTS[key]?.moments ?? [place.moment];
    const message = `works only with on: ${listed(moments, "or")}`;
    return flawIf(!moments.includes(place.moment), [...path, key], message);
  });
}
