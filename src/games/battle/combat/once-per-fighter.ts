import type { FighterSpec } from "../scenario/scenario.js";
import type { Feature } from "./combatant.js";

/** Makes a stateless feature once for each fighter, and reuses it in every game. */
export function oncePerFighter(make: (fighter: FighterSpec) => Feature): typeof make {
  const made = new WeakMap<FighterSpec, Feature>();
  return (fighter) => {
    const feature = made.get(fighter) ?? make(fighter);
    made.set(fighter, feature);
    return feature;
  };
}
