import type { MoveSpec, SaveSpec, StatusSpec, StepSpec, TraitSpec } from "../../language/specs.js";
import { type Aim, allOf } from "./aim.js";
import type { Groups } from "./wording.js";

type Open<Spec> = { -readonly [Key in keyof Spec]: Spec[Key] };
export type Step = Open<MoveSpec>;
type Status = Open<StatusSpec>;

/** The same words can mean two things here, or nothing, so the feature is not understood. */
export class Unclear extends Error {}

export function unclear(): never {
  throw new Unclear();
}

/** Some words, and what they do to the move that is being read. */
export interface Clause {
  readonly pattern: RegExp;
  readonly apply: (move: Move, groups: Groups) => void;
}

/** It fits only where the reading has got to, and only up to the end of a word. */
export function clause(source: string, apply: Clause["apply"] = () => {}): Clause {
  return { pattern: new RegExp(`(?:${source})(?![a-z\\d])`, "y"), apply };
}

/** An action as its clauses build it, one after another. */
export class Move {
  readonly root: Step = {};
  /** What the monster needs besides, for this move to work. */
  readonly traits: (string | TraitSpec)[] = [];
  /** The step that the next effect belongs to. It is undefined where that is not clear. */
  private step?: Step;
  private lastSave?: Step;
  private statuses: Status[] = [];
  private earlier: Status[] = [];
  /** What the target must be, for the rest of this sentence. */
  private proviso?: string;
  private isLabelled = false;

  constructor(private readonly siblings: readonly MoveSpec[] = []) {}

  /** Another action of the same monster. */
  sibling(name: string): MoveSpec {
    return this.siblings.find((one) => one.name === name) ?? unclear();
  }

  attack(keys: Step): void {
    if (this.step ?? this.lastSave) unclear();
    this.step = Object.assign(this.root, keys);
  }

  /** A save of its own, or one that follows a hit. */
  save(save: SaveSpec, aim: Aim = {}): void {
    const isFirst = this.root.attack === undefined && !this.lastSave && !this.root.sure;
    const keys = { ...aim, only: allOf(aim.only, this.proviso), save };
    this.lastSave = this.step = isFirst
      ? Object.assign(this.root, keys)
      : follow(this.step ?? unclear(), keys);
    this.proviso = undefined;
  }

  provided(test?: string): void {
    this.proviso = test;
  }

  /** Under a label such as "Failure:", later sentences are about the same outcome. */
  onFailure(isLabelled = false): void {
    [this.step, this.isLabelled] = [this.lastSave ?? unclear(), isLabelled];
  }

  onBadFailure(margin: number): void {
    this.step = follow(this.lastSave ?? unclear(), { when: `margin >= ${margin}`, sure: true });
  }

  onSuccess(isHalf: boolean): void {
    const { lastSave: step = unclear() } = this;
    if (isHalf && step.save) step.save = { ...step.save, half: true };
    this.step = undefined;
  }

  endSentence(): void {
    this.proviso = undefined;
    if (!this.isLabelled) this.step = this.lastSave || !this.step ? undefined : this.root;
  }

  /** Adds an effect to the step in hand, or to one that follows it. */
  add(effect: Step): void {
    const step = this.step ?? unclear();
    const isTaken = this.proviso !== undefined || Object.keys(effect).some((key) => key in step);
    if (isTaken || effect.to)
      follow(step, { only: this.proviso, sure: !effect.to || undefined, ...effect });
    else Object.assign(step, effect);
  }

  /** After a hit, an effect on the monster or on the wound holds whatever a save came to. */
  addLate(effect: Step): void {
    this.step ??= this.lastSave ?? this.root;
    if (Object.keys(this.root).length === 0) Object.assign(this.root, effect);
    else this.add(effect);
  }

  inflict(...statuses: Status[]): void {
    for (const status of statuses) this.add({ status });
    const lasting = statuses.filter(({ name }) => name !== "prone");
    if (lasting.length > 0) [this.earlier, this.statuses] = [this.statuses, lasting];
  }

  sameDuration(): void {
    const [{ turns, until } = unclear()] = this.earlier;
    this.amend(() => ({ turns, until }));
  }

  /** Changes the statuses that were last given. */
  amend(change: (status: Status) => Partial<Status>): void {
    if (this.statuses.length === 0) unclear();
    for (const status of this.statuses) Object.assign(status, change(status));
  }

  /** Whether this is what a bad failure adds. */
  isWorse(): boolean {
    return this.step?.when !== undefined;
  }

  lastStatus(): Status {
    return this.statuses.at(-1) ?? unclear();
  }

  savedAgainst(): SaveSpec {
    const { dc, ability } = this.lastSave?.save ?? unclear();
    return { dc, ability };
  }

  amendSave(keys: Step): void {
    Object.assign(this.lastSave ?? unclear(), keys);
  }

  /** Undefined if it comes to nothing, as a push does. */
  finished(): Step | undefined {
    return pruned(this.root);
  }
}

function follow(step: Step, sequel: Step): Step {
  step.then = step.then ? { steps: [...(step.then.steps ?? [step.then]), sequel] } : sequel;
  return sequel;
}

function pruned(step: StepSpec): Step | undefined {
  const steps = step.steps?.flatMap((one) => pruned(one) ?? []);
  const then = step.then && pruned(step.then);
  const effect =
    step.damage ?? step.status ?? step.heal ?? step.drain ?? step.slay ?? step.temporary;
  return (effect ?? step.use ?? then ?? steps?.[0]) ? { ...step, steps, then } : undefined;
}
