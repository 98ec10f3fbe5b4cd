import type { Random } from "../../../engine/dice/random.js";
import type { Ability, FightSetting } from "../combat/ability.js";
import { combatantsOf } from "../combat/combatant.js";
import type { Fight, Side } from "../domain/character.js";
import { DUEL, type FightRules, takeTurns } from "../domain/encounter.js";
import type { FirstStrike } from "../scenario/scenario.js";
import { meansHeroes } from "../scenario/side-words.js";

/** What the whole scenario asks of each fight. */
export interface FightStyle {
  readonly abilities: readonly Ability[];
  readonly marksRounds: boolean;
  readonly hasCombatants: boolean;
}

/** The duel's rules, with what the scenario changes, wrapped by each ability in turn. */
export function fightRulesFor(setting: FightSetting, style: FightStyle): FightRules {
  return style.abilities.reduce(
    (inner, ability) => ability.fight?.(inner, setting) ?? inner,
    baseRules(setting, style),
  );
}

function baseRules({ encounter, rules }: FightSetting, style: FightStyle): FightRules {
  return {
    name: encounter.name ?? null,
    roundLimit: rules.rounds ?? Infinity,
    turnOrder: sideAfterSide(encounter.firstStrike ?? rules.firstStrike),
    playRound: style.marksRounds ? markedRound : DUEL.playRound,
    aftermath: style.hasCombatants ? endFight : DUEL.aftermath,
  };
}

function sideAfterSide(first: FirstStrike): FightRules["turnOrder"] {
  if (meansHeroes(first)) return DUEL.turnOrder;
  const heroesWinToss = (random: Random): boolean => first === "random" && random.chance(0.5);
  return (heroes, foes, fight) => (heroesWinToss(fight.random) ? [heroes, foes] : [foes, heroes]);
}

function markedRound(order: readonly Side[], fight: Fight, round: number): void {
  fight.report?.({ type: "round-started", round });
  takeTurns(order, fight);
}

function endFight(heroes: Side): void {
  for (const hero of combatantsOf(heroes)) hero.endFight();
}
