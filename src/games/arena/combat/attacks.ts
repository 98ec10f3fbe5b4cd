import type { ArenaProfile } from "../character/profile.js";
import type { Protection } from "../gear/kit.js";
import type { WeaponType } from "../gear/weapons.js";
import { Hook } from "../stats/hook.js";
import { ability, type BoutAction, type Listing, type TurnState } from "./action.js";
import { WeaponBlow } from "./blow.js";
import { SHIELD_LOWERED } from "./conditions.js";
import type { DuellistView } from "./duellist-view.js";
import type { Duellist } from "./duellist.js";
import { type ActionForecast, harming, weighted } from "./forecast.js";
import { provoke } from "./opportunity.js";
import type { Offering } from "./repertoire.js";
import { rollSave } from "./rolls.js";
import { fullRoutine, plainRoutine, type Routine, routineWith, singleStrike } from "./routines.js";
import type { Strike } from "./strike.js";
import type { Reservoir } from "./supplies.js";
import { WeaponAttack } from "./weapon-attack.js";

const LOADED: Reservoir = { holds: "a loaded shot" };

/** Runs before the usual attack. An entry that spends the move on readying a weapon gives true. */
export const READYING = new Hook<Duellist, boolean>();

/** The best that the weapons in hand can do, with any reloading that has to come first. */
class UsualAttack extends WeaponAttack {
  override perform({ actor, foe, hasMoved }: TurnState): void {
    const turn = { actor, foe, hasMoved: hasMoved || actor.adjusted(READYING, actor, false) };
    const { reload } = singleStrike(actor.profile);
    if (reload === "none" || isReadied(turn, reload === "quick")) super.perform(turn);
  }

  override forecast(actor: DuellistView, foe: DuellistView): ActionForecast {
    const { reload } = singleStrike(actor.profile);
    return weighted(super.forecast(actor, foe), reload === "slow" ? 0.5 : 1);
  }
}

/** Whether there is a shot this turn: one is loaded, or there is time to load and shoot. */
function isReadied({ actor, foe, hasMoved }: TurnState, isQuick: boolean): boolean {
  if (actor.draw(LOADED, 1) === 1) return true;
  actor.report({ type: "reloaded", by: actor.side });
  provoke(actor, foe);
  const isInTime = isQuick && !hasMoved;
  if (!isInTime) actor.restock(LOADED, 1);
  return isInTime && !actor.isDown();
}

/** Offered only where the usual attack is something more. */
class SteadyAttack extends WeaponAttack {
  protected override isOpen({ profile }: DuellistView): boolean {
    return fullRoutine(profile) !== plainRoutine(profile);
  }
}

/** With a shield, which then guards nothing for a round, or with the spikes on a suit. */
class Bash extends WeaponAttack {
  constructor(
    private readonly piece: Protection,
    weapon: WeaponType,
  ) {
    const routineOf = (profile: ArenaProfile): Routine => routineWith(profile, weapon);
    super(bashListing(weapon), routineOf, (profile) => routineOf(profile)[0]);
  }

  override perform(turn: TurnState): void {
    if (this.piece.bulk === "shield") turn.actor.gain(SHIELD_LOWERED, 1);
    super.perform(turn);
  }
}

function bashListing({ name }: WeaponType): Listing {
  const about = "attack with it in place of your weapon";
  return ability(name, about, { id: `bash ${name}`, barredBy: ["no gear"] });
}

const COUP_DE_GRACE: BoutAction = {
  listing: ability("coup de grace", "a sure critical hit, and a save or death", {
    takes: "full-round",
    deed: "tries",
  }),
  suits: (actor, foe) => foe.has("helpless") && isLethal(singleStrike(actor.profile)),
  forecast: (_actor, foe) => harming(foe.health),
  perform({ actor, foe }) {
    const strike = singleStrike(actor.profile);
    const damage = new WeaponBlow(actor, foe, strike).land(strike.multiplier);
    if (damage === 0 || foe.isDown()) return;
    if (!rollSave(foe, "fortitude", { difficulty: 10 + damage, against: [] })) foe.slay();
  },
};

function isLethal({ touch, reload }: Strike): boolean {
  return !touch && reload === "none";
}

export const ATTACK = new UsualAttack(
  ability("attack", "with all you have in hand", { menu: "attack" }),
);

const STEADY_ATTACK = new SteadyAttack(
  ability("steady attack", "weapon 1 alone, with no extra strikes or their penalties"),
  plainRoutine,
);

export function attacksOf({ kit }: ArenaProfile): Offering {
  const bashes = kit.pieces.flatMap((piece) =>
    piece.strikesAs ? new Bash(piece, piece.strikesAs) : [],
  );
  return { actions: [ATTACK, STEADY_ATTACK, COUP_DE_GRACE, ...bashes], stock: [[LOADED, 1]] };
}
