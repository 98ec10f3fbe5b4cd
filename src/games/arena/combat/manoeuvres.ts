import { baseAttackOf, type Character, ranksIn } from "../character/character.js";
import { bonus } from "../character/effects.js";
import type { Profile } from "../character/profile.js";
import { Boon } from "../magic/boon.js";
import { Curse } from "../magic/curse.js";
import { Provided } from "../magic/delivery.js";
import type { Action, ActionType, Repertoire } from "./action.js";
import { DISARMED, FEINTING, PRONE, SHAKEN } from "./conditions.js";
import { Contest } from "./contest.js";
import { Power } from "./power.js";
import { Recovery } from "./recovery.js";
import { DEFENSIVE, EXPERTISE, Stance, type Trade } from "./stance.js";

const TUMBLER_RANKS = 5;
const MOST_EXPERTISE = 5;
/** A feint is good until the end of the next turn. */
const FEINT_ROUNDS = 1.5;

const POWER_ATTACK: Trade = {
  name: "power attack",
  bonuses: (amount) => [bonus(-amount, "melee attack"), bonus(amount, "power attack")],
  about: (amount) => `+${amount} melee damage, or +${2 * amount} in two hands`,
};

const COMBAT_EXPERTISE: Trade = {
  name: EXPERTISE,
  barredBy: ["raging"],
  bonuses: (amount) => [bonus(-amount, "attack"), bonus(amount, "dodge")],
  about: (amount) => `+${amount} armour class`,
};

const RECOVERIES = [
  new Recovery("stand up", "move", PRONE.name),
  new Recovery("pick up weapon", "move", DISARMED.name),
];

const DEMORALISE = new Power(
  {
    id: "demoralise",
    name: "demoralise",
    about: "leave the foe shaken for a round",
    menu: "ability",
    takes: "standard",
  },
  new Provided(({ profile }) => !profile.has("fearless"), new Curse(SHAKEN, 1)),
  { hurdles: [new Contest("intimidate", nerveOf)] },
);

/** What anyone can do besides attack, given the feats and skills. */
export function manoeuvresOf(profile: Profile): Repertoire {
  const { character } = profile;
  const feints = ranksIn(character, "bluff") > 0 || profile.has("improved feint");
  const tricks = feints ? [feint(profile.has("improved feint") ? "move" : "standard")] : [];
  if (ranksIn(character, "intimidate") > 0) tricks.push(DEMORALISE);
  return {
    actions: [...RECOVERIES, ...featStances(profile), ...guards(character), ...tricks],
    stock: [],
  };
}

function featStances(profile: Profile): Action[] {
  const most = baseAttackOf(profile.character);
  const power = profile.has("power attack") ? stances(POWER_ATTACK, most) : [];
  if (!profile.has("combat expertise")) return power;
  return [...power, ...stances(COMBAT_EXPERTISE, Math.min(most, MOST_EXPERTISE))];
}

function stances(trade: Trade, most: number): Action[] {
  return Array.from({ length: most + 1 }, (_, amount) => new Stance(trade, amount));
}

function guards(character: Character): Action[] {
  const dodge = ranksIn(character, "tumble") >= TUMBLER_RANKS ? 3 : 2;
  const trade = defensiveTrade(dodge);
  return [new Stance(trade, 0), new Stance(trade, 4), totalDefence(2 * dodge)];
}

function defensiveTrade(dodge: number): Trade {
  return {
    name: DEFENSIVE,
    bonuses: (amount) => (amount === 0 ? [] : [bonus(-amount, "attack"), bonus(dodge, "dodge")]),
    about: () => `+${dodge} armour class`,
  };
}

function totalDefence(dodge: number): Action {
  const name = "total defence";
  const about = `+${dodge} armour class for a round`;
  const working = Boon.fixed({ name, bonuses: [bonus(dodge, "dodge")] }, 1);
  return new Power({ id: name, name, about, menu: "ability", takes: "standard" }, working);
}

function feint(takes: ActionType): Action {
  const about = "catch the foe off guard with your next blow";
  const listing = { id: "feint", name: "feint", about, menu: "ability", takes } as const;
  const contest = new Contest("bluff", (foe) => foe.skill("sense motive") + foe.baseAttack);
  return new Power(listing, Boon.fixed(FEINTING, FEINT_ROUNDS), { hurdles: [contest] });
}

function nerveOf(foe: Profile): number {
  return foe.level + foe.gift("wisdom") + foe.bonus("saves against fear");
}
