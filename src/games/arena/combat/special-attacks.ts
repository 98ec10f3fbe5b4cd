import { Curse } from "../magic/curse.js";
import { Saving } from "../magic/saving.js";
import { plainForce } from "../magic/working.js";
import { STUNNED } from "./conditions.js";
import type { Figure } from "./forecast.js";
import { fullRoutine, singleStrike } from "./routines.js";
import type { Strike } from "./strike.js";
import type { Turn } from "./turn.js";
import { WeaponAttack } from "./weapon-attack.js";

const STUN = new Saving("fortitude", new Curse(STUNNED, 1));

class Smite extends WeaponAttack {
  override suits({ profile }: Figure): boolean {
    return !singleStrike(profile).ranged;
  }

  override perform(turn: Turn): void {
    const { ring, side } = turn.foe;
    if (!isEvil(turn.foe)) ring.emit({ type: "unaffected", to: side, source: this.listing.name });
    super.perform(turn);
  }

  protected override opening(strike: Strike, { profile }: Figure, foe: Figure): Strike {
    if (!isEvil(foe)) return strike;
    const bonus = strike.bonus + profile.gift("charisma");
    return { ...strike, bonus, damage: strike.damage + profile.level };
  }
}

class StunningFist extends WeaponAttack {
  override suits({ profile }: Figure): boolean {
    return singleStrike(profile).name === "unarmed strike";
  }

  protected override opening(strike: Strike, { profile }: Figure): Strike {
    const difficulty = 10 + Math.floor(profile.level / 2) + profile.modifier("wisdom");
    return {
      ...strike,
      rider: { working: STUN, force: plainForce(this.listing.name, difficulty) },
    };
  }
}

function isEvil({ profile }: Figure): boolean {
  return profile.character.alignment === "evil";
}

const SPECIAL = { menu: "ability", takes: "standard", deed: "declares" } as const;

export const SMITE = new Smite(
  {
    ...SPECIAL,
    id: "smite evil",
    name: "smite evil",
    about: "attack; the first blow is surer and harder, if the foe is evil",
    costs: [["smite evil"]],
  },
  fullRoutine,
);

export const STUNNING_FIST = new StunningFist(
  {
    ...SPECIAL,
    id: "stunning fist",
    name: "stunning fist",
    about: "attack; the first blow may stun for a round",
    costs: [["stunning fist"]],
  },
  fullRoutine,
);
