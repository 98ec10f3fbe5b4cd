import { once } from "node:events";
import type { Writable } from "node:stream";
import { setImmediate } from "node:timers/promises";

/** Waits for a slow reader. It waits a moment for a fast one too, so that Ctrl-C is heard. */
export async function roomIn(stream: Writable, signal: AbortSignal): Promise<void> {
  if (stream.writableNeedDrain) await once(stream, "drain", { signal }).catch(() => null);
  await setImmediate();
}
