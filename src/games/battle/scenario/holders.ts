import type { DataPath } from "../../../engine/format.js";
import { placeAfter, placeOf } from "../language/aim.js";
import { specOf, withFigures } from "../language/definitions.js";
import type { Place } from "../language/effects/effect.js";
import { isMarker } from "../language/fighter.js";
import type { MoveSpec, StepSpec, TraitSpec } from "../language/specs.js";
import { presentIn } from "./cast.js";
import type { EncounterSpec, FighterSpec, Rules, Scenario } from "./scenario.js";

type Holder<Level, Spec> = { readonly level: Level; readonly spec: Spec; readonly path: DataPath };
type TraitHolder = Holder<"trait" | "status" | "definition", TraitSpec>;

/** One part of a scenario that has keys. An action with an inline step is listed as both. */
export type KeyHolder =
  | Holder<"fighter", FighterSpec>
  | TraitHolder
  | Holder<"steps", StepSpec>
  | Holder<"action" | "spell", MoveSpec>
  | (Holder<"step", StepSpec> & { readonly place: Place })
  | Holder<"encounter", EncounterSpec>
  | Holder<"rules", Rules>;

export function holdersIn(scenario: Scenario, cast = presentIn(scenario)): KeyHolder[] {
  return [
    ...cast.flatMap(({ fighter, path }) => inFighter(fighter, path)),
    ...inEach(scenario.traits, ["traits"], (spec, path) => inTrait(spec, path, "definition")),
    ...inEach(scenario.spells, ["spells"], inAction),
    ...inEach(scenario.summons, ["summons"], inFighter),
    ...inEach(scenario.encounters, ["encounters"], inEncounter),
    { level: "rules", spec: scenario.rules, path: ["rules"] },
  ];
}

export function isTrait(holder: KeyHolder): holder is TraitHolder {
  return ["trait", "status", "definition"].includes(holder.level);
}

export function stepsOf(action: StepSpec): readonly StepSpec[] {
  return action.steps ?? [action];
}

export function inFighter(spec: FighterSpec, path: DataPath): KeyHolder[] {
  const spells = inEach(spec.spellcasting?.spells, [...path, "spellcasting", "spells"], inSpell);
  return [{ level: "fighter", spec, path }, ...inRules(spec, path), ...spells];
}

function inEncounter(spec: EncounterSpec, path: DataPath): KeyHolder[] {
  return [{ level: "encounter", spec, path }];
}

export function inAction(spec: MoveSpec, path: DataPath): KeyHolder[] {
  return isMarker(spec)
    ? []
    : [{ level: "action", spec, path }, ...inSteps(spec, path, placeOf(spec))];
}

/** An entry that only names a spell, or changes some keys of one, is not whole by itself. */
function inSpell(entry: string | MoveSpec, path: DataPath): KeyHolder[] {
  return [{ level: "spell", spec: specOf(entry), path }];
}

function inTrait(
  entry: string | TraitSpec,
  path: DataPath,
  level: TraitHolder["level"] = "trait",
): KeyHolder[] {
  const spec = withFigures(specOf(entry));
  return [{ level, spec, path }, ...inRules(spec, path)];
}

function inRules(spec: Pick<TraitSpec, "traits" | "actions">, path: DataPath): KeyHolder[] {
  return [
    ...inEach(spec.traits, [...path, "traits"], inTrait),
    ...inEach(spec.actions, [...path, "actions"], inAction),
  ];
}

function inSteps(spec: StepSpec, path: DataPath, place: Place): KeyHolder[] {
  if (!spec.steps) return inStep(spec, path, place);
  const steps = inEach(spec.steps, [...path, "steps"], (step, at) => inStep(step, at, place));
  return [{ level: "steps", spec, path }, ...steps];
}

function inStep(spec: StepSpec, path: DataPath, place: Place): KeyHolder[] {
  const sequels = (["then", "else"] as const).flatMap((key) =>
    spec[key] ? inSteps(spec[key], [...path, key], placeAfter(spec, key, place)) : [],
  );
  const given = spec.status ? inTrait(spec.status, [...path, "status"], "status") : [];
  const bond = spec.summon?.status
    ? inTrait(spec.summon.status, [...path, "summon", "status"], "status")
    : [];
  return [{ level: "step", spec, path, place }, ...given, ...bond, ...sequels];
}

function inEach<Item>(
  items: readonly Item[] = [],
  path: DataPath,
  within: (item: Item, path: DataPath) => KeyHolder[],
): KeyHolder[] {
  return items.flatMap((item, at) => within(item, [...path, at]));
}
