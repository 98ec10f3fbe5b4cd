import type { ArenaProfile } from "../character/profile.js";
import type { Protection } from "../gear/kit.js";
import type { WeaponType } from "../gear/weapons.js";
import { Hook } from "../stats/hook.js";
import { ability, type BoutAction, type TurnState } from "./action.js";
import { WeaponBlow } from "./blow.js";
import { SHIELD_LOWERED } from "./conditions.js";
import type { Duellist, DuellistView } from "./duellist.js";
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

/** With a shield, which then guards nothing for a round, or with the spikes on a suit. */
function bash({ bulk }: Protection, weapon: WeaponType): BoutAction {
  const about = "attack with it in place of your weapon";
  const listing = ability(weapon.name, about, { id: `bash ${weapon.name}`, barredBy: ["no gear"] });
  const opening = ({ actor }: TurnState): void => actor.gain(SHIELD_LOWERED, 1);
  const manner = bulk === "shield" ? { opening } : {};
  const routineOf = (profile: ArenaProfile): Routine => routineWith(profile, weapon);
  return new WeaponAttack(listing, manner, routineOf, (profile) => routineOf(profile)[0]);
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

/** Offered only where the usual attack is something more. */
const STEADY_ATTACK = new WeaponAttack(
  ability("steady attack", "weapon 1 alone, with no extra strikes or their penalties"),
  { suits: ({ profile }) => fullRoutine(profile) !== plainRoutine(profile) },
  plainRoutine,
);

export function attacksOf({ kit }: ArenaProfile): Offering {
  const bashes = kit.pieces.flatMap((piece) =>
    piece.strikesAs ? bash(piece, piece.strikesAs) : [],
  );
  return { actions: [ATTACK, STEADY_ATTACK, COUP_DE_GRACE, ...bashes], stock: [[LOADED, 1]] };
}
