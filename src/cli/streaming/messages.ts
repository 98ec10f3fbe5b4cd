import type { NarratedEvent } from "../../terminal/reporter.js";
import type { RulebookSource } from "./task.js";

export interface WorkerOrder {
  readonly source: RulebookSource;
  readonly task: string;
  readonly input: unknown;
  /** So many events have been shown already. */
  readonly skip: number;
}

export interface WorkerSetup extends WorkerOrder {
  /** Shared by both threads: the number of batches that are sent and not yet consumed. */
  readonly unread: Int32Array;
}

/** The last events travel with the end, so that Ctrl-C cannot come between the two. */
export interface WorkerMessage<Result = unknown> {
  readonly events: readonly NarratedEvent[];
  readonly end?: TaskEnd<Result>;
}

/** A Refusal goes as its message, because an error loses its class between threads. */
export type TaskEnd<Result = unknown> = { readonly result: Result } | { readonly refusal: string };
