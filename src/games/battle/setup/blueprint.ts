import { Dice } from "../../../engine/dice/dice.js";
import { Percentage } from "../../../engine/percentage.js";
import { actionsOf, traitOf } from "../language/compile-trait.js";
import type { Language } from "../language/effects/effect.js";
import { plainAttackOf, threatOf } from "../language/fighter.js";
import { MOMENTS } from "../language/moments.js";
import type { TraitSpec } from "../language/specs.js";
import { normalizeWord } from "../language/words.js";
import type { Blueprint, Modifier, Move, Status, Trait } from "../melee/creature.js";
import { hitDiceIn } from "../melee/rest.js";
import { PricedMove } from "../melee/move.js";
import { maskOf, withRules } from "../melee/rule-index.js";
import { TARGETING } from "../melee/targeting.js";
import type { Rules } from "../scenario/scenario.js";
import type { Outfit } from "./outfitter.js";

export function blueprintOf(outfit: Outfit, parts: Parts, language: Language): Blueprint {
  const { spec, damage } = outfit;
  const plain = damage === undefined ? undefined : plainAttackOf(spec, damage);
  const hasSlots = spec.spellcasting?.slots?.some((count) => count > 0) ?? false;
  const trait = traitOf(parts, language, { hasSlots, prefix: "", plain });
  const rules = indexed(trait, outfit, language.rules);
  const habits = habitsOf(outfit, parts, language.rules);
  return { ...outfit, ...habits, ...rules, threat: threatOf(parts, plain) };
}

type Parts = readonly TraitSpec[];
type Indexed = keyof Trait | "moments";
type Habits = Omit<Blueprint, keyof Outfit | Indexed | "threat">;

function habitsOf({ spec, side }: Outfit, parts: Parts, rules: Rules): Habits {
  const { shield = 0, initiative = 0, target } = spec;
  const lingers = parts.flatMap(actionsOf).some(({ whileDown }) => whileDown);
  const canRise = lingers || (side === "hero" && (rules.fallen ?? "dead") !== "dead");
  const usual = side === "hero" ? rules.partyTarget : rules.enemyTarget;
  const targeting = TARGETING[target ?? usual ?? "first"];
  const hitDice = hitDiceIn(Dice.parse(spec.hitDice ?? "0"));
  return { shield, lingers, canRise, initiative, hitDice, targeting };
}

function indexed(trait: Trait, { spec, side }: Outfit, rules: Rules): Pick<Blueprint, Indexed> {
  const words = [spec.name, ...(spec.type?.match(/[\p{L}-]+/gu) ?? [])].map(normalizeWord);
  const moves = side === "citizen" ? citizenMoves(trait.moves, rules) : trait.moves;
  const names = new Set([...trait.names, ...words]);
  const modifiers = withRules<Modifier, Status>([], trait.modifiers);
  const { pools } = trait;
  return { names, modifiers, moves: withRules([], moves), moments: maskOf(moves), pools };
}

/** Whatever a citizen holds, they only ever run. They still regenerate, which is no action. */
function citizenMoves(moves: readonly Move[], { citizenEscape }: Rules): Move[] {
  const passive = moves.filter((move) => !(move instanceof PricedMove));
  return [...passive, flight(Percentage.parse(citizenEscape))];
}

function flight(chance: Percentage): Move {
  const perform: Move["perform"] = ({ actor, fight }) => {
    if (chance.happens(fight.random)) actor.escape();
  };
  return { at: MOMENTS.action.at, pools: [], isReady: () => true, perform };
}
