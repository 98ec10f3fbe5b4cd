import type { Answer, Choice } from "../engine/choice.js";
import type { Emit, Outcome } from "../engine/events.js";
import type { Line, Narrator } from "../engine/narration.js";
import { inFirstSeat, Playthrough, type Seating } from "../engine/playthrough.js";
import type { Rulebook, Setup } from "../engine/rulebook.js";
import { Seed } from "../engine/dice/seed.js";
import type { RecordedGame } from "../files/recording.js";
import { Interruption } from "../terminal/interruption.js";
import type { Reporter } from "../terminal/reporter.js";
import type { Flags } from "./flags.js";
import { reporterFor } from "./reporter-for.js";
import { seedText } from "../api/values.js";

type FirstSeat = (choice: Choice, briefing: readonly Line[]) => Promise<Answer | undefined>;

/** The games that one command plays: successive runs of one seed, told to one reporter. */
export class Session {
  readonly games: RecordedGame[] = [];
  readonly interruption = new Interruption();
  readonly seed: Seed;
  readonly reporter: Reporter;

  constructor(
    readonly rulebook: Rulebook,
    private readonly flags: Flags,
  ) {
    this.seed = new Seed(seedText(flags.seed));
    this.reporter = reporterFor(rulebook, flags, this.interruption.signal);
  }

  /** Without a person, the computer takes the first seat too. */
  async play(scenario: unknown, person?: FirstSeat, setup?: Setup): Promise<Outcome> {
    const { rulebook, seed, reporter } = this;
    const run = (this.flags.run ?? 0) + this.games.length;
    const narrator = rulebook.narrator(scenario, seed.words(run));
    const game = new Playthrough(rulebook.name, setup ?? rulebook.prepare(scenario), seed, run);
    const report: Emit = (event) => reporter.report(event, narrator);
    this.games.push({ scenario, run, ...(await game.play(report, briefed(person, narrator))) });
    return this.games.at(-1)!.outcome;
  }

  /** The recording comes first, because showing takes time and may be cut short. */
  async close(farewell: Line): Promise<void> {
    this.interruption.listen();
    if (this.games.length > 0) this.reporter.remark([farewell]);
    try {
      if (this.flags.record !== undefined) await this.record(this.flags.record);
    } finally {
      await this.reporter.drain();
    }
  }

  private async record(path: string): Promise<void> {
    const { writeRecording } = await import("../files/recording.js");
    writeRecording(path, { game: this.rulebook.name, seed: this.seed.text, games: this.games });
  }
}

function briefed(person: FirstSeat | undefined, narrator: Narrator): Seating | undefined {
  return person && inFirstSeat((choice) => person(choice, narrator.brief?.(choice) ?? []));
}
