import type { Percentage } from "../../../engine/percentage.js";
import { type Action, Character, type Fight, type Profile, type Tactic } from "./character.js";
import type { Weapon } from "./weapon.js";

/** A try at getting away. As a tactic, it is to try on every turn. */
export class Flee implements Action, Tactic {
  constructor(private readonly chance: Percentage) {}

  choose(): Action {
    return this;
  }

  perform(actor: Character, fight: Fight): void {
    if (this.chance.happens(fight.random)) actor.escape();
  }
}

/** Whatever a citizen holds, they only ever run. */
export class Citizen extends Character {
  constructor(profile: Profile, weapon: Weapon, escapeChance: Percentage, id?: number) {
    super(profile, weapon, new Flee(escapeChance), id);
  }
}
