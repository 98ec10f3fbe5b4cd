import { setImmediate } from "node:timers/promises";
import type { Answer, Choice } from "../engine/choice.js";
import type { Outcome } from "../engine/events.js";
import type { Line, Narrator } from "../engine/narration.js";
import { type Answerer, inFirstSeat, Playthrough, type Trace } from "../engine/playthrough.js";
import type { Setup } from "../engine/setup.js";
import { GAMES } from "../games/registry.js";
import type { Session } from "./session.js";
import { emitterTo } from "./streaming/narrating.js";

export type FirstSeat = (choice: Choice, briefing: readonly Line[]) => Promise<Answer | undefined>;

/** The session's next run, with a person in seat 0, on the thread that has the input. */
export class PlayedGame {
  private readonly run: number;
  private readonly narrator: Narrator;

  constructor(
    private readonly session: Session,
    private readonly scenario: unknown,
    private readonly person: FirstSeat,
  ) {
    this.run = session.nextRun();
    this.narrator = session.rulebook.narrator(scenario, session.seed.words(this.run), true);
  }

  async play(setup = this.session.rulebook.prepare(this.scenario)): Promise<Outcome> {
    this.beforeRules();
    const trace = await this.playThrough(setup);
    this.session.interruption.listen();
    this.session.endGame({ scenario: this.scenario, run: this.run, played: true, ...trace });
    return trace.outcome;
  }

  private playThrough(setup: Setup): Promise<Trace> {
    const { session } = this;
    const game = new Playthrough(session.rulebook.name, setup, session.seed, this.run);
    const emit = emitterTo((event) => session.report(event), session.forms(), this.narrator);
    const seating = inFirstSeat((choice) => this.askPerson(choice));
    return game.play(emit, (computer) => seating((choice) => this.askComputer(computer, choice)));
  }

  private async askPerson(choice: Choice): Promise<Answer | undefined> {
    const briefing = this.narrator.brief?.(choice) ?? [];
    const shown = this.narrator.present?.(choice) ?? choice;
    this.session.interruption.listen();
    const answer = await this.person(shown, briefing);
    this.beforeRules();
    return answer;
  }

  /** Yields to the event loop first, so that Ctrl-C is handled between the computer's moves. */
  private async askComputer(computer: Answerer, choice: Choice): Promise<Answer | undefined> {
    await setImmediate();
    return this.session.interruption.request.aborted ? undefined : computer(choice);
  }

  /** Removes the signal handlers for a user's rules, so that Ctrl-C can stop an endless loop. */
  private beforeRules(): void {
    if (!GAMES.has(this.session.rulebook.name)) this.session.interruption.stopListening();
  }
}
