import { total } from "../../../engine/total.js";
import type { Profile } from "../character/profile.js";
import type { Fighter } from "../combat/fighter.js";
import type { Figure } from "../combat/forecast.js";
import { provoke, riskOfProvoking } from "../combat/opportunity.js";
import type { Hurdle } from "../combat/power.js";
import { avoidsMishap, checkChance, rollCheck } from "../combat/rolls.js";

const DEAF_FAILURE = 20;

export function keepsConcentration(caster: Fighter, damage: number, spellLevel: number): boolean {
  const skill = caster.profile.skill("concentration");
  return rollCheck(caster, "concentration", skill, 10 + damage + spellLevel);
}

/** Casting within reach. The caster takes the smaller risk: casting defensively, or being struck. */
export class Distraction implements Hurdle {
  constructor(private readonly spellLevel: number) {}

  chance(actor: Figure, foe: Figure): number {
    return Math.max(1 - riskOfProvoking(actor, foe), this.defensiveChance(actor));
  }

  isCleared(actor: Fighter, foe: Fighter): boolean {
    if (this.defensiveChance(actor) > 1 - riskOfProvoking(actor, foe)) {
      return rollCheck(actor, "casting defensively", defensiveSkill(actor), 15 + this.spellLevel);
    }
    const damage = provoke(actor, foe);
    return damage === 0 || (!actor.isDown() && keepsConcentration(actor, damage, this.spellLevel));
  }

  private defensiveChance(actor: Figure): number {
    return checkChance(defensiveSkill(actor), 15 + this.spellLevel);
  }
}

function defensiveSkill({ profile }: Figure): number {
  return profile.skill("concentration") + profile.bonus("defensive casting");
}

/** Drinking invites a blow, though only a knockout spills the drink. */
export const OPEN_GUARD: Hurdle = {
  chance: (actor, foe) => 1 - riskOfProvoking(actor, foe) / 2,
  isCleared(actor, foe) {
    provoke(actor, foe);
    return !actor.isDown();
  },
};

/** A flat chance in a hundred that the spell goes wrong. */
class Fumble implements Hurdle {
  constructor(
    private readonly cause: "armour" | "deafness",
    private readonly percent: (caster: Profile) => number,
  ) {}

  chance({ profile }: Figure): number {
    return Math.max(0, 1 - this.percent(profile) / 100);
  }

  isCleared(actor: Fighter): boolean {
    return avoidsMishap(actor, this.cause, this.percent(actor.profile));
  }
}

export const DEAFNESS = new Fumble("deafness", (caster) => (caster.has("deaf") ? DEAF_FAILURE : 0));
export const ARMOUR_FAILURE = new Fumble("armour", spellFailureOf);

export function spellFailureOf({ kit, character }: Profile): number {
  const isBard = character.class === "bard";
  return total(kit.pieces, (piece) => (isBard && piece.bulk === "light" ? 0 : piece.spellFailure));
}

/** A d20 check. One with a difficulty of 0 is not rolled. */
export class Check implements Hurdle {
  constructor(
    private readonly name: string,
    private readonly bonusOf: (actor: Profile) => number,
    private readonly difficultyOf: (foe: Profile) => number,
  ) {}

  chance(actor: Figure, foe: Figure): number {
    const difficulty = this.difficultyOf(foe.profile);
    return difficulty === 0 ? 1 : checkChance(this.bonusOf(actor.profile), difficulty);
  }

  isCleared(actor: Fighter, foe: Fighter): boolean {
    const difficulty = this.difficultyOf(foe.profile);
    return difficulty === 0 || rollCheck(actor, this.name, this.bonusOf(actor.profile), difficulty);
  }
}

export function spellResistance(casterLevel: number): Hurdle {
  const bonusOf = (caster: Profile): number => casterLevel + caster.bonus("spell penetration");
  return new Check("breaking spell resistance", bonusOf, (foe) => foe.bonus("spell resistance"));
}
