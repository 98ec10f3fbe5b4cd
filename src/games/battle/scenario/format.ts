import type * as z from "zod";
import type { DataPath, Format } from "../../../engine/format.js";
import { bestiaryFormat } from "../bestiary/format.js";
import { incompleteIn } from "../bestiary/omissions.js";
import { type BattleParts, STANDARD_PARTS } from "../setup/parts.js";
import { presentIn } from "./cast.js";
import { completed } from "./format/completion.js";
import { flawIf, type Flaw } from "./format/flaw.js";
import { misplacedKeys } from "./format/misplaced-keys.js";
import { objectionsTo } from "./format/objections.js";
import { Schemas } from "./format/schemas.js";
import { inFighter } from "./holders.js";
import { rulesInForce } from "./presets.js";
import type { AsWritten, FighterSpec, Scenario } from "./scenario.js";
import { SHEET } from "./sheet.js";
import { upgrade } from "./upgrade.js";

/** Validates with the standard weapons and caps, because a variant's parts cannot be analysed. */
export function formatFor({ abilities = [] }: BattleParts): Format<Scenario> {
  const parts = { ...STANDARD_PARTS, abilities };
  const schemas = new Schemas(abilities);
  const schema = scenarioSchema(schemas, parts);
  const bestiary = bestiaryFormat(entrySchema(schemas, parts), schemas);
  const checks = { objections: objectionsTo, incomplete: incompleteIn, warnings };
  return { schema, bestiary, sheet: SHEET, upgrade, choices, ...checks };
}

function scenarioSchema(schemas: Schemas, parts: BattleParts): z.ZodType<Scenario> {
  return typed<AsWritten>(schemas.scenario()).transform((written, context) => {
    const whole = { ...written, rules: rulesInForce(written) };
    const { scenario, flaws } = completed(whole, parts, schemas.status);
    addIssues(flaws, context);
    return scenario;
  });
}

/** Validates an entry by itself, so that a listing can mark the invalid entries. */
function entrySchema({ entry }: Schemas, parts: BattleParts): z.ZodType<FighterSpec> {
  return typed<FighterSpec>(entry).superRefine((hero, context) => {
    addIssues(misplacedKeys(inFighter(hero, []), parts.abilities ?? []), context);
  });
}

/** The keys come from a list of abilities, so zod cannot work out their type. */
function typed<Data>(schema: z.ZodType): z.ZodType<Data> {
  return schema as z.ZodType<Data>;
}

function addIssues(flaws: readonly Flaw[], context: z.RefinementCtx): void {
  for (const { path, message } of flaws)
    context.addIssue({ code: "custom", path: [...path], message });
}

function warnings(scenario: Scenario): Flaw[] {
  const hasEnemy = presentIn(scenario).some(({ side }) => side === "enemy");
  return flawIf(!hasEnemy, ["enemies"], "there is no enemy, so every game is a victory");
}

function choices({ armory }: Scenario, path: DataPath): string[] | undefined {
  return path.at(-1) === "weapon" && path[0] !== "armory"
    ? armory.map(({ weapon }) => weapon)
    : undefined;
}
