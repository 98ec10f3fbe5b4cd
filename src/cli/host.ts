import type { Answer, Choice } from "../engine/choice.js";
import type { Outcome } from "../engine/events.js";
import type { Line } from "../engine/narration.js";
import { refuse } from "../engine/refusal.js";
import type { Rulebook } from "../engine/rulebook.js";
import type { SaveFormat, Saves } from "../engine/saves.js";
import { hasChoices, type Setup } from "../engine/setup.js";
import type { Host } from "../engine/shell.js";
import { Clock } from "../terminal/prompts/clock.js";
import { Person } from "../terminal/prompts/person.js";
import type { Prompter } from "../terminal/prompts/prompter.js";
import type { Screen } from "../terminal/screen.js";
import { warn } from "./errors.js";
import type { Flags } from "./flags.js";
import { PlayedGame } from "./played-game.js";
import { screenFor } from "./reporter-for.js";
import type { Session } from "./session.js";

/** Thrown to leave a rulebook's shell when the person quits. */
class PersonLeft extends Error {}

/** Seats a person at a rulebook, inside its shell if it has one. */
export async function seatPerson(session: Session, scenario: unknown, flags: Flags): Promise<void> {
  const { rulebook } = session;
  refuseWithoutChoices(rulebook, scenario);
  const clock = clockFor(rulebook, flags);
  const person = await personFor(session, flags, clock);
  await new PersonsHost(rulebook, scenario, session, person).open().finally(() => person.leave());
  if (clock) reportIdleClock(rulebook, clock);
  if (flags.json || flags.record) await quitOneGameIfNone(session, scenario);
}

function refuseWithoutChoices(rulebook: Rulebook, scenario: unknown): void {
  if (hasChoices(rulebook.prepare(scenario))) return;
  refuse(`--play: the game ${rulebook.name} has no choices to make. It plays itself.`);
}

class PersonsHost implements Host {
  readonly isTerminal: boolean;
  private hasLeft = false;
  /** The lines shown since the last question. `look` shows them again. */
  private readonly shown: Line[] = [];

  constructor(
    private readonly rulebook: Rulebook,
    readonly scenario: unknown,
    private readonly session: Session,
    private readonly person: Person,
  ) {
    this.isTerminal = person.isAtTerminal();
  }

  async open(): Promise<void> {
    try {
      await (this.rulebook.shell?.(this) ?? this.play(this.scenario));
    } catch (error) {
      if (!(error instanceof PersonLeft)) throw error;
    }
  }

  show(lines: readonly Line[]): void {
    const { reporter } = this.session;
    reporter.remark(lines);
    this.shown.push(...lines);
  }

  async ask(choice: Choice): Promise<string> {
    const briefing = this.shown.splice(0).map((line) => ({ ...line, onRequest: true }));
    const answer = await this.person.answer(choice, briefing);
    if (!answer || answer.value === null) throw new PersonLeft();
    return answer.value;
  }

  async askOnTerminal(choice: Choice): Promise<string | undefined> {
    return this.isTerminal ? this.ask(choice) : undefined;
  }

  async waitForKey(): Promise<void> {
    if (!(await this.person.waitForKey())) throw new PersonLeft();
  }

  async play(scenario: unknown, setup?: Setup): Promise<Outcome> {
    const game = new PlayedGame(this.session, scenario, (...asked) => this.askInGame(...asked));
    const outcome = await game.play(setup);
    this.shown.length = 0;
    if (this.hasLeft) throw new PersonLeft();
    return outcome;
  }

  async saves<Data>(format: SaveFormat<Data>): Promise<Saves<Data>> {
    const { openSaves } = await import("../files/saves/index.js");
    return openSaves(this.rulebook.name, format);
  }

  private async askInGame(choice: Choice, briefing: readonly Line[]): Promise<Answer | undefined> {
    const answer = await this.person.answer(choice, briefing);
    this.hasLeft = answer === undefined;
    return answer;
  }
}

/** Scripts and recordings need a game, even if the person quit before the first. */
async function quitOneGameIfNone(session: Session, scenario: unknown): Promise<void> {
  if (session.hasPlayed()) return;
  await new PlayedGame(session, scenario, () => Promise.resolve(undefined)).play();
}

function clockFor({ name, hasClock }: Rulebook, { timed }: Flags): Clock | undefined {
  if (!timed) return undefined;
  if (hasClock === false) warn(`the game ${name} has no clock, so --timed changes nothing.`);
  return new Clock(timed === true ? undefined : timed);
}

/** Warns if `--timed` had no effect. Needed only for a rulebook that does not set `hasClock`. */
function reportIdleClock({ name, hasClock }: Rulebook, clock: Clock): void {
  if (hasClock !== undefined || clock.wasUsed()) return;
  warn(`--timed changed nothing: the game ${name} asked no choice that has a clock.`);
}

async function personFor(session: Session, flags: Flags, clock?: Clock): Promise<Person> {
  const { reporter, interruption } = session;
  const view = { reporter, screen: screenFor(flags), stop: interruption.listen().signal };
  return new Person(await prompterFor(view.screen), view, clock);
}

async function prompterFor(screen: Screen): Promise<Prompter> {
  if (screen.isLive() && process.stdin.isTTY) {
    const { KeyPrompter } = await import("../terminal/prompts/keys/key-prompter.js");
    return new KeyPrompter(screen);
  }
  const { LinePrompter } = await import("../terminal/prompts/lines/line-prompter.js");
  return new LinePrompter(screen, process.stdin);
}
