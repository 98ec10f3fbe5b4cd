import { refuse } from "../../../engine/refusal.js";
import { advice, nearMiss, quoted } from "../../../text/spelling.js";
import { listed } from "../../../text/words.js";
import type { Cursor } from "./cursor.js";
import { shortestPath } from "./spelled-path.js";

const MOST_STEPS = 32;
const MOST_OFFERED = 4;

/** Where the next steps of a path lead, and how many steps that uses. */
interface Move {
  readonly to: Cursor;
  readonly steps: number;
}

/** Follows a path as a user writes it: keys, names, and positions such as `#2`. */
export class PathFinder {
  /** `place` is the option to name in error messages. */
  constructor(private readonly place: string) {}

  /** One place, or several for a path with `*`, which stands for every entry of a list. */
  find(root: Cursor, path: string): Cursor[] {
    const steps = path.split(".");
    if (steps.length > MOST_STEPS) this.refuse(`a path has at most ${MOST_STEPS} steps.`);
    return this.follow(root, steps);
  }

  private follow(from: Cursor, steps: readonly string[]): Cursor[] {
    const [step, ...rest] = steps;
    if (step === undefined) return [from];
    const move = this.moveFrom(from, step, steps);
    if (move) return this.follow(move.to, steps.slice(move.steps));
    const isEveryone = step.trim() === "*" && from.isList() && from.children().length > 0;
    if (!isEveryone) this.refuseStep(from, step);
    return from.children().flatMap((entry) => this.follow(entry, rest));
  }

  /** In a mapping a key wins over a name. In a list a name wins over a position. */
  private moveFrom(from: Cursor, step: string, steps: readonly string[]): Move | undefined {
    if (!from.isList()) return byKey(from, step) ?? this.byName(from, steps);
    return this.byName(from, steps) ?? byPosition(from, step) ?? byKey(from, step);
  }

  /** A name may hold dots of its own, so the longest one that fits is taken. */
  private byName(from: Cursor, steps: readonly string[]): Move | undefined {
    const names = steps.map((_, at) => steps.slice(0, at + 1).join("."));
    const name = names.findLast((candidate) => from.called(candidate).length > 0) ?? "";
    const [to, ...twins] = from.called(name);
    if (to && twins.length > 0) this.refuseTwins(from, name, [to, ...twins]);
    return to && { to, steps: names.indexOf(name) + 1 };
  }

  private refuseTwins(from: Cursor, name: string, twins: readonly Cursor[]): never {
    const paths = listed(twins.slice(0, MOST_OFFERED).map(shortestPath), "or");
    const problem = `has ${twins.length} entries called ${quoted(name)}`;
    return this.refuse(`${subjectOf(from)} ${problem}. Say which: ${paths}.`);
  }

  private refuseStep(from: Cursor, step: string): never {
    const names = from.namedParts().map(({ name }) => name);
    if (from.isList()) return this.refuse(`${subjectOf(from)} ${noEntry(from, step, names)}`);
    if (!from.shape.allows("object"))
      return this.refuse(`${subjectOf(from)} has no ${step} in it.`);
    const meant = nearMiss(step, from.shape.keys()) ? undefined : nearMiss(step, names);
    if (meant) return this.refuse(`nothing is called ${quoted(step)}; did you mean ${meant}?`);
    return this.refuse(from.shape.whyUnknown(step));
  }

  private refuse(cause: string): never {
    return refuse(`${this.place}: ${cause}`);
  }
}

function byKey(from: Cursor, step: string): Move | undefined {
  const key = from.keyFor(step);
  return key === undefined ? undefined : { to: from.field(key), steps: 1 };
}

function byPosition(list: Cursor, step: string): Move | undefined {
  const to = list.children()[positionIn(step) - 1];
  return to && { to, steps: 1 };
}

function positionIn(step: string): number {
  return Number(/^\s*#\s*(\d+)\s*$/.exec(step)?.[1]);
}

function noEntry(list: Cursor, step: string, names: readonly string[]): string {
  const { length } = list.children();
  if (step.trim() === "*") return "has no entries.";
  if (positionIn(step) >= 0 && length > 0)
    return `has no entry ${step}; they are #1 to #${length}.`;
  return `has no entry called ${quoted(step)}; ${advice(step, [...new Set(names)])}`;
}

function subjectOf(cursor: Cursor): string {
  return shortestPath(cursor) || "the scenario";
}
