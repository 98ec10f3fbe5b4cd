import { total } from "../../../engine/total.js";
import { milestones } from "../character/character.js";
import { formula, type Formula } from "../character/formula.js";
import { canWear, canWield } from "../character/proficiency.js";
import type { Profile } from "../character/profile.js";
import type { Force, Working } from "../magic/working.js";
import type { Arm } from "../store/item.js";
import type { Weapon, WeaponTag } from "../store/weapons.js";
import type { Aim } from "./attack-roll.js";
import { D20 } from "./rolls.js";

/** One swing or shot, with everything added up that does not depend on its target. */
export interface Strike extends Aim {
  readonly weapon: Weapon;
  readonly dice: Formula;
  readonly damage: number;
  /** What else a hit does. */
  readonly rider?: { readonly working: Working; readonly force: Force };
}

export type Hold = "main hand" | "off hand" | "both hands";

const LEVERAGE: Readonly<Record<Hold, number>> = {
  "main hand": 1,
  "off hand": 0.5,
  "both hands": 1.5,
};
const UNTRAINED = -4;
const MONK_STEPS = [4, 8, 12, 16, 20];
const MONK_FISTS = {
  small: ["1d4", "1d6", "1d8", "1d10", "2d6", "2d8"],
  medium: ["1d6", "1d8", "1d10", "2d6", "2d8", "2d10"],
};

/** What any attack roll of this reach gains, whatever it is made with. */
export function generalAim(profile: Profile, ranged: boolean): number {
  const bonuses = profile.bonus("attack", ranged ? "ranged attack" : "melee attack");
  return profile.baseAttack + profile.size + bonuses - encumbranceOf(profile);
}

function encumbranceOf({ kit, character }: Profile): number {
  const unfamiliar = kit.pieces.filter((piece) => !canWear(character, piece));
  const tower = kit.shield?.bulk === "tower shield" ? 2 : 0;
  return tower + total(unfamiliar, (piece) => piece.checkPenalty);
}

/** One weapon in one fighter's hands. */
export class Wielding {
  private readonly weapon: Weapon;

  constructor(
    private readonly profile: Profile,
    private readonly arm: Arm,
    private readonly hold: Hold,
  ) {
    this.weapon = arm.weapon;
  }

  strike(): Strike {
    const { weapon, ranged } = this;
    const { name, multiplier } = weapon;
    const [bonus, damage, threat, dice] = [this.bonus(), this.damage(), this.threat(), this.dice()];
    return { name, ranged, touch: this.is("net"), bonus, threat, multiplier, weapon, dice, damage };
  }

  private get ranged(): boolean {
    return this.weapon.grip === "ranged";
  }

  private is(tag: WeaponTag): boolean {
    const { tags } = this.weapon;
    return tags.includes(tag);
  }

  private bonus(): number {
    const { profile } = this;
    const quality = Math.max(this.enhancement(), this.arm.masterwork ? 1 : 0);
    const knack = profile.bonus(`attack with ${this.weapon.kind}`);
    const thrown = this.is("thrown") ? profile.bonus("thrown attack") : 0;
    return (
      generalAim(profile, this.ranged) + this.deftness() + quality + knack + thrown + this.fit()
    );
  }

  private deftness(): number {
    const { profile, weapon } = this;
    if (this.ranged) return profile.modifier("dexterity");
    const isFine = profile.has("finesse") && (weapon.grip === "light" || this.is("finesse"));
    const finesse = profile.modifier("dexterity") - (profile.kit.shield?.checkPenalty ?? 0);
    return Math.max(profile.modifier("strength"), isFine ? finesse : -Infinity);
  }

  /** The penalties for a weapon that is unfamiliar, or a bow that is too stiff. */
  private fit(): number {
    const { profile, weapon } = this;
    const isTrained =
      profile.form ?? canWield(profile.character, weapon, this.hold === "both hands");
    const isStiff = weapon.rating !== undefined && profile.modifier("strength") < weapon.rating;
    return (isTrained ? 0 : UNTRAINED) + (isStiff ? -2 : 0);
  }

  private enhancement(): number {
    const { profile } = this;
    const fists = this.is("unarmed") ? profile.bonus("unarmed enhancement") : 0;
    const oiled = this.isWeaponOne() ? profile.bonus("weapon enhancement") : 0;
    return Math.max(this.arm.enhancement, fists, oiled);
  }

  private isWeaponOne(): boolean {
    const held = this.profile.kit.weapon;
    return held ? held === this.arm : this.weapon.name === "unarmed strike";
  }

  private damage(): number {
    const { profile } = this;
    const knack = profile.bonus("damage", `damage with ${this.weapon.kind}`);
    const style = this.ranged ? profile.bonus("ranged damage") : this.powerAttack();
    return this.muscle() + this.enhancement() + knack + style;
  }

  private muscle(): number {
    const strength = this.profile.modifier("strength");
    if (this.is("crossbow")) return 0;
    if (this.is("bow")) return Math.min(strength, this.weapon.rating ?? 0);
    return strength > 0 ? Math.floor(strength * LEVERAGE[this.hold]) : strength;
  }

  private powerAttack(): number {
    if (this.weapon.grip === "light" && !this.is("unarmed")) return 0;
    return this.profile.bonus("power attack") * (this.hold === "both hands" ? 2 : 1);
  }

  private threat(): number {
    const { profile, weapon } = this;
    const isKeen = profile.has("keen") && this.is("edged") && this.isWeaponOne();
    const isDoubled = isKeen || profile.has(`improved critical with ${weapon.kind}`);
    if (this.is("net")) return Infinity;
    return isDoubled ? 2 * weapon.threat - (D20 + 1) : weapon.threat;
  }

  private dice(): Formula {
    const size = this.profile.size > 0 ? "small" : "medium";
    const monk = this.weapon.name === "unarmed strike" ? this.profile.bonus("monk levels") : 0;
    const fists = monk > 0 ? MONK_FISTS[size][milestones(monk, MONK_STEPS)] : undefined;
    return formula(fists ?? this.weapon[size]);
  }
}
