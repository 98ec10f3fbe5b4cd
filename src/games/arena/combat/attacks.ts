import type { Profile } from "../character/profile.js";
import type { Protection } from "../store/item.js";
import type { Weapon } from "../store/weapons.js";
import type { Action, Listing, Repertoire } from "./action.js";
import { Blow } from "./blow.js";
import { SHIELD_LOWERED } from "./conditions.js";
import { type Figure, type Forecast, harming, weighted } from "./forecast.js";
import { provoke } from "./opportunity.js";
import { rollSave } from "./rolls.js";
import {
  fullRoutine,
  needsReloading,
  plainRoutine,
  type Routine,
  routineWith,
  singleStrike,
} from "./routines.js";
import type { Strike } from "./strike.js";
import type { Turn } from "./turn.js";
import { WeaponAttack } from "./weapon-attack.js";

const LOADED = "loaded";
const BASH = {
  about: "attack with it in place of your weapon",
  menu: "ability",
  takes: "standard",
  barredBy: ["no gear"],
} as const;

/** The best that the weapons in hand can do, with any reloading that has to come first. */
class UsualAttack extends WeaponAttack {
  override perform(turn: Turn): void {
    const { weapon } = singleStrike(turn.actor.profile);
    if (!needsReloading(weapon) || isReadied(turn, weapon)) super.perform(turn);
  }

  override forecast(actor: Figure, foe: Figure): Forecast {
    const { tags } = singleStrike(actor.profile).weapon;
    return weighted(super.forecast(actor, foe), tags.includes("slow reload") ? 0.5 : 1);
  }
}

/** Whether there is a shot this turn: one already loaded, or time to load one and loose it. */
function isReadied({ actor, foe, hasMoved }: Turn, { tags }: Weapon): boolean {
  if (actor.supplies.draw(LOADED, 1) === 1) return true;
  actor.ring.emit({ type: "reloaded", by: actor.side });
  provoke(actor, foe);
  const isInTime = tags.includes("quick reload") && !hasMoved;
  if (!isInTime) actor.supplies.set(LOADED, 1);
  return isInTime && !actor.isDown();
}

/** With a shield, which then guards nothing for a round, or with the spikes on a suit. */
class Bash extends WeaponAttack {
  constructor(
    private readonly piece: Protection,
    private readonly weapon: Weapon,
  ) {
    super(bashListing(weapon), (profile) => routineWith(profile, weapon));
  }

  override perform(turn: Turn): void {
    if (this.piece.bulk === "shield") turn.actor.gain(SHIELD_LOWERED, 1);
    super.perform(turn);
  }

  protected override single(profile: Profile): Strike {
    return routineWith(profile, this.weapon)[0] as Strike;
  }
}

function bashListing({ name }: Weapon): Listing {
  return { ...BASH, id: `bash ${name}`, name };
}

const COUP_DE_GRACE: Action = {
  listing: {
    id: "coup de grace",
    name: "coup de grace",
    about: "a sure critical hit, and a save or death",
    menu: "ability",
    takes: "full-round",
    deed: "tries",
  },
  suits: ({ profile }, foe) => foe.profile.has("helpless") && isLethal(singleStrike(profile)),
  forecast: (_actor, foe) => harming(foe.health),
  perform({ actor, foe }) {
    const strike = singleStrike(actor.profile);
    const damage = new Blow(actor, foe, strike).land(strike.multiplier);
    if (damage === 0 || foe.isDown()) return;
    if (!rollSave(foe, "fortitude", { difficulty: 10 + damage, against: [] })) foe.slay();
  },
};

function isLethal({ touch, weapon }: Strike): boolean {
  return !touch && !needsReloading(weapon);
}

/** Offered only where the usual attack is something more. */
function steadyRoutine(profile: Profile): Routine {
  return fullRoutine(profile) === plainRoutine(profile) ? [] : plainRoutine(profile);
}

export const ATTACK = new UsualAttack(
  {
    id: "attack",
    name: "attack",
    about: "with all you have in hand",
    menu: "attack",
    takes: "standard",
  },
  fullRoutine,
);

const STEADY_ATTACK = new WeaponAttack(
  {
    id: "steady attack",
    name: "steady attack",
    about: "weapon 1 alone, with no extra strikes or their penalties",
    menu: "ability",
    takes: "standard",
  },
  steadyRoutine,
);

export function attacksOf({ kit }: Profile): Repertoire {
  const bashes = kit.pieces.flatMap((piece) =>
    piece.strikesAs ? new Bash(piece, piece.strikesAs) : [],
  );
  return { actions: [ATTACK, STEADY_ATTACK, COUP_DE_GRACE, ...bashes], stock: [[LOADED, 1]] };
}
