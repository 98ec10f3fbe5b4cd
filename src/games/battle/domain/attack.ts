import { rollD20, succeeds } from "../../../engine/dice/d20.js";
import type { Random } from "../../../engine/dice/random.js";
import type { Action, Character, Fight, Tactic, Targeting } from "./character.js";
import type { Blow } from "./events.js";

export const FIRST_STANDING: Targeting = (characters) => {
  for (const character of characters) if (character.isFighting()) return character;
  throw new Error("There is nobody left to pick.");
};

/** One blow with the weapon in hand. As a tactic, it is to attack on every turn. */
export class Attack implements Action, Tactic {
  constructor(private readonly targeting = FIRST_STANDING) {}

  choose(): Action {
    return this;
  }

  perform(actor: Character, fight: Fight): void {
    const opponents = fight.opponentsOf(actor);
    fight.report(strike(actor, opponents.pick(this.targeting, fight.random), fight.random));
  }
}

/** Without armour there is no roll, and every blow lands. */
export function strike(actor: Character, target: Character, random: Random): Blow {
  const { armor } = target;
  const roll = armor === null ? null : rollD20(random);
  const hit = roll === null || armor === null || succeeds(roll, actor.attack, armor);
  const uncapped = hit ? actor.rollDamage(roll, random) : 0;
  return blowOf(actor, target, { hit, roll, uncapped, damage: target.suffer(uncapped) });
}

type BlowFigures = Pick<Blow, "hit" | "roll" | "uncapped" | "damage">;

export function blowOf(striker: Character, struck: Character, figures: BlowFigures): Blow {
  const { hit, roll, uncapped, damage } = figures;
  const { id: actor } = striker;
  const { id: target, health } = struck;
  const by = striker.isHero() ? "hero" : "foe";
  return { type: "blow", by, hit, damage, health, roll, uncapped, actor, target };
}
