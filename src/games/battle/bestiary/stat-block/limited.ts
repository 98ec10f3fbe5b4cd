import type { ActionSpec } from "../../scenario/scenario.js";
import { areaOf } from "./area.js";
import { attackOf, needsSpecialTarget } from "./attack.js";
import { meanDamage } from "./damage.js";
import type { Translation } from "./move.js";
import type { StatBlockFeature } from "./schema.js";

type UseLimit = Pick<ActionSpec, "uses" | "per" | "recharge">;

/** The actions with few uses, or a recharge, that do damage: the most damaging first. */
export function limitedActions(features: readonly StatBlockFeature[]): Translation[] {
  const usable = features.filter((feature) => !needsSpecialTarget(feature));
  const found = usable.flatMap((feature) => limitedAction(feature) ?? []);
  return found.sort((a, b) => meanDamage(b.action) - meanDamage(a.action));
}

export function isLimited({ usage, name }: StatBlockFeature): boolean {
  return usage !== undefined || /\(recharge|\/day\)/i.test(name);
}

function limitedAction(feature: StatBlockFeature): Translation | undefined {
  const limit = listedLimit(feature) ?? limitInName(feature.name);
  const move = limit && (attackOf(feature) ?? areaOf(feature));
  return move && { ...move, action: { name: move.name, ...limit, ...move.step } };
}

function listedLimit({ usage }: StatBlockFeature): UseLimit | undefined {
  if (usage?.min_value !== undefined) return { recharge: usage.min_value };
  if (usage?.type === "recharge after rest") return { uses: 1, per: "rest" };
  return usage?.times === undefined ? undefined : { uses: usage.times };
}

function limitInName(name: string): UseLimit | undefined {
  const [, recharge, uses] = /\((?:recharge (\d)|(\d+)\/day)/i.exec(name) ?? [];
  if (recharge) return { recharge: Number(recharge) };
  if (uses) return { uses: Number(uses) };
  return /\(recharges after/i.test(name) ? { uses: 1, per: "rest" } : undefined;
}
