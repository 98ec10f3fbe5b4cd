import { listed } from "../../../../text/words.js";
import { type Ability, hasKey, keysOf } from "../../combat/ability.js";
import { landingProblem } from "../aim.js";
import { castOf } from "../cast.js";
import { holdersIn, type KeyHolder } from "../holders.js";
import type { Scenario } from "../scenario.js";
import { flawIf, type ScenarioFlaw } from "./flaw.js";

type Abilities = readonly Ability[];

/** Keys that are well formed, but cannot work where they stand. */
export function misplacedKeys(scenario: Scenario, abilities: Abilities): ScenarioFlaw[] {
  return holdersIn(scenario, castOf(scenario)).flatMap((holder) => [
    ...abilities.flatMap((ability) => objectionsOf(ability, holder)),
    ...mixedForms(holder, abilities),
    ...idleStep(holder, abilities),
  ]);
}

function objectionsOf(ability: Ability, { level, spec, path }: KeyHolder): ScenarioFlaw[] {
  return keysOf(ability, level).flatMap(([name, key]) => {
    // The key and the spec are of one level, which the compiler cannot follow.
    const problem = hasKey(spec, name) && key.problem?.(spec as never);
    return problem ? [{ path: [...path, name], message: problem }] : [];
  });
}

function mixedForms({ level, spec, path }: KeyHolder, abilities: Abilities): ScenarioFlaw[] {
  if (level !== "action" || !spec.steps) return [];
  const added = abilities.flatMap((ability) => keysOf(ability, "step")).map(([name]) => name);
  const inline = ["damage", "attack", ...added].filter((key) => hasKey(spec, key));
  const message = "belongs inside one of the action's steps, not beside them";
  return inline.map((key) => ({ path: [...path, key], message }));
}

function idleStep({ level, spec, path }: KeyHolder, abilities: Abilities): ScenarioFlaw[] {
  if (level !== "step") return [];
  const effects = ["damage", ...abilities.flatMap(effectKeysOf)];
  const isIdle = effects.every((key) => !hasKey(spec, key));
  const problem = spec.attack === undefined ? undefined : landingProblem(spec);
  return [
    ...flawIf(isIdle, path, `does nothing: a step needs ${listed(effects, "or")}`),
    ...flawIf(problem, [...path, "attack"], problem ?? ""),
  ];
}

function effectKeysOf(ability: Ability): string[] {
  return keysOf(ability, "step").flatMap(([name, { isEffect }]) => (isEffect ? name : []));
}
