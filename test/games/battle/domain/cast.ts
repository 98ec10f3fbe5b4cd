import {
  Attack,
  Character,
  Citizen,
  DUEL,
  EncounterQueue,
  ENEMY_CAP,
  Game,
  GAME_OVER_RULES,
  HERO_CAP,
  ShareOfHealthCap,
  Weapon,
} from "../../../../src/battle.js";
import { Dice } from "../../../../src/engine/dice/dice.js";
import { GameOverChain } from "../../../../src/engine/game-over.js";
import { Percentage } from "../../../../src/engine/percentage.js";
import { LoadedDice, recordIn } from "../../../support/battle.js";

// Ziska's battle, put together by hand: no scenario, no schema and no ability.

export const weapon = (name, dice) => new Weapon(name, Dice.parse(dice));

function profile(name, side, fullHealth, more) {
  const cap = new ShareOfHealthCap(side === "hero" ? ENEMY_CAP : HERO_CAP);
  return { name, side, fullHealth, attack: 0, armor: null, cap, ...more };
}

export function ziska(arms = weapon("mace", "10"), more?) {
  return new Character(profile("Ziska", "hero", 100, more), arms, new Attack(), 1);
}

export function guard(arms = weapon("pike", "5"), more?) {
  return new Character(profile("Guard", "enemy", 30, more), arms, new Attack(), 2);
}

export function baker(arms = weapon(null, "0"), escapeChance = 0) {
  return new Citizen(profile("Baker", "citizen", 12), arms, Percentage.of(escapeChance), 3);
}

/** The hero meets the foes in this order. */
export function play(hero, foes, random = new LoadedDice(), rules = DUEL) {
  const events = [];
  const queue = new EncounterQueue(foes.map((foe) => ({ foes: foe, rules })));
  const game = new Game(hero, queue, random, recordIn(events));
  const outcome = game.play(new GameOverChain(GAME_OVER_RULES));
  const of = (type) => events.filter((event) => event.type === type);
  return { events, outcome, of, blows: (by) => of("blow").filter((blow) => blow.by === by) };
}
