import { on } from "node:events";
import { Worker } from "node:worker_threads";
import {
  exitFailure,
  resultOf,
  rethrowFromThread,
  type TaskEnd,
} from "../../lab/running/failure.js";
import type { NarratedEvent } from "../../terminal/reporter.js";
import { type EventConsumer, type RulebookSource } from "./task.js";

export interface WorkerOrder {
  readonly source: RulebookSource;
  readonly task: string;
  readonly input: unknown;
  /** The number of events to skip, because the main thread has already shown them. */
  readonly skip: number;
}

export interface WorkerSetup extends WorkerOrder {
  /** Shared by both threads: the number of batches that are sent and not yet consumed. */
  readonly unread: Int32Array;
}

/** The last events and the result share one message, so that Ctrl-C cannot separate them. */
export interface WorkerMessage<Result = unknown> {
  readonly events: readonly NarratedEvent[];
  readonly end?: TaskEnd<Result>;
}

const ENTRY = import.meta.url.endsWith(".ts") ? "game-worker-from-source.js" : "game-worker.js";

/** The main thread's side of a task that runs on a worker. */
export class WorkerClient<Result> {
  private readonly unread = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  private readonly worker: Worker;
  private exitCode = 0;

  constructor(
    order: WorkerOrder,
    private readonly consume: EventConsumer,
  ) {
    const workerData: WorkerSetup = { ...order, unread: this.unread };
    this.worker = new Worker(new URL(ENTRY, import.meta.url), { workerData, execArgv: [] });
    this.worker.once("exit", (code) => (this.exitCode = code));
  }

  /** Returns undefined if the task was stopped. */
  async run(stop: AbortSignal): Promise<Result | undefined> {
    try {
      return await this.read(stop);
    } catch (error) {
      if (!stop.aborted) rethrowFromThread(error);
    } finally {
      void this.worker.terminate();
    }
  }

  private async read(stop: AbortSignal): Promise<Result> {
    const until = { signal: stop, close: ["exit"] };
    const messages = on(this.worker, "message", until) as AsyncIterable<[WorkerMessage<Result>]>;
    for await (const [{ events, end }] of messages) {
      stop.throwIfAborted();
      await this.take(events);
      if (end) return resultOf(end);
    }
    throw exitFailure(this.exitCode);
  }

  private async take(events: readonly NarratedEvent[]): Promise<void> {
    await this.consume(events);
    Atomics.sub(this.unread, 0, 1);
    Atomics.notify(this.unread, 0);
  }
}
