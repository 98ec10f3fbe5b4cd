import { total } from "../../../../engine/total.js";
import type { ActionSpec, StepSpec } from "../../language/specs.js";
import { meantBy } from "../spelling.js";
import { byWorth, meanOf, worthOf } from "./worth.js";

const ANY_ATTACK = /^(?:melee|ranged|weapon|melee weapon|attacks?|other|)$/;
const OTHER_THAN = "other than ";

/** The moves of one monster, by the names that its other features call them. */
export class Arsenal {
  /** `idle` are known, and do nothing. `missing` were not understood. */
  constructor(
    private readonly moves: readonly ActionSpec[],
    private readonly idle: readonly string[],
    private readonly missing: readonly string[],
  ) {}

  /** The moves that the words may mean, the preferred first. Undefined if one is not known. */
  called(words: string): string[] | undefined {
    const names = words.split(/,? or (?:with )?|, /);
    const choices = names.map((one) =>
      this.movesFor(one.replace(/^(?:its|the|an?) | attacks?$/g, "")),
    );
    if (choices.includes(undefined)) return undefined;
    const moves = choices.flatMap((some) => some ?? []);
    return byWorth(moves, preference).map(({ name }) => name);
  }

  /** What a step is worth on a turn when nothing limited is ready. */
  worthOf({ use = [], times = 1, steps = [] }: StepSpec): number {
    const moves = this.moves.filter((move) => use.includes(move.name) && !isLimited(move));
    const own = Math.max(0, ...moves.map(worthOf)) * meanOf(String(times));
    return own + total(steps, (step) => this.worthOf(step));
  }

  private movesFor(words: string): ActionSpec[] | undefined {
    if (ANY_ATTACK.test(words)) return this.attacks(words);
    if (words.startsWith(OTHER_THAN)) return this.attacks("melee", words.replace(OTHER_THAN, ""));
    const names = [...this.moves.map(({ name }) => name), ...this.idle, ...this.missing];
    const name = nameAmong(names, words);
    if (name === undefined || this.missing.includes(name)) return undefined;
    return this.moves.filter((move) => move.name === name).slice(0, 1);
  }

  private attacks(kind: string, except = ""): ActionSpec[] | undefined {
    const all = this.moves.filter((move) => move.attack !== undefined && isSteady(move));
    const some = all.filter((move) => isOfKind(move, kind) && stemOf(move.name) !== stemOf(except));
    const best = byWorth(some, worthOf).slice(0, 1);
    return best.length > 0 || kind === "ranged" ? best : undefined;
  }
}

/** Whether it can be done on every turn. */
export function isSteady(action: ActionSpec): boolean {
  return !isLimited(action) && !isNarrow(action) && !action.heal;
}

function isLimited({ uses, recharge, cost }: ActionSpec): boolean {
  return (uses ?? recharge ?? cost) !== undefined;
}

/** It needs a target that will seldom be there. */
function isNarrow({ only = "" }: ActionSpec): boolean {
  return (
    /(?<!not \()target is (?:prone|grappled|charmed|incapacitated|frightened)/.test(only) &&
    !only.includes("by me = 0")
  );
}

/** What is not always ready is tried first. */
function preference(move: ActionSpec): number {
  return worthOf(move) * (isLimited(move) ? 100 : 1);
}

function stemOf(name: string): string {
  return name.replace(/[^a-z]/g, "").replace(/(?:es|e|s)$/, "");
}

/** A part of the name, or a slip of one letter. */
function isLike(name: string, words: string): boolean {
  const [whole, part] = [stemOf(name), stemOf(words)];
  const has = (some: string, other: string): boolean =>
    some.split(" ").map(stemOf).includes(stemOf(other));
  return (
    has(name, words) ||
    (/^[a-z]+ [a-z]+$/.test(words) && words.endsWith(` ${name}`)) ||
    meantBy(part, [whole]) !== undefined
  );
}

function nameAmong(names: readonly string[], words: string): string | undefined {
  const alike = new Set(names.filter((name) => isLike(name, words)));
  const [likest] = alike.size === 1 ? alike : [];
  return names.find((name) => stemOf(name) === stemOf(words)) ?? likest;
}

function isOfKind({ ranged = false }: ActionSpec, kind: string): boolean {
  return !/melee|ranged/.test(kind) || ranged === (kind === "ranged");
}
