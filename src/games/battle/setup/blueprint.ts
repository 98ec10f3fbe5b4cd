import { Dice } from "../../../engine/dice/dice.js";
import { Percentage } from "../../../engine/percentage.js";
import { type Ability, traitOfFeature, usedBy } from "../language/ability.js";
import { actionsOf, traitOf } from "../language/compile-trait.js";
import type { Language } from "../language/effects/effect.js";
import { partsOfFighter, plainAttackOf, threatOf } from "../language/fighter.js";
import { MOMENTS } from "../language/moments.js";
import type { TraitSpec } from "../language/specs.js";
import { normalizeWord } from "../language/words.js";
import type { Blueprint, Move, Trait } from "../melee/creature.js";
import { withRules } from "../melee/rule-index.js";
import { TARGETING } from "../melee/targeting.js";
import { PLAIN_ATTACK } from "../melee/turn.js";
import type { FighterSpec, Rules } from "../scenario/scenario.js";
import type { Outfit } from "./outfitter.js";

export function blueprintOf(
  outfit: Outfit,
  language: Language,
  abilities: readonly Ability[],
): Blueprint {
  const { spec, damage } = outfit;
  const parts = partsOfFighter(spec, language.definitions);
  const plain = damage === undefined ? undefined : plainAttackOf(spec, damage);
  const hasSlots = spec.spellcasting?.slots?.some((count) => count > 0) ?? false;
  const trait = traitOf(parts, language, {
    hasSlots,
    prefix: "",
    plain: plain && [PLAIN_ATTACK, plain],
  });
  const extras = { threat: threatOf(parts, plain), features: featuresOf(spec, abilities) };
  return {
    ...outfit,
    ...habitsOf(outfit, parts, language.rules),
    ...indexed(trait, outfit, language.rules),
    ...extras,
  };
}

type Habits = Pick<Blueprint, "shield" | "canRise" | "initiative" | "hitDice" | "targeting">;

function habitsOf({ spec, side }: Outfit, parts: readonly TraitSpec[], rules: Rules): Habits {
  const { shield = 0, initiative = 0, target, hitDice } = spec;
  const lingers = parts.flatMap(actionsOf).some(({ whileDown }) => whileDown);
  const canRise = lingers || (side === "hero" && (rules.fallen ?? "dead") !== "dead");
  const targeting =
    TARGETING[target ?? (side === "hero" ? rules.partyTarget : rules.enemyTarget) ?? "first"];
  return {
    shield,
    canRise,
    initiative,
    hitDice: hitDice === undefined ? undefined : Dice.parse(hitDice),
    targeting,
  };
}

function indexed(trait: Trait, { spec, side }: Outfit, rules: Rules): Pick<Blueprint, keyof Trait> {
  const words = [spec.name, ...(spec.type?.match(/[\p{L}-]+/gu) ?? [])].map(normalizeWord);
  const moves = side === "citizen" ? [flight(Percentage.parse(rules.citizenEscape))] : trait.moves;
  const names = new Set([...trait.names, ...words]);
  return {
    names,
    modifiers: withRules([], trait.modifiers),
    moves: withRules([], moves),
    pools: trait.pools,
  };
}

/** Whatever a citizen holds, they only ever run. */
function flight(chance: Percentage): Move {
  const perform: Move["perform"] = ({ actor, fight }) => {
    if (chance.happens(fight.random)) actor.escape();
  };
  return { at: MOMENTS.action.at, pools: [], isReady: () => true, perform };
}

function featuresOf(spec: FighterSpec, abilities: readonly Ability[]): Blueprint["features"] {
  const makers = usedBy(abilities, "fighter", spec).flatMap(({ feature }) => feature ?? []);
  return makers.length === 0 ? undefined : () => makers.map((make) => traitOfFeature(make(spec)));
}
