import { ranksIn } from "../character/character.js";
import type { ArenaProfile } from "../character/profile.js";
import { ability, type ActionType, type BoutAction, type Listing } from "../combat/action.js";
import { DISARMED, FEINTING, PRONE, SHAKEN } from "../combat/conditions.js";
import { Contest } from "../combat/contest.js";
import { READINESS } from "../combat/opportunity.js";
import { type CastingCheck, Power } from "../combat/power.js";
import { recovery } from "../combat/recovery.js";
import { offers } from "../combat/repertoire.js";
import { DEFENSIVE, Stance, TOTAL_DEFENCE, type Trade } from "../combat/stance.js";
import { Boon } from "../magic/boon.js";
import { OPEN_GUARD } from "../magic/casting-checks.js";
import { curse } from "../magic/curse.js";
import { provided } from "../magic/delivery.js";
import { bonus } from "../stats/effects.js";
import { type Handler, Hook } from "../stats/hook.js";
import type { ArenaFeature } from "./feature.js";

const TUMBLER_RANKS = 5;
/** A feint is good until the end of the next turn. */
const FEINT_ROUNDS = 1.5;
/** What each step of size is worth to the larger of two who test each other. */
export const SIZE_STEP = 4;

/** An effect that lasts one round is not worth the turn that it takes. */
const ONE_ROUND = { isLongShot: true };

export const FEINT_TIME = new Hook<ArenaProfile, ActionType>();
/** The bonus to intimidate this foe. */
const INTIMIDATION = new Hook<{ readonly own: ArenaProfile; readonly foe: ArenaProfile }, number>();

/** Fighting defensively, and total defence with these hooks. */
export function guards(hooks?: readonly Handler[]): ArenaFeature {
  const offer = offers("others", ({ character }) => {
    const dodge = ranksIn(character, "tumble") >= TUMBLER_RANKS ? 3 : 2;
    const stances = [0, 4].map((amount) => new Stance(defensiveTrade(dodge), amount));
    return { actions: [...stances, totalDefence(2 * dodge, hooks)] };
  });
  return { name: "guards", hooks: [offer] };
}

function defensiveTrade(dodge: number): Trade {
  const gives: Trade["gives"] = (amount) =>
    amount === 0 ? {} : { bonuses: [bonus(-amount, "attack"), bonus(dodge, "dodge")] };
  return { name: DEFENSIVE.name, gives, about: () => `+${dodge} armour class` };
}

function totalDefence(dodge: number, hooks?: readonly Handler[]): BoutAction {
  const listing = ability(TOTAL_DEFENCE.name, `+${dodge} armour class for a round`, ONE_ROUND);
  const guard = { ...TOTAL_DEFENCE, bonuses: [bonus(dodge, "dodge")], hooks };
  return new Power(listing, Boon.fixed(guard, 1));
}

const BLUFF = new Contest(
  "bluff",
  (own) => own.skill("bluff"),
  (foe) => foe.skill("sense motive") + foe.baseAttack,
);
const THREATS = new Contest(
  "intimidate",
  (own, foe) => own.adjusted(INTIMIDATION, { own, foe }, own.skill("intimidate")),
  (foe) => foe.level + foe.gift("wisdom") + foe.bonus("saves against fear"),
);
export const DEMORALISE = "demoralise";

function feint(takes: ActionType, more: Partial<Listing>): BoutAction {
  const about = "catch the foe off guard with your next blow";
  const effect = Boon.fixed(FEINTING, FEINT_ROUNDS);
  return new Power(ability("feint", about, { takes, ...more }), effect, { checks: [BLUFF] });
}

function demoralise(more: Partial<Listing>): BoutAction {
  const about = "leave the foe shaken for a round";
  const listing = ability(DEMORALISE, about, { ...more, ...ONE_ROUND });
  const effect = provided((foe) => !foe.has("fearless"), curse(SHAKEN, 1));
  return new Power(listing, effect, { checks: [THREATS] });
}

/** The tricks that someone is trained in, or else those that they are not. */
function tricks(isTrained: boolean): Handler {
  const more = { isListedLast: !isTrained, isLongShot: !isTrained };
  return offers("others", (own) => {
    const takes = own.adjusted(FEINT_TIME, own, "standard");
    const feints = (ranksIn(own.character, "bluff") > 0 || takes !== "standard") === isTrained;
    const threatens = ranksIn(own.character, "intimidate") > 0 === isTrained;
    const actions = feints ? [feint(takes, more)] : [];
    return { actions: threatens ? [...actions, demoralise(more)] : actions };
  });
}

/** Standing up and picking up a weapon, each after these checks. */
export function gettingUp(checks?: CastingCheck[]): ArenaFeature {
  const actions = [
    recovery(ability("stand up", "no longer prone", { takes: "move" }), PRONE, checks),
    recovery(ability("pick up weapon", "no longer disarmed", { takes: "move" }), DISARMED, checks),
  ];
  return { name: "getting up", hooks: [offers("recoveries", () => ({ actions }))] };
}

export const MANOEUVRES: readonly ArenaFeature[] = [
  gettingUp([OPEN_GUARD]),
  guards([READINESS.on(() => false)]),
  { name: "trained tricks", hooks: [tricks(true)] },
  { name: "untrained tricks", hooks: [tricks(false)] },
  {
    name: "size in threats",
    // A profile's size is its bonus to armour class, so the smaller fighter has the higher one.
    hooks: [INTIMIDATION.on(({ own, foe }, usual) => usual + SIZE_STEP * (foe.size - own.size))],
  },
];
