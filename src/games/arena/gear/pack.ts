import type { Possession } from "./slots.js";

export interface Stack extends Possession {
  readonly count: number;
}

/** What is owned but not equipped. */
export type Pack = readonly Stack[];

/** The store sells no more of a thing to someone who has this many. */
export const FULL_STACK = 999;

export function countIn(pack: Pack, thing: Possession): number {
  return pack.find((stack) => isSame(stack, thing))?.count ?? 0;
}

/** The pack with `change` more of a thing, or fewer. */
export function restocked(pack: Pack, thing: Possession, change: number): Pack {
  const stack = { ...oneOf(thing), count: countIn(pack, thing) + change };
  const others = pack.filter((other) => !isSame(other, thing));
  return stack.count > 0 ? [...others, stack] : others;
}

export function oneOf({ name, spent }: Possession): Possession {
  return spent ? { name, spent } : { name };
}

function isSame(one: Possession, other: Possession): boolean {
  return one.name === other.name && (one.spent ?? 0) === (other.spent ?? 0);
}
