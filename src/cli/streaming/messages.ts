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

export type WorkerMessage<Result = unknown> =
  | { readonly events: readonly NarratedEvent[] }
  | { readonly result: Result }
  /** An error would lose its class on the way. */
  | { readonly refusal: string };
