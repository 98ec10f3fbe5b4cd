import type { ArenaProfile } from "../character/profile.js";
import { ability, type BoutAction, type Listing } from "../combat/action.js";
import { WeaponBlow } from "../combat/blow.js";
import { DISARMED, PRONE } from "../combat/conditions.js";
import { Contest } from "../combat/contest.js";
import type { Condition, Duellist, DuellistView } from "../combat/duellist.js";
import { type ActionForecast, changing, harming, together, weighted } from "../combat/forecast.js";
import { costOfProvoking, provoke, riskOfProvoking } from "../combat/opportunity.js";
import { type CastingCheck, Power } from "../combat/power.js";
import { offers } from "../combat/repertoire.js";
import { singleStrike } from "../combat/routines.js";
import type { SpellEffect } from "../combat/spell-effect.js";
import { WeaponAttack } from "../combat/weapon-attack.js";
import { OPEN_GUARD } from "../magic/casting-checks.js";
import { Touch } from "../magic/delivery.js";
import { Hook } from "../stats/hook.js";
import type { ArenaFeature } from "./feature.js";
import { SIZE_STEP } from "./manoeuvres.js";

/** Whether someone has the feat for it: then it is 4 surer, and gives no opening. */
export const TRIP_MASTERY = new Hook<ArenaProfile, boolean>();
export const DISARM_MASTERY = new Hook<ArenaProfile, boolean>();

const MASTERY_BONUS = 4;
const FOUR_LEGS = 4;
/** How long the computer expects a foe to stay down, or without a weapon. */
const EXPECTED_ROUNDS = 1.5;
const FLAILS = ["flail", "heavy flail", "dire flail", "spiked chain", "whip"];
const HOOKS = ["sickle", "kama", "guisarme", "halberd", "scythe", "gnome hooked hammer"];
const GRIP_BONUS = { light: -4, "one-handed": 0, "two-handed": 4, ranged: -4 };

/** Takes the place of the first strike of an attack. */
class Manoeuvre extends WeaponAttack {
  constructor(private readonly trick: BoutAction) {
    super(trick.listing, {
      suits: (actor, foe) => trick.suits(actor, foe) && !singleStrike(actor.profile).ranged,
      opening: (turn) => trick.perform(turn),
      varied: (routine) => routine.slice(1),
    });
  }

  override forecast(actor: DuellistView, foe: DuellistView): ActionForecast {
    return together(this.trick.forecast(actor, foe), super.forecast(actor, foe));
  }
}

/** A contest that leaves the foe under a condition. A foe who wins it may try the same at once. */
class Struggle implements SpellEffect {
  constructor(
    private readonly contest: CastingCheck,
    private readonly condition: Condition,
    private readonly isOpenTo: (victim: DuellistView) => boolean,
    private readonly earnsBlow = false,
  ) {}

  apply(actor: Duellist, foe: Duellist): void {
    if (!this.overcomes(actor, foe)) this.answer(foe, actor);
    else if (this.earnsBlow) new WeaponBlow(actor, foe, singleStrike(actor.profile)).deal();
  }

  /** Getting back up gives an opening, which is counted here. */
  forecast(actor: DuellistView, foe: DuellistView): ActionForecast {
    const beaten = foe.imagined(this.condition);
    const blows = costOfProvoking(beaten, actor) * (this.earnsBlow ? 2 : 1);
    const won = together(changing("foe", this.condition, EXPECTED_ROUNDS), harming(blows));
    return weighted(won, this.contest.chance(actor, foe));
  }

  private answer(defender: Duellist, attacker: Duellist): void {
    if (!defender.has("cannot act") && this.isOpenTo(attacker)) this.overcomes(defender, attacker);
  }

  private overcomes(actor: Duellist, foe: Duellist): boolean {
    const hasWon = this.contest.isCleared(actor, foe);
    if (hasWon) foe.gain(this.condition, Infinity);
    return hasWon;
  }
}

function masteryOf(own: ArenaProfile, hook: Hook<ArenaProfile, boolean>): number {
  return own.adjusted(hook, own, false) ? MASTERY_BONUS : 0;
}

const TRIPPING = new Contest(
  "trip",
  (own) => own.modifier("strength") - SIZE_STEP * own.size + masteryOf(own, TRIP_MASTERY),
  (foe) => {
    const balance = Math.max(foe.modifier("strength"), foe.modifier("dexterity"));
    return balance - SIZE_STEP * foe.size + (foe.form ? FOUR_LEGS : foe.bonus("stability"));
  },
);

function isStanding(victim: DuellistView): boolean {
  return !victim.under(PRONE);
}

function holdsHook(own: ArenaProfile): boolean {
  return [...FLAILS, ...HOOKS].includes(singleStrike(own).weapon.kind);
}

/** A weapon that is made for tripping gives no opening. */
const REACHING_IN: CastingCheck = {
  chance: (actor, foe) => (holdsHook(actor.profile) ? 1 : OPEN_GUARD.chance(actor, foe)),
  isCleared: (actor, foe) => holdsHook(actor.profile) || OPEN_GUARD.isCleared(actor, foe),
};

function trip(own: ArenaProfile): BoutAction {
  const isMaster = masteryOf(own, TRIP_MASTERY) > 0;
  const isSafe = isMaster || holdsHook(own);
  const struggle = new Struggle(TRIPPING, PRONE, isStanding, isMaster);
  const effect = new Touch("melee", struggle, { isHarmless: true });
  const listing = listingOf("trip", "knock the foe down, or risk falling yourself", isSafe);
  const checks = isMaster ? [] : [REACHING_IN];
  return new Power(listing, effect, { checks, suits: (_actor, foe) => isStanding(foe) });
}

function gripOf(own: ArenaProfile): number {
  const { bonus, weapon } = singleStrike(own);
  return bonus + GRIP_BONUS[weapon.grip] - SIZE_STEP * own.size;
}

function prisingOf(own: ArenaProfile): number {
  const { kind } = singleStrike(own).weapon;
  const catches = [...FLAILS, "nunchaku", "ranseur"].includes(kind) ? 2 : 0;
  return gripOf(own) + (kind === "sai" ? 4 : catches) + masteryOf(own, DISARM_MASTERY);
}

const DISARMING = new Contest("disarm", prisingOf, gripOf);

/** Any wound from the opening spoils the attempt. */
const UNHURT: CastingCheck = {
  chance: (actor, foe) => 1 - riskOfProvoking(actor, foe),
  isCleared: (actor, foe) => provoke(actor, foe) === 0,
};

function holdsWeapon(victim: DuellistView): boolean {
  return victim.kit.weapon !== undefined && !victim.has("disarmed");
}

function disarm(own: ArenaProfile): BoutAction {
  const isMaster = masteryOf(own, DISARM_MASTERY) > 0;
  const effect = new Struggle(DISARMING, DISARMED, (back) => !isMaster && holdsWeapon(back));
  const listing = listingOf("disarm", "knock the foe's weapon away, or risk your own", isMaster);
  const suits = (actor: DuellistView, foe: DuellistView): boolean =>
    holdsWeapon(foe) && !actor.has("out of reach") && !foe.has("out of reach");
  return new Power(listing, effect, { checks: isMaster ? [] : [UNHURT], suits });
}

function listingOf(name: string, aim: string, isSafe: boolean): Listing {
  const about = `in place of a strike, ${aim}${isSafe ? "" : "; gives an opening"}`;
  return ability(name, about, { isListedLast: true, isLongShot: !isSafe });
}

export const TRIP_AND_DISARM: ArenaFeature = {
  name: "trip and disarm",
  hooks: [
    offers("others", (own) => ({
      actions: [new Manoeuvre(trip(own)), new Manoeuvre(disarm(own))],
    })),
  ],
};
