import type { Random } from "../../engine/dice/random.js";
import { Character, type Profile } from "./character.js";
import type { Weapon } from "./weapon.js";

/** Whatever a citizen holds, they spend their turn trying to get away. */
export class Citizen extends Character {
  private escaped = false;

  constructor(
    profile: Profile,
    weapon: Weapon,
    private readonly escapeChance: number,
  ) {
    super(profile, weapon);
  }

  override isInTheFight(): boolean {
    return this.isAlive() && !this.escaped;
  }

  override takeTurn(_hero: Character, random: Random): void {
    this.escaped = random.chance(this.escapeChance);
  }
}
