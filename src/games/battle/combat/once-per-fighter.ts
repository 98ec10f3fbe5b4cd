import type { FighterSpec } from "../scenario/scenario.js";
import type { Feature } from "./combatant.js";

/** A feature that keeps no state is made once, and serves that fighter in every game. */
export function oncePerFighter(make: (fighter: FighterSpec) => Feature): typeof make {
  const made = new WeakMap<FighterSpec, Feature>();
  return (fighter) => {
    const feature = made.get(fighter) ?? make(fighter);
    made.set(fighter, feature);
    return feature;
  };
}
