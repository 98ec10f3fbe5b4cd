const STATUS = { SIGINT: 130, SIGHUP: 129, SIGTERM: 143 } as const;

/** Ctrl-C and its kin, turned into a signal so that work can stop tidily. */
export class Interruption {
  private readonly controller = new AbortController();
  readonly signal: AbortSignal = this.controller.signal;

  /** Until this is called they end the process, which alone can stop a rule that loops. */
  listen(): this {
    // `on`, not `once`: npm passes Ctrl-C along, so it can arrive twice.
    for (const [name, status] of Object.entries(STATUS)) process.on(name, () => this.stop(status));
    process.stdout.on("error", () => this.controller.abort());
    return this;
  }

  /** A prompt in raw mode gets Ctrl-C as a key, and calls this itself. */
  stop(status: number = STATUS.SIGINT): void {
    process.exitCode = status;
    this.controller.abort();
  }
}
