import type { Random } from "../../../engine/dice/random.js";
import type { Emit } from "../../../engine/events.js";
import { Attack, strike } from "../domain/attack.js";
import { Character, type Profile, type Tactic } from "../domain/character.js";
import type { Blow } from "../domain/events.js";
import type { Weapon } from "../domain/weapon.js";

/** The package root's `Profile`, which also lists the weapons to draw from. */
export interface ProfileWithWeapons extends Profile {
  readonly weapons: readonly Weapon[];
}

/** The package root's `Character`, which can also take a turn outside any `Fight`. */
export class StandaloneCharacter extends Character {
  constructor(
    profile: Profile | ProfileWithWeapons,
    weapon: Weapon,
    tactic: Tactic = new Attack(),
    id?: number,
  ) {
    super(profile, weapon, tactic, id);
  }

  isInTheFight(): boolean {
    return this.isFighting();
  }

  takeTurn(target: Character, random: Random, emit: Emit<Blow>): void {
    strike(this, target, { random, report: emit });
  }
}
