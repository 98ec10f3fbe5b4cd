import { D20, D20_FACES, succeeds } from "../../../engine/dice/d20.js";
import { Percentage } from "../../../engine/percentage.js";
import { total } from "../../../engine/total.js";
import { rollsAttack } from "../language/aim.js";
import { readDamage, type TypedDice } from "../language/damage-text.js";
import { edgeOf } from "../melee/attack-roll.js";
import type { Scene } from "../melee/creature.js";
import { SavingThrow } from "../melee/saving-throw.js";
import type { StepChain } from "./solver-fighter.js";

/** One way in which a step may do damage. */
export interface Wounding {
  readonly chance: number;
  readonly parts: readonly TypedDice[];
  /** The target saved, so the step has not landed. */
  readonly isHalved: boolean;
}

export function woundings(chain: StepChain, scene: Scene): Wounding[] {
  const parts = chain.spec.damage === undefined ? [] : readDamage(chain.spec.damage);
  const { plain = 0, critical = 0, halved = 0 } = chancesOf(chain, scene);
  return [
    { chance: plain, parts, isHalved: false },
    { chance: critical, parts: onACritical(parts, scene), isHalved: false },
    { chance: halved, parts, isHalved: true },
  ].filter(({ chance }) => chance > 0);
}

function onACritical(parts: TypedDice[], { fight }: Scene): TypedDice[] {
  if (fight.rules.criticals !== "double-dice") return parts;
  return parts.map((part) => ({ ...part, dice: part.dice.doubled() }));
}

type Chances = Partial<Record<"plain" | "critical" | "halved", number>>;

function chancesOf({ spec, place }: StepChain, scene: Scene): Chances {
  if (spec.hit !== undefined) return { plain: Percentage.parse(spec.hit).fraction };
  if (rollsAttack(spec, place)) return byAttack(Number(spec.attack ?? scene.actor.attack), scene);
  if (!spec.save) return { plain: 1 };
  const lead = new SavingThrow(spec.save).lead(scene);
  const failures = D20_FACES.filter((roll) => roll + lead < 0).length;
  return { plain: failures / D20, halved: spec.save.half ? (D20 - failures) / D20 : 0 };
}

function byAttack(bonus: number, scene: Scene): Chances {
  const [{ armor }, edge] = [scene.target, edgeOf(scene)];
  if (armor === null) return { plain: 1 };
  const hits = D20_FACES.filter((roll) => roll < D20 && succeeds(roll, bonus, armor));
  return { plain: total(hits, (roll) => chanceWith(edge, roll)), critical: chanceWith(edge, D20) };
}

/** Of the 400 pairs of rolls, 2n - 1 have n as the better one. */
function chanceWith(edge: number, roll: number): number {
  if (edge === 0) return 1 / D20;
  const rank = edge > 0 ? roll : D20 + 1 - roll;
  return (2 * rank - 1) / D20 ** 2;
}
