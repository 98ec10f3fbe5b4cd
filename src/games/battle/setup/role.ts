import type { Random } from "../../../engine/dice/random.js";
import { Percentage } from "../../../engine/percentage.js";
import type { Damage } from "../combat/damage.js";
import { Attack } from "../domain/attack.js";
import { Character, type Profile } from "../domain/character.js";
import { Citizen } from "../domain/citizen.js";
import type { CastEntry } from "../scenario/cast.js";
import type { Compiler } from "./compiler.js";

/** One entry of the cast, made ready once. It makes fresh characters for any number of games. */
export abstract class Role {
  readonly weapons: readonly Damage[];

  constructor(
    readonly entry: CastEntry,
    compiler: Compiler,
  ) {
    this.weapons = compiler.weaponsOf(entry);
  }

  /** With only one weapon, it draws no random number. */
  recruit(id: number, random: Random): Character {
    const { weapons } = this;
    const only = weapons.length === 1 ? weapons[0] : undefined;
    return this.armedWith(only ?? random.pick(weapons), id);
  }

  abstract armedWith(damage: Damage, id: number): Character;
}

/** For a scenario without abilities, which the domain plays by itself. */
export class PlainRole extends Role {
  private readonly profile: Profile;
  private readonly attack: Attack;
  private readonly escapeChance: Percentage;

  constructor(entry: CastEntry, compiler: Compiler) {
    super(entry, compiler);
    this.profile = compiler.profileOf(entry);
    this.attack = new Attack(compiler.targetingOf(entry));
    this.escapeChance = Percentage.parse(compiler.rules.citizenEscape);
  }

  armedWith({ weapon }: Damage, id: number): Character {
    const { profile } = this;
    if (profile.side === "citizen") return new Citizen(profile, weapon, this.escapeChance, id);
    return new Character(profile, weapon, this.attack, id);
  }
}
