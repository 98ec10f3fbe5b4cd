import type { AnyEvent } from "../../../engine/events.js";
import type { BattleOutcome } from "../domain/events.js";
import type { AbilityEvent, BattleEvent } from "../melee/events.js";
import type { Scenario } from "../scenario/scenario.js";

export type Event = AnyEvent<BattleEvent, BattleOutcome>;
type Of<Type> = Extract<AbilityEvent, { type: Type }>;
type StatusEvent = Of<"status-gained" | "status-ended">;

/** Leaves out the events that would say one thing twice, or tell mere bookkeeping. */
export class Editor {
  /** An event that waits for the next to show whether it is needed. */
  private held?: Of<"action" | "status-gained">;
  /** The latest event, apart from the statuses that it gave. */
  private cause?: Event;
  private round = 0;
  /** The round in which each status was gained untold. */
  private readonly untold = new Map<string, number>();
  /** The statuses that were ever given by someone else. */
  private readonly lent = new Set<string>();
  /** Statuses that only keep count: they stack, and have no rules. */
  private readonly tallies: ReadonlySet<string>;

  constructor({ traits = [] }: Scenario) {
    const isTally = (trait: object): boolean => Object.keys(trait).sort().join() === "name,stacks";
    this.tallies = new Set(traits.filter(isTally).map(({ name }) => name));
  }

  /** The events to tell, now that this one has come. */
  pass(event: Event): Event[] {
    const { held } = this;
    this.held = undefined;
    if (held?.type === "action") return this.afterTrigger(held, event);
    const isShared = held && event.type === "status-gained" && event.status === held.status;
    if (isShared) this.untold.delete(keyOf(held));
    return isShared ? [held, event] : this.kept(event);
  }

  /** An action that was set off is named in the line of what it does, where there is one. */
  private afterTrigger(action: Of<"action">, next: Event): Event[] {
    const { actor, name } = action;
    if (next.type === "roll" && next.actor === actor && next.purpose !== "attack")
      return this.kept({ ...next, purpose: `${next.purpose} (${name})` });
    const isNamed = "action" in next && next.action === name && next.type !== "slain";
    const isSuffered = this.lent.has(keyOf({ target: actor, status: name }));
    return isNamed || isSuffered ? this.kept(next) : [action, ...this.kept(next)];
  }

  private kept(event: Event): Event[] {
    if (event.type === "status-gained") return this.gained(event);
    this.cause = event;
    this.keepTime(event);
    if (event.type === "status-ended") return this.endsUntold(event) ? [] : [event];
    if (event.type === "action" && event.on && event.spell === undefined) this.held = event;
    return this.held ? [] : [event];
  }

  private keepTime(event: Event): void {
    if (event.type === "round-started") this.round = event.round;
    if (event.type === "fight-ended") for (const notes of [this.untold, this.lent]) notes.clear();
  }

  /** What someone takes on by the action just named is told only if others get it too. */
  private gained(event: Of<"status-gained">): Event[] {
    const { cause, tallies } = this;
    if (event.actor !== event.target) this.lent.add(keyOf(event));
    if (isOwnDoing(event, cause)) this.held = event;
    if (cause?.type === "action") this.cause = undefined;
    const isUntold = this.held ?? (cause?.type === "summoned" || tallies.has(event.status));
    this.untold.set(keyOf(event), isUntold ? this.round : -Infinity);
    return isUntold ? [] : [event];
  }

  /** It came untold, and has only run its short course. */
  private endsUntold(event: Of<"status-ended">): boolean {
    const since = this.untold.get(keyOf(event)) ?? -Infinity;
    return this.tallies.has(event.status) || (event.cause === "expired" && this.round <= since + 1);
  }
}

function isOwnDoing({ actor, target }: Of<"status-gained">, cause?: Event): boolean {
  return cause?.type === "action" && cause.actor === target && actor === target;
}

function keyOf({ target, status }: Pick<StatusEvent, "target" | "status">): string {
  return `${target} ${status}`;
}
