import type { Rulebook } from "../../engine/rulebook.js";
import type { NarratedEvent } from "../../terminal/reporter.js";
import { withinTime } from "../../terminal/time-limit.js";
import type { EventConsumer, EventSink, GameTask, RulebookSource } from "./task.js";

/** The limits for a task on the main thread. Almost every game needs far less. */
const BUDGET = { milliseconds: 300, events: 10_000 };

class OverBudget extends Error {}

/**
 * Rules are synchronous, so they block the event loop: they cannot wait for slow output or handle
 * Ctrl-C. A worker can be paused and stopped, but starting one takes longer than a battle. So each
 * task runs on the main thread first, and is run again on a worker if it exceeds the budget.
 */
export class TaskRunner {
  constructor(
    private readonly rulebook: Rulebook,
    private readonly source: RulebookSource,
    private readonly consume: EventConsumer,
    private readonly stop: AbortSignal,
  ) {}

  /** Returns undefined if the task was stopped. */
  async run<In, Out>(task: GameTask<In, Out>, input: In): Promise<Out | undefined> {
    const events: NarratedEvent[] = [];
    const done = await this.runHere((sink) => task.run(this.rulebook, input, sink), events);
    if (done) return done.value;
    const { WorkerClient } = await import("./worker-client.js");
    const order = { source: this.source, task: task.name, input, skip: events.length };
    return new WorkerClient<Out>(order, this.consume).run(this.stop);
  }

  /** The events are shown even if the work throws, since they lead up to the error. */
  private async runHere<Out>(work: Work<Out>, events: NarratedEvent[]): Promise<Done<Out>> {
    try {
      return withinBudget(work, events);
    } finally {
      await this.consume(events);
    }
  }
}

type Work<Out> = (sink: EventSink) => Out;
/** Undefined if the work passed the budget. */
type Done<Out> = { value: Out } | undefined;

/** Adds the work's events to `events`, even if it does not finish. */
function withinBudget<Out>(work: Work<Out>, events: NarratedEvent[]): Done<Out> {
  try {
    const done = withinTime(BUDGET.milliseconds, () => work(limitedSink(events)));
    // The rules may have caught the OverBudget error and continued.
    return events.length < BUDGET.events ? done : undefined;
  } catch (error) {
    if (events.length < BUDGET.events) throw error;
    return undefined;
  }
}

function limitedSink(events: NarratedEvent[]): EventSink {
  return (event) => {
    if (events.length === BUDGET.events) throw new OverBudget();
    events.push(event);
  };
}
