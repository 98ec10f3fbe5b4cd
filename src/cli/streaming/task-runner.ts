import type { Rulebook } from "../../engine/rulebook.js";
import type { NarratedEvent } from "../../terminal/reporter.js";
import { withinTime } from "../../terminal/time-limit.js";
import type { EventConsumer, EventSink, GameTask, RulebookSource } from "./task.js";

/** What this thread may spend on a task. Nearly every game needs far less. */
const BUDGET = { milliseconds: 300, events: 10_000 };

class OverBudget extends Error {}

/**
 * Rules are synchronous: they cannot wait for a slow reader, or let Ctrl-C be heard. A worker can be
 * made to wait and can be stopped, but takes longer to start than a battle takes to play. So each
 * task is tried on this thread first, and one that passes the budget is run again on a worker.
 */
export class TaskRunner {
  constructor(
    private readonly rulebook: Rulebook,
    private readonly source: RulebookSource,
    private readonly consume: EventConsumer,
    private readonly stop: AbortSignal,
  ) {}

  /** Gives nothing if it was stopped. */
  async run<In, Out>(task: GameTask<In, Out>, input: In): Promise<Out | undefined> {
    const events: NarratedEvent[] = [];
    const done = withinBudget((sink) => task.run(this.rulebook, input, sink), events);
    await this.consume(events);
    if (done) return done.value;
    const { WorkerClient } = await import("./worker-client.js");
    const order = { source: this.source, task: task.name, input, skip: events.length };
    return new WorkerClient<Out>(order, this.consume).run(this.stop);
  }
}

type Work<Out> = (sink: EventSink) => Out;

/** `events` gets what the work gave, whether or not it was finished. */
function withinBudget<Out>(work: Work<Out>, events: NarratedEvent[]): { value: Out } | undefined {
  try {
    const done = withinTime(BUDGET.milliseconds, () => work(limitedSink(events)));
    // Rules may have caught the OverBudget, and gone on.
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
