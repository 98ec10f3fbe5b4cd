import { on } from "node:events";
import { Worker } from "node:worker_threads";
import { refuse } from "../../engine/refusal.js";
import { RulesError } from "../../engine/rules-error.js";
import type { NarratedEvent } from "../../terminal/reporter.js";
import type { WorkerMessage, WorkerOrder, WorkerSetup } from "./messages.js";
import type { EventConsumer } from "./task.js";

const ENTRY = import.meta.url.endsWith(".ts") ? "game-worker-from-source.js" : "game-worker.js";

/** The main thread's side of a task that runs on a worker. */
export class WorkerClient<Result> {
  private readonly unread = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  private readonly worker: Worker;

  constructor(
    order: WorkerOrder,
    private readonly consume: EventConsumer,
  ) {
    const workerData: WorkerSetup = { ...order, unread: this.unread };
    this.worker = new Worker(new URL(ENTRY, import.meta.url), { workerData, execArgv: [] });
  }

  /** Returns undefined if the task was stopped. */
  async run(stop: AbortSignal): Promise<Result | undefined> {
    try {
      return await this.read(stop);
    } catch (error) {
      if (!stop.aborted) throw error;
    } finally {
      void this.worker.terminate();
    }
  }

  private messages(signal: AbortSignal): AsyncIterable<[WorkerMessage<Result>]> {
    const options = { signal, close: ["exit"] };
    return on(this.worker, "message", options) as AsyncIterable<[WorkerMessage<Result>]>;
  }

  private async read(stop: AbortSignal): Promise<Result> {
    for await (const [{ events, end }] of this.messages(stop)) {
      stop.throwIfAborted();
      await this.take(events);
      if (end) return "result" in end ? end.result : refuse(end.refusal);
    }
    throw new RulesError("it ended its thread before the game was over");
  }

  private async take(events: readonly NarratedEvent[]): Promise<void> {
    await this.consume(events);
    Atomics.sub(this.unread, 0, 1);
    Atomics.notify(this.unread, 0);
  }
}
