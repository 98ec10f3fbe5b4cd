import type { ArenaProfile } from "../character/profile.js";
import type { BoutAction, Listing } from "../combat/action.js";
import { singleStrike } from "../combat/routines.js";
import { plainContext, type SpellEffect } from "../combat/spell-effect.js";
import { isFist, withRider } from "../combat/strike.js";
import { WeaponAttack } from "../combat/weapon-attack.js";
import { Saving } from "../magic/saving.js";

/** An unarmed attack whose first blow, if it wounds, also has an effect that Fortitude resists. */
export function vitalStrike(listing: Listing, ifFailed: SpellEffect): BoutAction {
  const effect = new Saving("fortitude", ifFailed);
  return new WeaponAttack(listing, {
    suits: ({ profile }) => isFist(singleStrike(profile)),
    varied([first, ...later], { profile }) {
      const rider = { effect, context: plainContext(listing.name, difficultyFor(profile)) };
      return [withRider(first, (_hit, _foe, damage) => (damage > 0 ? rider : undefined)), ...later];
    },
  });
}

function difficultyFor(striker: ArenaProfile): number {
  return 10 + Math.floor(striker.level / 2) + striker.modifier("wisdom");
}
