import type { TaskEnd } from "../../lab/running/failure.js";
import type { NarratedEvent } from "../../terminal/reporter.js";
import type { RulebookSource } from "./task.js";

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
