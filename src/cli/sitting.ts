import type { Answer, Choice } from "../engine/choice.js";
import type { Outcome } from "../engine/events.js";
import type { Line, Narrator } from "../engine/narration.js";
import { inFirstSeat, Playthrough, type Trace } from "../engine/playthrough.js";
import type { Rulebook, Setup } from "../engine/rulebook.js";
import type { Seed } from "../engine/seed.js";
import type { RecordedGame } from "../files/recording.js";
import type { Reporter } from "../terminal/reporter.js";

type FirstSeat = (choice: Choice, briefing: readonly Line[]) => Promise<Answer | undefined>;

/** The games that one command plays: successive runs of one seed, told to one reporter. */
export class Sitting {
  readonly games: RecordedGame[] = [];

  constructor(
    private readonly rulebook: Rulebook,
    private readonly seed: Seed,
    private readonly firstRun: number,
    private readonly reporter: Reporter,
  ) {}

  /** Without a person, the computer takes the first seat too. */
  async play(scenario: unknown, person?: FirstSeat, setup?: Setup): Promise<Outcome> {
    const { rulebook, seed } = this;
    const run = this.firstRun + this.games.length;
    const game = new Playthrough(rulebook.name, setup ?? rulebook.prepare(scenario), seed, run);
    const trace = await this.narrated(game, rulebook.narrator(scenario, seed.words(run)), person);
    this.games.push({ scenario, run, ...trace });
    return trace.outcome;
  }

  private narrated(game: Playthrough, narrator: Narrator, person?: FirstSeat): Promise<Trace> {
    const seating = person && inFirstSeat((asked) => person(asked, narrator.brief?.(asked) ?? []));
    return game.play((event) => this.reporter.report(event, narrator), seating);
  }
}
