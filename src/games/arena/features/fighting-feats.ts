import { baseAttackOf } from "../character/character.js";
import type { ArenaProfile } from "../character/profile.js";
import { ability } from "../combat/action.js";
import { isOffGuard, MISS_CHANCE } from "../combat/attack-roll.js";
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
import { type HitRider, isFist, type RiderSource, STRIKE, withRider } from "../combat/strike.js";
import { OPENINGS_TAKEN, type Reservoir, SPARE_HIT_POINTS } from "../combat/supplies.js";
import type { Kit } from "../gear/kit.js";
import { needsBothHands } from "../gear/weapons.js";
import { curse, ON_CURSED } from "../magic/curse.js";
import { abilityDamage, CRIPPLED } from "../magic/drain.js";
import { bonus } from "../stats/effects.js";
import type { Handler } from "../stats/hook.js";
import type { Feat } from "./feature.js";
import { FEINT_TIME } from "./manoeuvres.js";
import { DISARM_MASTERY, TRIP_MASTERY } from "./trip-and-disarm.js";
import { vitalStrike } from "./vital-strike.js";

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

const EXPERTISE_TRADE: Trade = {
  name: EXPERTISE.name,
  barredBy: ["raging"],
  gives: (amount) => ({ bonuses: [bonus(-amount, "attack"), bonus(amount, "dodge")] }),
  about: (amount) => `+${amount} armour class`,
};

const STUNNING = vitalStrike(
  ability("stunning fist", "attack; the first blow may stun for a round", {
    deed: "declares",
    costs: [[STUNS]],
  }),
  curse(STUNNED, 1),
);

function extraOpeningsOf(watcher: ArenaProfile): number {
  return watcher.gift("dexterity");
}

const DEFLECTED: Condition = { name: "has deflected a shot", quiet: true };

function hasEmptyHand({ weapon, offHand, shield }: Kit): boolean {
  return !weapon || !(offHand ?? shield ?? needsBothHands(weapon.weapon));
}

const CRIPPLING: HitRider = {
  effect: abilityDamage(CRIPPLED, ["strength"], "2"),
  context: plainContext("crippling strike", 0),
};
const cripples: RiderSource = ({ sneakDice }, _target, damage) =>
  sneakDice > 0 && damage > 0 ? CRIPPLING : undefined;

export const MARTIAL_FEATS: readonly Feat[] = [
  {
    name: "power attack",
    about: "trade melee attack for damage",
    needs: { scores: { strength: 13 } },
    hooks: [
      offers("offensive stances", ({ character }) => stances(POWER_TRADE, baseAttackOf(character))),
    ],
  },
  {
    name: "combat expertise",
    about: "trade melee attack for armour class",
    needs: { scores: { intelligence: 13 } },
    hooks: [
      offers("defensive stances", ({ character }) =>
        stances(EXPERTISE_TRADE, Math.min(baseAttackOf(character), MOST_EXPERTISE)),
      ),
    ],
  },
  {
    name: "improved feint",
    about: "feint and strike in one turn",
    needs: { scores: { intelligence: 13 }, feats: ["combat expertise"] },
    hooks: [FEINT_TIME.on(() => "move")],
  },
  {
    name: "dodge",
    about: "+1 armour class",
    needs: { scores: { dexterity: 13 } },
    bonuses: [bonus(1, "dodge")],
  },
  { name: "improved initiative", about: "+4 initiative", bonuses: [bonus(4, "initiative")] },
  {
    name: "weapon finesse",
    about: "aim light weapons with Dexterity",
    needs: { baseAttack: 1 },
    hooks: [
      STRIKE.on(({ profile }, strike) => {
        const { grip, tags } = strike.weapon;
        if (grip !== "light" && !tags.includes("finesse")) return strike;
        const finesse = profile.modifier("dexterity") - (profile.kit.shield?.checkPenalty ?? 0);
        const gain = Math.max(0, finesse - profile.modifier("strength"));
        return { ...strike, bonus: strike.bonus + gain };
      }),
    ],
  },
  {
    name: "two-weapon fighting",
    about: "smaller penalties with two weapons",
    needs: { scores: { dexterity: 15 } },
    bonuses: [bonus(1, "off-hand attacks")],
  },
  {
    name: "improved two-weapon fighting",
    about: "a second off-hand attack",
    needs: { scores: { dexterity: 17 }, baseAttack: 6, feats: ["two-weapon fighting"] },
    bonuses: [bonus(1, "off-hand attacks")],
  },
  {
    name: "greater two-weapon fighting",
    about: "a third off-hand attack",
    needs: { scores: { dexterity: 19 }, baseAttack: 11, feats: ["improved two-weapon fighting"] },
    bonuses: [bonus(1, "off-hand attacks")],
  },
  {
    name: "point blank shot",
    about: "+1 ranged attack and damage",
    bonuses: [bonus(1, "ranged attack"), bonus(1, "ranged damage")],
  },
  {
    name: "rapid shot",
    about: "one more shot, with all of them at -2",
    needs: { scores: { dexterity: 13 }, feats: ["point blank shot"] },
    hooks: [
      technique((archer, main) => {
        if (main.weapon.grip !== "ranged") return undefined;
        const routine = series(archer, strikeWith(archer, main, "main hand", 2), 1);
        return routine.length > 1 ? routine : undefined;
      }),
    ],
  },
  {
    name: "stunning fist",
    about: "an unarmed blow that may stun",
    needs: { scores: { dexterity: 13, wisdom: 13 }, baseAttack: 8 },
    hooks: [
      offers("powers", ({ character, level }) =>
        limited(STUNNING, STUNS, character.class === "monk" ? level : Math.floor(level / 4)),
      ),
    ],
  },
];

export const TACTICAL_FEATS: readonly Feat[] = [
  {
    name: "combat reflexes",
    about: "takes an opening for each point of Dexterity bonus, even when flat-footed",
    hooks: [
      READINESS.on((watcher) => watcher.left(OPENINGS_TAKEN) <= extraOpeningsOf(watcher.profile)),
    ],
  },
  {
    name: "blind-fight",
    about: "a blur spoils far fewer melee hits",
    // The miss chance is rolled again, so it has to come up twice.
    hooks: [MISS_CHANCE.on(({ ranged }, chance) => (ranged ? chance : chance ** 2 / 100))],
  },
  {
    name: "improved trip",
    about: "+4 to trip, with no opening given, and a free strike at a foe who falls",
    needs: { scores: { intelligence: 13 }, feats: ["combat expertise"] },
    hooks: [TRIP_MASTERY.on(() => true)],
  },
  {
    name: "improved disarm",
    about: "+4 to disarm, with no opening given and no risk to your own weapon",
    needs: { scores: { intelligence: 13 }, feats: ["combat expertise"] },
    hooks: [DISARM_MASTERY.on(() => true)],
  },
  {
    name: "improved unarmed strike",
    about: "fists give no opening, and can take one",
    hooks: [
      STRIKE.on((_by, strike) =>
        isFist(strike) ? { ...strike, isArmed: true, provokes: false } : strike,
      ),
    ],
  },
  {
    name: "deflect arrows",
    about: "with an empty hand, turns aside one shot a round",
    needs: { scores: { dexterity: 13 }, feats: ["improved unarmed strike"] },
    hooks: [
      HIT_TAKEN.on(({ target, strike }, hit) => {
        const isAlert = !target.flatFooted && !target.has("cannot act") && !target.under(DEFLECTED);
        if (!strike.ranged || !isAlert || !hasEmptyHand(target.kit)) return hit;
        target.announce("deflect arrows");
        target.gain(DEFLECTED, 0.5);
        return { times: 0, sneakDice: 0 };
      }),
    ],
  },
  {
    name: "two-weapon defence",
    about: "+1 shield with two weapons, or +2 on the defensive",
    needs: { scores: { dexterity: 15 }, feats: ["two-weapon fighting"] },
    hooks: [
      DEFENCE.on((own, usual) => {
        const { weapon, offHand } = own.kit;
        const isPaired = weapon && (offHand ?? weapon.weapon.secondEnd) && !own.has("disarmed");
        const shield = (own.under(DEFENSIVE) ?? own.under(TOTAL_DEFENCE)) ? 2 : 1;
        if (!isPaired || own.bonus("shield") !== 0) return usual;
        return { ...usual, shell: usual.shell + shield };
      }),
    ],
  },
  {
    name: "rapid reload",
    about: "loads a light crossbow at once, and a heavy one as a move",
    hooks: [
      STRIKE.on((_by, strike) => {
        const { tags } = strike.weapon;
        if (!tags.includes("crossbow")) return strike;
        return { ...strike, reload: strike.reload === "slow" ? "quick" : "none" };
      }),
    ],
  },
];

export const ROGUE_ABILITIES: readonly Feat[] = [
  {
    name: "crippling strike",
    about: "a sneak attack saps 2 Strength",
    hooks: [STRIKE.on((_by, strike) => withRider(strike, cripples))],
  },
  {
    name: "defensive roll",
    about: "once a bout, a Reflex save may halve a blow that would fell you",
    hooks: [
      offers("powers", () => ({ actions: [], stock: [[LAST_ROLLS, 1]] })),
      DAMAGE_TAKEN.on(({ attacker, target, strike }, damage) => {
        const isFatal = damage >= target.health + target.left(SPARE_HIT_POINTS);
        if (!isFatal || isOffGuard(attacker, target, strike)) return damage;
        if (target.draw(LAST_ROLLS, 1) === 0) return damage;
        target.announce("a defensive roll", "tries");
        const isHalved = rollSave(target, "reflex", { difficulty: damage, against: [] });
        return isHalved ? Math.floor(damage / 2) : damage;
      }),
    ],
  },
  {
    name: "slippery mind",
    about: "a second save against an enchantment, a round later",
    hooks: [
      ON_CURSED.on(({ victim, condition, context }) => {
        if (!context.against.includes("saves against enchantment")) return;
        const onExpiry = (): void => {
          if (victim.under(condition) && rollSave(victim, "will", context)) victim.lose(condition);
        };
        victim.gain({ name: "slippery mind", quiet: true, onExpiry }, 1);
      }),
    ],
  },
];
