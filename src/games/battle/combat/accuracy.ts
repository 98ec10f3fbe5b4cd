import { D20, D20_FACES, rollD20, succeeds } from "../../../engine/dice/d20.js";
import type { Random } from "../../../engine/dice/random.js";
import type { Combatant } from "./combatant.js";
import type { SaveRoll } from "./events.js";

export interface Landing {
  readonly hit: boolean;
  /** The attacker's d20, if there was one. */
  readonly roll: number | null;
  /** True if the target saved, and takes half damage. */
  readonly isHalved?: boolean;
  readonly save?: SaveRoll;
}

export type LandingChance = readonly [landing: Landing, chance: number];

/** Decides whether a step hits its target. */
export interface Accuracy {
  test(actor: Combatant, target: Combatant, random: Random): Landing;
  /** Every result that `test` can return, with its chance. The exact solver uses this. */
  chances(actor: Combatant, target: Combatant): LandingChance[];
}

export const LANDED: Landing = { hit: true, roll: null };
export const MISSED: Landing = { hit: false, roll: null };

export const ALWAYS_LANDS: Accuracy = { test: () => LANDED, chances: () => [[LANDED, 1]] };

/** A d20 against armour. If `attack` is given, it replaces the fighter's attack bonus. */
export class AttackRoll implements Accuracy {
  constructor(private readonly attack?: number) {}

  test(actor: Combatant, target: Combatant, random: Random): Landing {
    const { armor } = target;
    if (armor === null) return LANDED;
    return this.landingOf(rollWith(edgeOf(actor, target), random), actor, armor);
  }

  chances(actor: Combatant, target: Combatant): LandingChance[] {
    const { armor } = target;
    if (armor === null) return [[LANDED, 1]];
    const edge = edgeOf(actor, target);
    return D20_FACES.map((roll) => [this.landingOf(roll, actor, armor), chanceWith(edge, roll)]);
  }

  private landingOf(roll: number, actor: Combatant, armor: number): Landing {
    const attack = (this.attack ?? actor.attack) + actor.bonus("attack");
    return { hit: succeeds(roll, attack, armor), roll };
  }
}

/** 1 with advantage, -1 with disadvantage, and 0 with neither or both. */
function edgeOf(actor: Combatant, target: Combatant): number {
  const hasAdvantage = actor.bonus("advantage") > 0 || target.bonus("exposed") > 0;
  return Number(hasAdvantage) - Number(actor.bonus("disadvantage") > 0);
}

function rollWith(edge: number, random: Random): number {
  const roll = rollD20(random);
  if (edge === 0) return roll;
  return edge > 0 ? Math.max(roll, rollD20(random)) : Math.min(roll, rollD20(random));
}

/** Of the 400 pairs of rolls, 2n - 1 have n as the better one. */
function chanceWith(edge: number, roll: number): number {
  if (edge === 0) return 1 / D20;
  const rank = edge > 0 ? roll : D20 + 1 - roll;
  return (2 * rank - 1) / D20 ** 2;
}
