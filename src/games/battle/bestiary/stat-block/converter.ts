import type * as z from "zod";
import { isRecord } from "../../../../engine/record.js";
import type { FighterSpec } from "../../scenario/scenario.js";
import { fighterOf } from "./fighter-of.js";
import { STAT_BLOCK } from "./schema.js";

const CONVERTER = STAT_BLOCK.transform(fighterOf);
const OWN_ATTACK = ["damage", "damage_dice", "weapon"];

/**
 * Detects a stat block by its lists. `hit_points` alone is not enough: our fighters may use it too.
 */
export function converterFor(entry: unknown): z.ZodType<FighterSpec> | undefined {
  if (!isRecord(entry) || OWN_ATTACK.some((key) => key in entry)) return undefined;
  const lists = [entry.armor_class, entry.special_abilities, entry.legendary_actions];
  const isStatBlock = lists.some(Array.isArray) || hasDescribedActions(entry);
  return isStatBlock ? CONVERTER : undefined;
}

function hasDescribedActions({ actions, hit_points }: Record<string, unknown>): boolean {
  const isDescribed = (action: unknown): boolean => isRecord(action) && "desc" in action;
  return typeof hit_points === "number" && Array.isArray(actions) && actions.some(isDescribed);
}
