import { Dice } from "../../engine/dice/dice.js";
import { millionthsOf } from "../../engine/percentage.js";
import { normalizeName } from "../../text/words.js";
import type { Profile } from "./character.js";
import type { DamageCap } from "./damage-cap.js";
import type { Side } from "./events.js";
import type { BattleParts } from "./parts.js";
import type { Fighter, Foe, Scenario } from "./scenario/scenario.js";
import type { Weapon } from "./weapon.js";

export interface Group {
  readonly profile: Profile;
  readonly count: number;
}

/** A scenario's text turned into objects, once for any number of games. */
export class Roster {
  readonly hero: Profile;
  readonly enemies: readonly Group[];
  readonly citizens: readonly Group[];
  private readonly armory: readonly Weapon[];

  constructor(
    private readonly scenario: Scenario,
    private readonly parts: BattleParts,
  ) {
    this.armory = scenario.armory.map(({ weapon, damage }) => this.forge(weapon, damage));
    this.hero = this.profileOf(scenario.hero, "hero");
    this.enemies = scenario.enemies.map((enemy) => this.groupOf(enemy, "enemy"));
    this.citizens = scenario.citizens.map((citizen) => this.groupOf(citizen, "citizen"));
  }

  private groupOf(foe: Foe, side: Side): Group {
    return { profile: this.profileOf(foe, side), count: foe.count ?? 1 };
  }

  private profileOf(fighter: Fighter, side: Side): Profile {
    const { name, health: fullHealth, attack = 0, armor = null } = fighter;
    const weapons = this.weaponsOf(fighter, side);
    return { name, side, fullHealth, attack, armor, cap: this.capOnBlowsAt(side), weapons };
  }

  private capOnBlowsAt(side: Side): DamageCap {
    const { heroCap, enemyCap } = this.scenario.rules;
    return this.parts.cap(millionthsOf(side === "hero" ? enemyCap : heroCap), side);
  }

  private weaponsOf({ weapon, damage }: Fighter, side: Side): readonly Weapon[] {
    if (side === "citizen") return [this.forge(weapon, "0")];
    if (damage !== undefined) return [this.forge(weapon, damage)];
    if (weapon === undefined) return this.armory;
    return this.armory.filter(({ name }) => normalizeName(name ?? "") === normalizeName(weapon));
  }

  private forge(name: string | undefined, damage: string): Weapon {
    const dice = Dice.parse(damage);
    const doubles = this.scenario.rules.criticals === "double-dice";
    return this.parts.weapon(name ?? null, dice, doubles ? dice.doubled() : dice);
  }
}
