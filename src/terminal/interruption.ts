const STATUS = { SIGINT: 130, SIGHUP: 129, SIGTERM: 143 } as const;

/**
 * Turns Ctrl-C and other stop signals into an AbortSignal, so that work can stop cleanly. A handler
 * cannot run while this thread is busy, so long work must run on a worker.
 */
export class Interruption {
  private readonly asked = new AbortController();
  private readonly askedOrCutOff = new AbortController();
  /** The user asked to stop. */
  readonly request: AbortSignal = this.asked.signal;
  /** The user asked to stop, or the output can no longer be written. */
  readonly signal: AbortSignal = this.askedOrCutOff.signal;
  private handlers: (readonly [name: string, handle: () => void])[] = [];
  private wasRaw = false;

  constructor() {
    process.stdout.on("error", () => this.askedOrCutOff.abort());
  }

  /** Until this is called, a signal ends the process at once. */
  listen(): this {
    if (this.handlers.length > 0) return this;
    this.handlers = Object.entries(STATUS).map(([name, status]) => [name, () => this.stop(status)]);
    // `on`, not `once`: npm passes Ctrl-C along, so it can arrive twice.
    for (const [name, handle] of this.handlers) process.on(name, handle);
    if (this.wasRaw) process.stdin.setRawMode(true);
    return this;
  }

  /** Restores the default signal handling, for code on this thread that may never return. */
  stopListening(): void {
    if (this.request.aborted || this.handlers.length === 0) return;
    // In raw mode Ctrl-C is only a key, which a busy thread never reads.
    this.wasRaw = process.stdin.isTTY && process.stdin.isRaw;
    if (this.wasRaw) process.stdin.setRawMode(false);
    for (const [name, handle] of this.handlers.splice(0)) process.off(name, handle);
  }

  private stop(status: number): void {
    process.exitCode = status;
    this.asked.abort();
    this.askedOrCutOff.abort();
  }
}

export function wasInterrupted(): boolean {
  return Object.values(STATUS).some((status) => status === process.exitCode);
}
