import type { ArenaProfile } from "../character/profile.js";
import type { Listing } from "../combat/action.js";
import type { DuellistView } from "../combat/duellist-view.js";
import { type Routine, singleStrike } from "../combat/routines.js";
import { plainContext, type SpellEffect } from "../combat/spell-effect.js";
import { isFist, withRider } from "../combat/strike.js";
import { WeaponAttack } from "../combat/weapon-attack.js";
import { Saving } from "../magic/saving.js";

/** An unarmed attack whose first blow, if it wounds, also has an effect that Fortitude resists. */
export class VitalStrike extends WeaponAttack {
  private readonly effect: SpellEffect;

  constructor(listing: Listing, ifFailed: SpellEffect) {
    super(listing);
    this.effect = new Saving("fortitude", ifFailed);
  }

  protected override isOpen(actor: DuellistView): boolean {
    return isFist(singleStrike(actor.profile));
  }

  protected override varied([first, ...later]: Routine, actor: DuellistView): Routine {
    const context = plainContext(this.listing.name, difficultyFor(actor.profile));
    const rider = { effect: this.effect, context };
    return [withRider(first, (_hit, _foe, damage) => (damage > 0 ? rider : undefined)), ...later];
  }
}

function difficultyFor(striker: ArenaProfile): number {
  return 10 + Math.floor(striker.level / 2) + striker.modifier("wisdom");
}
