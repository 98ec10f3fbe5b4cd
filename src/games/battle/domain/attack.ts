import { rollD20, succeeds } from "../../../engine/dice/d20.js";
import type { Random } from "../../../engine/dice/random.js";
import type { Emit } from "../../../engine/events.js";
import type { Action, Character, Fight, Tactic, Targeting } from "./character.js";
import type { Blow } from "./events.js";

type BlowContext = { readonly random: Random; readonly report?: Emit<Blow> };
type BlowFigures = Pick<Blow, "hit" | "roll" | "uncapped" | "damage">;

/** One blow with the weapon in hand. As a tactic, it is to attack on every turn. */
export class Attack implements Action, Tactic {
  constructor(private readonly targeting?: Targeting) {}

  choose(): Action {
    return this;
  }

  perform(actor: Character, fight: Fight): void {
    const opponents = fight.opponentsOf(actor);
    strike(actor, opponents.pick(fight.random, this.targeting), fight);
  }
}

/** Without armour there is no roll, and every blow lands. */
export function strike(actor: Character, target: Character, { random, report }: BlowContext): void {
  const { armor } = target;
  const roll = armor === null ? null : rollD20(random);
  const hit = roll === null || armor === null || succeeds(roll, actor.attack, armor);
  const uncapped = hit ? actor.rollDamage(roll, random) : 0;
  const damage = target.suffer(uncapped);
  report?.(blowOf(actor, target, { hit, roll, uncapped, damage }));
}

export function blowOf(striker: Character, { id, health }: Character, figures: BlowFigures): Blow {
  const { hit, roll, uncapped, damage } = figures;
  const by = striker.isHero() ? "hero" : "foe";
  return { type: "blow", by, hit, damage, health, roll, uncapped, actor: striker.id, target: id };
}
