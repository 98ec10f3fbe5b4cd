import { Dice } from "../../../engine/dice/dice.js";
import { Damage, type DamagePart } from "../melee/blow.js";
import type { Scene } from "../melee/creature.js";
import { isFormula, partsIn, type WrittenPart } from "./damage-text.js";
import type { Language, Site } from "./effects/effect.js";
import { addedDamage, MODIFIERS, type Stat } from "./modifiers.js";
import type { StepSpec } from "./specs.js";

export function damageOf(
  { damage, save }: StepSpec,
  isAttack: boolean,
  site: Site,
): Damage | undefined {
  if (damage === undefined) return undefined;
  const parts = partsIn(damage).map((part) =>
    (isFormula(part) ? formulaPart : dicePart)(part, site.language),
  );
  return new Damage({ parts, bonuses: bonusesOf(isAttack, site), isHalvable: save?.half === true });
}

/** By the SRD a critical hit does not double a die that is subtracted. */
export function criticalDice(dice: Dice, { system }: Language["rules"]): Dice {
  return system === "srd" ? dice.doubled(({ sign }) => sign > 0) : dice.doubled();
}

/** By the SRD a bonus to damage is for attacks. Otherwise it joins any blow that was chosen. */
function bonusesOf(isAttack: boolean, { language, isTriggered, spell }: Site): Stat[] {
  const joins =
    isAttack || (language.rules.system !== "srd" && !isTriggered && spell === undefined);
  return [
    ...(joins ? [MODIFIERS.damage] : []),
    ...(spell === undefined ? [] : [MODIFIERS.spellDamage]),
  ];
}

function formulaPart(kind: WrittenPart): DamagePart {
  const amount = addedDamage(kind.amount);
  return { kind, roll: (scene, bonus) => Math.max(0, amount(scene) + bonus) };
}

function dicePart(kind: WrittenPart, { weapon, rules }: Language): DamagePart {
  const plain = Dice.parse(kind.amount);
  const [usual, critical] = [plain, criticalDice(plain, rules)].map((dice) => ({
    dice,
    made: weapon(dice),
  }));
  const roll = ({ landing, fight }: Scene, bonus: number): number => {
    const { dice = plain, made } = (landing.isDoubled ? critical : usual) ?? {};
    const arm = made && bonus === 0 ? made : weapon(dice.plus(bonus));
    return arm.damage(landing.save ? null : landing.roll, fight.random);
  };
  return { kind, roll };
}
