import { once } from "node:events";
import type { Writable } from "node:stream";
import { setImmediate } from "node:timers/promises";

/** Waits for the stream to drain. It always yields to the event loop, so that Ctrl-C is handled. */
export async function roomIn(stream: Writable, signal: AbortSignal): Promise<void> {
  if (stream.writableNeedDrain) await once(stream, "drain", { signal }).catch(() => null);
  await setImmediate();
}
