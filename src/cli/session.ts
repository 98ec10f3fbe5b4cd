import { seedText } from "../api/values.js";
import { Seed } from "../engine/dice/seed.js";
import type { Line } from "../engine/narration.js";
import type { Rulebook } from "../engine/rulebook.js";
import type { RecordedGame } from "../files/recording/recording.js";
import { Interruption } from "../terminal/interruption.js";
import type { NarratedEvent, Reporter } from "../terminal/reporter.js";
import type { Flags } from "./flags.js";
import type { Recorder } from "./recorder.js";
import { reporterFor } from "./reporter-for.js";
import type { EventForms } from "./streaming/narrating.js";

/** The games that one command plays: runs of one seed, for one reporter and one recording. */
export class Session {
  readonly interruption = new Interruption();
  readonly seed: Seed;
  readonly reporter: Reporter;
  private recorder?: Recorder;
  private games = 0;

  /** `words` name the game and its scenario on the command line. */
  constructor(
    readonly rulebook: Rulebook,
    private readonly flags: Flags,
    private readonly words: readonly string[] = [],
  ) {
    this.seed = new Seed(seedText(flags.seed));
    this.reporter = reporterFor(rulebook, flags, this.interruption.signal);
  }

  async recordTo(path: string): Promise<void> {
    const { Recorder } = await import("./recorder.js");
    const { rulebook, seed, flags } = this;
    this.recorder = new Recorder(path, { game: rulebook.name, seed: seed.text, odds: flags.odds });
  }

  hasPlayed(): boolean {
    return this.games > 0;
  }

  nextRun(): number {
    return (this.flags.run ?? 0) + this.games;
  }

  forms(): EventForms {
    const { json = false, play = false } = this.flags;
    return { json: json || this.recorder !== undefined, lines: play || !json };
  }

  /** A game that is being recorded goes on to its end, even if standard output is closed. */
  stopSignal(): AbortSignal {
    const { request, signal } = this.interruption.listen();
    return this.recorder ? request : signal;
  }

  report(event: NarratedEvent): void {
    this.recorder?.add(event);
    this.reporter.report({ ...event, lines: event.lines.map((line) => this.inContext(line)) });
  }

  /** A command that a story offers as bare options is for this same game and scenario. */
  private inContext(line: Line): Line {
    const { command } = line;
    return command?.[0]?.startsWith("--")
      ? { ...line, command: [...this.words, ...command] }
      : line;
  }

  /** Reports events as they come, and resolves when there is room for more. */
  async stream(events: readonly NarratedEvent[]): Promise<void> {
    const { signal } = this.interruption;
    if (signal.aborted) return events.forEach((event) => this.recorder?.add(event));
    for (const event of events) this.report(event);
    await this.reporter.keepUp();
  }

  /** If the work fails, shows the events reported so far before the error is thrown again. */
  async drainOnFailure<Value>(work: Promise<Value>): Promise<Value> {
    try {
      return await work;
    } catch (error) {
      await this.reporter.drain();
      throw error;
    }
  }

  endGame(game: RecordedGame): void {
    this.games++;
    this.recorder?.endGame(game);
  }

  /** Writes the recording first, because showing the rest takes time and may be interrupted. */
  async close(farewell: Line): Promise<void> {
    this.interruption.listen();
    try {
      if (this.hasPlayed()) await this.recorder?.write();
    } finally {
      await this.finishWith(this.hasPlayed() ? [farewell] : []);
    }
  }

  /** Ctrl-C discards queued lines, so the last lines are added only after the queue is empty. */
  async finishWith(lines: readonly Line[]): Promise<void> {
    await this.reporter.drain();
    this.reporter.remark(lines);
    await this.reporter.drain();
  }
}
