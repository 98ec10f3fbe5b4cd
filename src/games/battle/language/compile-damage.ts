import { Dice } from "../../../engine/dice/dice.js";
import { Damage, type DamagePart } from "../melee/blow.js";
import { isFormula, partsIn, type WrittenPart } from "./damage-text.js";
import type { Language, Site } from "./effects/effect.js";
import { addedDamage, MODIFIERS, type Stat } from "./modifiers.js";
import type { StepSpec } from "./specs.js";

export function damageOf(step: StepSpec, isAttack: boolean, site: Site): Damage | undefined {
  const { damage, save } = step;
  if (damage === undefined) return undefined;
  const parts = partsIn(damage).map((part) =>
    isFormula(part) ? formulaPart(part) : dicePart(part, site.language),
  );
  return new Damage({ parts, bonuses: bonusesOf(isAttack, site), isHalvable: save?.half === true });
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

function dicePart(kind: WrittenPart, language: Language): DamagePart {
  const dice = Dice.parse(kind.amount);
  const usual = weaponRoll(dice, language);
  // By the SRD a critical hit does not double a die that is subtracted.
  const doubled = dice.doubled(({ sign }) => sign > 0 || language.rules.system !== "srd");
  const critical = weaponRoll(doubled, language);
  const roll: DamagePart["roll"] = (scene, bonus) =>
    scene.landing.isDoubled ? critical(scene, bonus) : usual(scene, bonus);
  return { kind, roll };
}

/** Through a weapon, because a variant may have its own. */
function weaponRoll(dice: Dice, { weapon }: Language): DamagePart["roll"] {
  const bare = weapon(dice);
  return ({ landing, fight }, bonus) => {
    const arm = bonus === 0 ? bare : weapon(dice.plus(bonus));
    return arm.damage(landing.save ? null : landing.roll, fight.random);
  };
}
