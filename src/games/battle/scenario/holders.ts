import type { DataPath } from "../../../engine/format.js";
import { presentIn } from "./cast.js";
import type {
  ActionSpec,
  EncounterSpec,
  FighterSpec,
  Rules,
  Scenario,
  StepSpec,
} from "./scenario.js";

/** The parts of a scenario that an ability may add keys to. */
export interface SpecByLevel {
  readonly fighter: FighterSpec;
  readonly action: ActionSpec;
  readonly step: StepSpec;
  readonly encounter: EncounterSpec;
  readonly rules: Rules;
}

export type SpecLevel = keyof SpecByLevel;

/** One such part, with its path. An action with an inline step is listed at both levels. */
export type KeyHolder = {
  [Level in SpecLevel]: { level: Level; spec: SpecByLevel[Level]; path: DataPath };
}[SpecLevel];

export function holdersIn(scenario: Scenario, cast = presentIn(scenario)): KeyHolder[] {
  return [
    ...cast.flatMap(({ fighter, path }) => inFighter(fighter, path)),
    ...(scenario.encounters ?? []).map(inEncounter),
    { level: "rules", spec: scenario.rules, path: ["rules"] },
  ];
}

export function stepsOf(action: ActionSpec): readonly StepSpec[] {
  return action.steps ?? [action];
}

function inEncounter(spec: EncounterSpec, at: number): KeyHolder {
  return { level: "encounter", spec, path: ["encounters", at] };
}

function inFighter(spec: FighterSpec, path: DataPath): KeyHolder[] {
  const actions = spec.actions?.flatMap((action, at) => inAction(action, [...path, "actions", at]));
  return [{ level: "fighter", spec, path }, ...(actions ?? [])];
}

function inAction(spec: ActionSpec, path: DataPath): KeyHolder[] {
  const steps = spec.steps?.flatMap((step, at) => inStep(step, [...path, "steps", at]));
  return [{ level: "action", spec, path }, ...(steps ?? inStep(spec, path))];
}

function inStep(spec: StepSpec, path: DataPath): KeyHolder[] {
  const further = spec.then ? inStep(spec.then, [...path, "then"]) : [];
  return [{ level: "step", spec, path }, ...further];
}
