import { closeSync, constants, openSync, writeSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { codeOf } from "../disk.js";

/** Whether the user has asked to stop. */
export type StopCheck = () => boolean;

const WITHOUT_WAITING = constants.O_WRONLY | constants.O_NONBLOCK;
/** The pipe has no reader yet, or is full. */
const NOT_READY = ["ENXIO", "EAGAIN"];
const RETRY_MILLISECONDS = 10;
/** After Ctrl-C, a reader that is still reading gets this many more tries. */
const LAST_TRIES = 30;

/** Uses non-blocking writes, because a blocked thread cannot handle Ctrl-C. */
export async function writeToPipe(path: string, text: string, stop: StopCheck): Promise<void> {
  const retrier = new PipeRetrier(stop);
  const pipe = await retrier.retry(() => openSync(path, WITHOUT_WAITING));
  await writeAll(pipe, Buffer.from(text), retrier).finally(() => closeSync(pipe));
}

async function writeAll(pipe: number, bytes: Buffer, retrier: PipeRetrier): Promise<void> {
  let written = 0;
  while (written < bytes.length)
    written += await retrier.retry(() => writeSync(pipe, bytes, written));
}

class PipeRetrier {
  private triesLeft = LAST_TRIES;

  constructor(private readonly isStopped: StopCheck) {}

  async retry(call: () => number): Promise<number> {
    for (;;) {
      try {
        return call();
      } catch (error) {
        await this.waitAfter(error);
      }
    }
  }

  private async waitAfter(error: unknown): Promise<void> {
    if (!NOT_READY.includes(codeOf(error))) throw error;
    if (this.isStopped() && this.triesLeft-- === 0) throw new Error("nothing is reading the pipe");
    await sleep(RETRY_MILLISECONDS);
  }
}
