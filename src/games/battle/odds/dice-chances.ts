import { cached } from "../../../engine/cached.js";
import { type DiceTerm, MOST_EXPLOSIONS } from "../../../engine/dice/term.js";
import type { Dice } from "../../../engine/dice/dice.js";
import { total } from "../../../engine/total.js";
import { type Chance, Distribution } from "./distribution.js";

// Caches, because a thousand foes may have the same weapon.
const knownChances = new WeakMap<Dice, Chance[]>();
const knownMeans = new WeakMap<Dice, Map<number, number>>();
const knownPools = new Map<string, Distribution>();

/** The chance of each total that `dice.roll` can give, from the lowest up. */
export function diceChances(dice: Dice): Chance[] {
  return cached(knownChances, dice, () => totalsOf(dice.terms, dice.bonus));
}

/** Roughly the multiplications that `diceChances` would take now. */
export function diceWork(dice: Dice): number {
  if (knownChances.has(dice)) return 0;
  const pools = dice.terms.filter((term) => isPool(term) && !knownPools.has(JSON.stringify(term)));
  const spread = dice.terms.some(({ explodes }) => explodes) ? MOST_EXPLOSIONS : 1;
  return (
    (spread * dice.pips() ** 2) / 2 +
    total(pools, ({ count, sides }) => (4 * count ** 3 * sides ** 2) / 3)
  );
}

/** The mean roll, with any roll above the ceiling counted as the ceiling. */
export function meanUpTo(ceiling: number, dice: Dice): number {
  const means = cached(knownMeans, dice, () => new Map<number, number>());
  const top = Math.min(ceiling, dice.highest());
  return cached(means, top, () =>
    total(diceChances(dice), ([roll, chance]) => Math.min(roll, top) * chance),
  );
}

function totalsOf(terms: readonly DiceTerm[], bonus: number): Chance[] {
  const sum = terms.reduce(addTerm, Distribution.ZERO);
  return sum.entries().map(([value, chance]) => [Math.max(0, value + bonus), chance]);
}

function isPool({ kept, count }: DiceTerm): boolean {
  return kept < count;
}

function addTerm(sum: Distribution, term: DiceTerm): Distribution {
  const faces = Array.from({ length: term.sides }, (_, at) => term.sign * (term.offset + at + 1));
  if (isPool(term))
    return sum.plus(cached(knownPools, JSON.stringify(term), () => keptSum(term, faces)));
  const die = Distribution.of(term.explodes ? exploded(faces) : evenly(faces));
  return Array.from({ length: term.count }).reduce<Distribution>((so) => so.plus(die), sum);
}

function evenly(faces: readonly number[]): Chance[] {
  return faces.map((face) => [face, 1 / faces.length]);
}

function exploded(faces: readonly number[], rerolls = MOST_EXPLOSIONS): Chance[] {
  if (rerolls === 0) return evenly(faces);
  const highest = faces.at(-1) ?? 0;
  const further = exploded(faces, rerolls - 1);
  const added = further.map(([rest, chance]): Chance => [highest + rest, chance / faces.length]);
  return [...evenly(faces).slice(0, -1), ...added];
}

/** A face, and the chance that a die shows it, given that the die shows no better face. */
type Face = readonly [value: number, chance: number];

/** Assigns faces to dice, best face first. `sums[n]` is the kept sum once n dice have a face. */
function keptSum(term: DiceTerm, faces: readonly number[]): Distribution {
  const bestFirst = term.keeps === "highest" ? faces.toReversed() : faces;
  let sums = [Distribution.ZERO, ...Array<Distribution>(term.count).fill(Distribution.NEVER)];
  for (const [better, value] of bestFirst.entries()) {
    const face: Face = [value, 1 / (term.sides - better)];
    sums = sums.map((_, settled, old) => settle(old.slice(0, settled + 1), face, term));
  }
  return sums[term.count] ?? Distribution.NEVER;
}

/** Sums the ways in which dice of this face lead from each state in `earlier` to the last. */
function settle(earlier: Distribution[], [value, chance]: Face, term: DiceTerm): Distribution {
  const settled = earlier.length - 1;
  const ways = earlier.map((sum, before) => {
    const kept = Math.min(settled, term.kept) - Math.min(before, term.kept);
    const weight = binomial(term.count - before, settled - before, chance);
    return [sum.plus(Distribution.of([[kept * value, 1]])), weight] as const;
  });
  return Distribution.mix(ways);
}

function binomial(tries: number, successes: number, chance: number): number {
  let ways = 1;
  for (let taken = 0; taken < successes; taken++) ways *= (tries - taken) / (taken + 1);
  return ways * chance ** successes * (1 - chance) ** (tries - successes);
}
