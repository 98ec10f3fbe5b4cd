// A rough measure of a move, only to choose which a monster prefers.
import { total } from "../../../../engine/total.js";
import type { StepSpec } from "../../language/specs.js";
import { type Rewrite, rewritten } from "../spelling.js";

/** A status counts as this much damage, and an area as reaching at most this many. */
const STATUS = { disabling: 8, other: 2 };
const DISABLING = /paralyzed|stunned|unconscious|stiffening|swallowed|wound/;
const CROWD = 3;

const FORMULAS: readonly Rewrite[] = [
  [/\((\d+)(?:[^()]|\([^()]*\))*\)d/g, "$1d"],
  [/\(tier\)d/g, "2d"],
  [/\([^()]*\)/g, ""],
];

/** A formula's other words count as nothing. Unlike `typicalOf`, it takes unchecked text. */
export function meanOf(dice: string): number {
  const terms = [...rewritten(dice, FORMULAS).matchAll(/(-?) ?(\d+)(?:d(\d+))?/g)];
  return total(
    terms,
    ([, minus, count, sides = 1]) => (Number(`${minus}${count}`) * (Number(sides) + 1)) / 2,
  );
}

export function worthOf(step: StepSpec): number {
  const { damage = "", status, then, steps = [], times, targets } = step;
  const own = meanOf(damage) + statusWorth(status) + (then ? worthOf(then) * 0.75 : 0);
  const reach = targets === "all" ? CROWD : Math.min(Number(targets) || 1, CROWD);
  return (own + total(steps, worthOf)) * (meanOf(String(times ?? 1)) || 1) * reach;
}

function statusWorth(status: StepSpec["status"]): number {
  if (status === undefined) return 0;
  return DISABLING.test(JSON.stringify(status)) ? STATUS.disabling : STATUS.other;
}

export function hasDamage({ damage, then, steps = [] }: StepSpec): boolean {
  return damage !== undefined || [then ?? [], steps].flat().some(hasDamage);
}

/** The best first. Of equals, the earlier. */
export function byWorth<Item>(items: readonly Item[], worth: (item: Item) => number): Item[] {
  return items.toSorted((a, b) => worth(b) - worth(a));
}
