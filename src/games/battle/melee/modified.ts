import { type Stat } from "../language/modifiers.js";
import type { Creature, Fight, Kind, Modifier, Scene, Status } from "./creature.js";
import type { Held } from "./rule-index.js";
import { alone, seenBy } from "./scene.js";

type HeldModifier = Held<Modifier, Status>;

const NONE: readonly HeldModifier[] = [];

/** The sum of a creature's modifiers of one stat, as things stand in the scene. */
export function modified(stat: Stat, bearer: Creature, scene: Scene, kind?: Kind): number {
  const held = bearer.modifiersOf(stat.at);
  if (!held) return 0;
  let sum = 0;
  for (const modifier of held)
    sum += measure(modifier, stat, seenBy(bearer, scene, modifier.source), kind);
  return sum;
}

/** For a stat whose modifiers do not add up, such as an armour that replaces one's own. */
export function highest(stat: Stat, bearer: Creature, scene: Scene, kind?: Kind): number {
  let most = 0;
  for (const held of bearer.modifiersOf(stat.at) ?? NONE)
    most = Math.max(most, measure(held, stat, seenBy(bearer, scene, held.source), kind));
  return most;
}

export function has(stat: Stat, bearer: Creature, scene: Scene, kind?: Kind): boolean {
  return bearer.modifiersOf(stat.at) !== undefined && modified(stat, bearer, scene, kind) > 0;
}

/** For a stat that concerns nobody else. */
export function holds(stat: Stat, bearer: Creature, fight: Fight): boolean {
  return bearer.modifiersOf(stat.at) !== undefined && has(stat, bearer, alone(bearer, fight));
}

/** A trait that changes something real is reported, so that it can be told and counted. */
export function measure(held: HeldModifier, stat: Stat, scene: Scene, kind?: Kind): number {
  const { rule, source } = held;
  const amount = rule.amount(scene, kind);
  const { fight, actor, landing } = scene;
  if (amount !== 0 && landing.isReal && rule.name && !source)
    fight.report?.({ type: "trait", actor: actor.id, name: rule.name, modifier: stat.key, amount });
  return amount;
}
