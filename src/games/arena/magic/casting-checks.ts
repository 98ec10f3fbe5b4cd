import { total } from "../../../engine/total.js";
import type { ArenaProfile } from "../character/profile.js";
import type { Duellist, DuellistView } from "../combat/duellist.js";
import type { Mishap } from "../combat/events.js";
import { provoke, riskOfProvoking } from "../combat/opportunity.js";
import type { CastingCheck } from "../combat/power.js";
import { avoidsMishap, checkChance, rollCheck } from "../combat/rolls.js";
import type { Spell } from "./spell.js";

const DEAF_FAILURE = 20;

export function keepsConcentration(caster: Duellist, damage: number, spellLevel: number): boolean {
  const difficulty = 10 + damage + spellLevel;
  return rollCheck(caster, "concentration", concentrationOf(caster.profile), difficulty);
}

/** Casting within reach. The caster takes the smaller risk: casting defensively, or being struck. */
export class Distraction implements CastingCheck {
  constructor(private readonly spellLevel: number) {}

  chance(actor: DuellistView, foe: DuellistView): number {
    return Math.max(1 - riskOfProvoking(actor, foe), this.defensiveChance(actor));
  }

  isCleared(actor: Duellist, foe: Duellist): boolean {
    if (this.defensiveChance(actor) > 1 - riskOfProvoking(actor, foe)) {
      return rollCheck(actor, "casting defensively", defensiveSkill(actor), 15 + this.spellLevel);
    }
    const damage = provoke(actor, foe);
    return damage === 0 || (!actor.isDown() && keepsConcentration(actor, damage, this.spellLevel));
  }

  private defensiveChance(actor: DuellistView): number {
    return checkChance(defensiveSkill(actor), 15 + this.spellLevel);
  }
}

export function concentrationOf(caster: ArenaProfile): number {
  return caster.skill("concentration");
}

function defensiveSkill(caster: DuellistView): number {
  return concentrationOf(caster.profile) + caster.bonus("defensive casting");
}

/** The action invites a blow, though only a knockout stops it. */
export const OPEN_GUARD: CastingCheck = {
  chance: (actor, foe) => 1 - riskOfProvoking(actor, foe) / 2,
  isCleared(actor, foe) {
    provoke(actor, foe);
    return !actor.isDown();
  },
};

/** A flat chance in a hundred that the spell goes wrong. */
function fumble(cause: Mishap, percent: (caster: ArenaProfile) => number): CastingCheck {
  return {
    chance: ({ profile }) => Math.max(0, 1 - percent(profile) / 100),
    isCleared: (actor) => avoidsMishap(actor, cause, percent(actor.profile)),
  };
}

export const DEAFNESS = fumble("deafness", (caster) => (caster.has("deaf") ? DEAF_FAILURE : 0));
export const ARMOUR_FAILURE = fumble("armour", spellFailureOf);

export function spellFailureOf({ kit, character }: ArenaProfile): number {
  const isBard = character.class === "bard";
  return total(kit.pieces, (piece) => (isBard && piece.bulk === "light" ? 0 : piece.spellFailure));
}

/** A d20 check. One with a difficulty of 0 is not rolled. */
export class Check implements CastingCheck {
  constructor(
    private readonly name: string,
    private readonly bonusOf: (actor: ArenaProfile) => number,
    private readonly difficulty: number | ((foe: ArenaProfile, actor: ArenaProfile) => number),
  ) {}

  chance(actor: DuellistView, foe: DuellistView): number {
    const difficulty = this.difficultyOf(foe.profile, actor.profile);
    return difficulty === 0 ? 1 : checkChance(this.bonusOf(actor.profile), difficulty);
  }

  isCleared(actor: Duellist, foe: Duellist): boolean {
    const difficulty = this.difficultyOf(foe.profile, actor.profile);
    return difficulty === 0 || rollCheck(actor, this.name, this.bonusOf(actor.profile), difficulty);
  }

  private difficultyOf(foe: ArenaProfile, actor: ArenaProfile): number {
    return typeof this.difficulty === "number" ? this.difficulty : this.difficulty(foe, actor);
  }
}

/** Fails against a foe whom nothing can reach. */
export function inReach(source: string): CastingCheck {
  const isCleared = (_actor: Duellist, foe: Duellist): boolean => {
    if (foe.has("out of reach")) foe.ignore(source);
    return !foe.has("out of reach");
  };
  return { chance: (_actor, foe) => (foe.has("out of reach") ? 0 : 1), isCleared };
}

/** What stands between a spell that has been cast and its target. */
export function resistanceTo({ name, resistible }: Spell, casterLevel: number): CastingCheck[] {
  const bonusOf = (caster: ArenaProfile): number => casterLevel + caster.bonus("spell penetration");
  const resistanceOf = (foe: ArenaProfile): number => foe.bonus("spell resistance");
  if (!resistible) return [];
  return [inReach(name), new Check("breaking spell resistance", bonusOf, resistanceOf)];
}
