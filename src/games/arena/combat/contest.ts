import { D20 } from "../../../engine/dice/d20.js";
import type { ArenaProfile } from "../character/profile.js";
import type { Duellist, DuellistView } from "./duellist.js";
import type { CastingCheck } from "./power.js";
import { checkChance } from "./rolls.js";

/** One side's bonus, which may depend on the other side. */
export type ContestBonus = (own: ArenaProfile, other: ArenaProfile) => number;

/** A roll that has to beat the foe's. */
export class Contest implements CastingCheck {
  constructor(
    private readonly check: string,
    private readonly bonusOf: ContestBonus,
    private readonly resistanceOf: ContestBonus,
  ) {}

  /** An estimate, which assumes that the foe makes an average roll. */
  chance({ profile: own }: DuellistView, { profile: other }: DuellistView): number {
    return checkChance(this.bonusOf(own, other), 11.5 + this.resistanceOf(other, own));
  }

  isCleared(actor: Duellist, foe: Duellist): boolean {
    const own = { roll: actor.roll(D20), bonus: this.bonusOf(actor.profile, foe.profile) };
    const against = { roll: foe.roll(D20), bonus: this.resistanceOf(foe.profile, actor.profile) };
    const passed = own.roll + own.bonus > against.roll + against.bonus;
    actor.report({ type: "contest", by: actor.side, check: this.check, ...own, against, passed });
    return passed;
  }
}
