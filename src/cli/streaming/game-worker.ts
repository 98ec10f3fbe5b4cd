import { parentPort, workerData } from "node:worker_threads";
import { endOf } from "../../api/modules/blame.js";
import type { TaskEnd } from "../../lab/running/failure.js";
import type { NarratedEvent } from "../../terminal/reporter.js";
import type { WorkerMessage, WorkerOrder, WorkerSetup } from "./worker-client.js";
import { REPLAY } from "./replay-task.js";
import { type GameTask, loadRulebook } from "./task.js";
import { WATCH } from "./watch-task.js";

const TASKS: readonly GameTask<unknown, unknown>[] = [WATCH, REPLAY];
const BATCH = { mostEvents: 1000, mostMilliseconds: 20, mostUnread: 4 };

/** Sends events in batches, and blocks the worker while the main thread is behind. */
class Outbox {
  private events: NarratedEvent[] = [];
  private sentAt = 0;

  constructor(
    private readonly unread: Int32Array,
    private toSkip: number,
  ) {}

  add(event: NarratedEvent): void {
    if (this.toSkip-- > 0) return;
    const isFull = this.events.push(event) === BATCH.mostEvents;
    if (isFull || performance.now() - this.sentAt > BATCH.mostMilliseconds) this.flush();
  }

  flush(end?: TaskEnd): void {
    Atomics.wait(this.unread, 0, BATCH.mostUnread);
    Atomics.add(this.unread, 0, 1);
    parentPort?.postMessage({ events: this.events, end } satisfies WorkerMessage);
    this.events = [];
    this.sentAt = performance.now();
  }
}

async function runTask({ source, task, input }: WorkerOrder, outbox: Outbox): Promise<unknown> {
  const rulebook = await loadRulebook(source);
  const found = TASKS.find(({ name }) => name === task);
  return found?.run(rulebook, input, (event) => outbox.add(event));
}

const { unread, ...order } = workerData as WorkerSetup;
const outbox = new Outbox(unread, order.skip);
// However the thread ends, the story so far is sent.
process.once("exit", () => outbox.flush());
outbox.flush(await endOf(() => runTask(order, outbox)));
