import { rollD20, succeeds } from "../../../engine/dice/d20.js";
import type { Random } from "../../../engine/dice/random.js";
import type { Action, Character, Fight, Tactic } from "./character.js";
import type { Blow, Report } from "./events.js";

/** What a blow needs of the two whom it concerns. */
export type Striker = Pick<Character, "id" | "attack" | "isHero" | "rollDamage">;
export type Struck = Pick<Character, "id" | "armor" | "health" | "suffer">;
type BlowFigures = Pick<Blow, "hit" | "roll" | "uncapped" | "damage">;

/** One blow with the weapon in hand. As a tactic, it is to attack on every turn. */
export class Attack implements Action, Tactic {
  choose(): Action {
    return this;
  }

  perform(actor: Character, fight: Fight): void {
    strike(actor, fight.opponentOf(actor), fight.random, fight.report);
  }
}

/** Without armour there is no roll, and every blow lands. */
export function strike(actor: Striker, target: Struck, random: Random, report?: Report): void {
  const { armor } = target;
  const roll = armor === null ? null : rollD20(random);
  const hit = roll === null || armor === null || succeeds(roll, actor.attack, armor);
  const uncapped = hit ? actor.rollDamage(roll, random) : 0;
  const damage = hit ? target.suffer(uncapped) : 0;
  report?.(blowOf(actor, target, { hit, roll, uncapped, damage }));
}

export function blowOf(striker: Striker, { id, health }: Struck, figures: BlowFigures): Blow {
  const { hit, roll, uncapped, damage } = figures;
  const by = striker.isHero() ? "hero" : "foe";
  return { type: "blow", by, hit, damage, health, roll, uncapped, actor: striker.id, target: id };
}
