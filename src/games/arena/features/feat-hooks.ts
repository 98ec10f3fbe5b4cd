import { baseAttackOf } from "../character/character.js";
import type { ArenaProfile } from "../character/profile.js";
import { ability } from "../combat/action.js";
import { isOffGuard } from "../combat/attack-roll.js";
import { DAMAGE_TAKEN, HIT_TAKEN } from "../combat/blow.js";
import { STUNNED } from "../combat/conditions.js";
import { DEFENCE } from "../combat/defence.js";
import type { Condition } from "../combat/duellist.js";
import { READINESS } from "../combat/opportunity.js";
import { limited, offers } from "../combat/repertoire.js";
import { rollSave } from "../combat/rolls.js";
import { series, strikeWith, technique } from "../combat/routines.js";
import { plainContext } from "../combat/spell-effect.js";
import { DEFENSIVE, EXPERTISE, stances, TOTAL_DEFENCE, type Trade } from "../combat/stance.js";
import {
  type HitRider,
  isFist,
  keener,
  type RiderSource,
  STRIKE,
  withRider,
} from "../combat/strike.js";
import { OPENINGS_TAKEN, type Reservoir, SPARE_HIT_POINTS } from "../combat/supplies.js";
import type { Kit } from "../gear/kit.js";
import { needsBothHands } from "../gear/weapons.js";
import { Curse, ON_CURSED } from "../magic/curse.js";
import { abilityDamage, CRIPPLED } from "../magic/drain.js";
import { bonus } from "../stats/effects.js";
import type { Handler } from "../stats/hook.js";
import { VitalStrike } from "./vital-strike.js";

// What the feats do that is more than a bonus. The list of feats is in feats.ts.

const MOST_EXPERTISE = 5;
const STUNS: Reservoir = { holds: "stunning blows" };
const LAST_ROLLS: Reservoir = { holds: "defensive rolls" };

function forceful(amount: number): Handler {
  return STRIKE.on(({ hold }, strike) => {
    const { grip, tags } = strike.weapon;
    if (strike.ranged || (grip === "light" && !tags.includes("unarmed"))) return strike;
    return { ...strike, damage: strike.damage + amount * (hold === "both hands" ? 2 : 1) };
  });
}

const POWER_TRADE: Trade = {
  name: "power attack",
  gives: (amount) => ({ bonuses: [bonus(-amount, "melee attack")], hooks: [forceful(amount)] }),
  about: (amount) => `+${amount} melee damage, or +${2 * amount} in two hands`,
};

export const POWER_ATTACK = offers("offensive stances", ({ character }) =>
  stances(POWER_TRADE, baseAttackOf(character)),
);

const EXPERTISE_TRADE: Trade = {
  name: EXPERTISE.name,
  barredBy: ["raging"],
  gives: (amount) => ({ bonuses: [bonus(-amount, "attack"), bonus(amount, "dodge")] }),
  about: (amount) => `+${amount} armour class`,
};

export const COMBAT_EXPERTISE = offers("defensive stances", ({ character }) =>
  stances(EXPERTISE_TRADE, Math.min(baseAttackOf(character), MOST_EXPERTISE)),
);

export const FINESSE = STRIKE.on(({ profile }, strike) => {
  const { grip, tags } = strike.weapon;
  if (grip !== "light" && !tags.includes("finesse")) return strike;
  const finesse = profile.modifier("dexterity") - (profile.kit.shield?.checkPenalty ?? 0);
  return { ...strike, bonus: strike.bonus + Math.max(0, finesse - profile.modifier("strength")) };
});

export const RAPID_SHOT = technique((archer, main) => {
  if (main.weapon.grip !== "ranged") return undefined;
  const routine = series(archer, strikeWith(archer, main, "main hand", 2), 1);
  return routine.length > 1 ? routine : undefined;
});

const STUNNING = new VitalStrike(
  ability("stunning fist", "attack; the first blow may stun for a round", {
    deed: "declares",
    costs: [[STUNS]],
  }),
  new Curse(STUNNED, 1),
);

export const STUNNING_FIST = offers("powers", ({ character, level }) =>
  limited(STUNNING, STUNS, character.class === "monk" ? level : Math.floor(level / 4)),
);

export function keenWith(kind: string): Handler {
  return STRIKE.on((_by, strike) => (strike.weapon.kind === kind ? keener(strike) : strike));
}

export const COMBAT_REFLEXES = READINESS.on(
  (watcher) => watcher.left(OPENINGS_TAKEN) <= extraOpeningsOf(watcher.profile),
);

function extraOpeningsOf(watcher: ArenaProfile): number {
  return watcher.gift("dexterity");
}

export const ARMED_FISTS = STRIKE.on((_by, strike) =>
  isFist(strike) ? { ...strike, isArmed: true, provokes: false } : strike,
);

const DEFLECTED: Condition = { name: "has deflected a shot", quiet: true };

export const DEFLECT_ARROWS = HIT_TAKEN.on(({ target, strike }, hit) => {
  const isAlert = !target.flatFooted && !target.has("cannot act") && !target.under(DEFLECTED);
  if (!strike.ranged || !isAlert || !hasEmptyHand(target.kit)) return hit;
  target.announce("deflect arrows");
  target.gain(DEFLECTED, 0.5);
  return { times: 0, sneakDice: 0 };
});

function hasEmptyHand({ weapon, offHand, shield }: Kit): boolean {
  return !weapon || !(offHand ?? shield ?? needsBothHands(weapon.weapon));
}

export const TWO_WEAPON_DEFENCE = DEFENCE.on((own, usual) => {
  const { weapon, offHand } = own.kit;
  const isPaired = weapon && (offHand ?? weapon.weapon.secondEnd) && !own.has("disarmed");
  const shield = (own.under(DEFENSIVE) ?? own.under(TOTAL_DEFENCE)) ? 2 : 1;
  return isPaired && own.bonus("shield") === 0 ? { ...usual, shell: usual.shell + shield } : usual;
});

export const RAPID_RELOAD = STRIKE.on((_by, strike) => {
  const { tags } = strike.weapon;
  if (!tags.includes("crossbow")) return strike;
  return { ...strike, reload: strike.reload === "slow" ? "quick" : "none" };
});

const CRIPPLING: HitRider = {
  effect: abilityDamage(CRIPPLED, ["strength"], "2"),
  context: plainContext("crippling strike", 0),
};
const cripples: RiderSource = ({ sneakDice }, _target, damage) =>
  sneakDice > 0 && damage > 0 ? CRIPPLING : undefined;

export const CRIPPLING_STRIKE = STRIKE.on((_by, strike) => withRider(strike, cripples));

export const DEFENSIVE_ROLL = [
  offers("powers", () => ({ actions: [], stock: [[LAST_ROLLS, 1]] })),
  DAMAGE_TAKEN.on(({ attacker, target, strike }, damage) => {
    const isFatal = damage >= target.health + target.left(SPARE_HIT_POINTS);
    if (!isFatal || isOffGuard(attacker, target, strike)) return damage;
    if (target.draw(LAST_ROLLS, 1) === 0) return damage;
    target.announce("a defensive roll", "tries");
    const isHalved = rollSave(target, "reflex", { difficulty: damage, against: [] });
    return isHalved ? Math.floor(damage / 2) : damage;
  }),
];

export const SLIPPERY_MIND = ON_CURSED.on(({ victim, condition, context }) => {
  if (!context.against.includes("saves against enchantment")) return;
  const onExpiry = (): void => {
    if (victim.under(condition) && rollSave(victim, "will", context)) victim.lose(condition);
  };
  victim.gain({ name: "slippery mind", quiet: true, onExpiry }, 1);
});
