import type * as z from "zod";
import { D20, D20_FACES } from "../../../engine/dice/d20.js";
import type { Ability, SchemaKit } from "../combat/ability.js";
import type { Accuracy, Landing } from "../combat/accuracy.js";
import type { Feature } from "../combat/combatant.js";
import type { SaveRoll } from "../combat/events.js";
import { oncePerFighter } from "../combat/once-per-fighter.js";
import { saveSchema, type SaveSpec, SavingThrow } from "../combat/saving-throw.js";
import { landingProblem } from "../scenario/aim.js";
import { normalizeWord } from "../scenario/damage-text.js";
import type { FighterSpec, StepSpec } from "../scenario/scenario.js";

interface StepSave extends SaveSpec {
  readonly half?: boolean;
}

declare module "../scenario/scenario.js" {
  interface FighterSpec {
    readonly saves?: number | Readonly<Record<string, number>>;
  }
  interface StepSpec {
    readonly save?: StepSave;
  }
}

export const saves: Ability = {
  keys: {
    fighter: {
      saves: {
        about: "Added to their saves: one number, or one for each ability",
        schema: ({ z, name, modifier }) => z.union([modifier, z.record(name, modifier)]),
      },
    },
    step: {
      save: {
        about: "It lands unless the target saves",
        schema: (kit) => saveSchema(kit).extend({ half: halfSchema(kit) }),
        problem: (step) => landingProblem(step) ?? halfProblem(step),
      },
    },
  },
  isSolvable: true,
  neverStalls: true,
  feature: oncePerFighter(saveBonuses),
  step: (plan, { save }) => (save ? { ...plan, accuracy: bySave(save), sharesRoll: true } : plan),
};

function halfSchema({ z }: SchemaKit): z.ZodType {
  return z.boolean().optional().describe("A saved blow does half damage");
}

function halfProblem({ save, damage }: StepSpec): string | undefined {
  return save?.half && damage === undefined ? "has half, but the step has no damage" : undefined;
}

function saveBonuses({ saves = 0 }: FighterSpec): Feature {
  if (typeof saves === "number") return { saveBonus: () => saves };
  const bonuses = new Map(Object.entries(saves).map(([key, bonus]) => [normalizeWord(key), bonus]));
  return { saveBonus: (ability) => bonuses.get(ability ?? "") ?? 0 };
}

function bySave(spec: StepSave): Accuracy {
  const save = new SavingThrow(spec);
  return {
    test: (_actor, target, random) => landingOf(save.roll(target, random), spec),
    chances: (_actor, target) =>
      D20_FACES.map((roll) => [landingOf(save.resultOf(roll, target), spec), 1 / D20]),
  };
}

function landingOf(save: SaveRoll, { half = false }: StepSave): Landing {
  return { hit: !save.passed, roll: null, isHalved: save.passed && half, save };
}
