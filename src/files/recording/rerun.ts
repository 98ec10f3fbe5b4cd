import { isDeepStrictEqual } from "node:util";
import { type Answer, type Choice, isLegal } from "../../engine/choice.js";
import { Seed } from "../../engine/dice/seed.js";
import type { Emit } from "../../engine/events.js";
import { isRecord } from "../../engine/record.js";
import { Playthrough, type Trace } from "../../engine/playthrough.js";
import type { Rulebook } from "../../engine/rulebook.js";
import { quoted } from "../../text/spelling.js";
import type { RecordedGame } from "./recording.js";

/** Plain data, so that it can pass between threads. */
export interface GameToReplay extends RecordedGame {
  readonly seed: string;
  /** The recording's file, for messages. */
  readonly path: string;
  /** Why today's format refuses the scenario, if it does. */
  readonly scenarioProblem?: string;
}

/** The current rules do not reproduce the recorded game. The message says where they differ. */
export class Mismatch extends Error {}

/** Plays a recorded game's answers under today's rules. */
export class Rerun {
  private asked = 0;

  constructor(private readonly game: GameToReplay) {}

  /** Throws a Mismatch unless it ends as it was recorded. */
  play(rulebook: Rulebook, emit: Emit): void {
    const { scenario, seed, run, scenarioProblem } = this.game;
    if (scenarioProblem) throw new Mismatch(scenarioProblem.replace(/\.?(\n.*)?$/s, ""));
    const game = new Playthrough(rulebook.name, rulebook.prepare(scenario), new Seed(seed), run);
    this.checkEnd(game.playNow(emit, (choice) => this.answer(choice)));
  }

  /** Returns undefined after the last recorded answer, which means that the person quit. */
  private answer(choice: Choice): Answer | undefined {
    const answer = this.game.answers[this.asked++];
    if (!answer || isLegal(choice, answer)) return answer;
    const given = answer.value === null ? "a time-out" : quoted(answer.value);
    throw new Mismatch(`answer ${this.asked}, ${given}, is no answer to ${quoted(choice.prompt)}`);
  }

  private checkEnd({ answers, outcome, dice }: Trace): void {
    const unused = this.game.answers.length - answers.length;
    if (unused > 0) throw new Mismatch(`the game ends with ${unused} of its answers unused`);
    const field = changedField(this.game.outcome, outcome);
    if (field) throw new Mismatch(`the game ends with another ${field} than it recorded`);
    if (!isDeepStrictEqual(dice, this.game.dice)) throw new Mismatch("the dice fall differently");
  }
}

/** The first recorded field that has another value today. */
export function changedField(recorded: object, today: object): string | undefined {
  const fields = new Map(Object.entries(JSON.parse(JSON.stringify(today)) as object));
  return Object.entries(recorded).find(([key, was]) => !isKept(was, fields.get(key)))?.[0];
}

/** Compares deeply, but ignores extra fields in `now`, because a later release may add some. */
function isKept(was: unknown, now: unknown): boolean {
  if (isRecord(was) && isRecord(now))
    return Object.keys(was).every((key) => isKept(was[key], now[key]));
  if (!Array.isArray(was) || !Array.isArray(now)) return was === now;
  return was.length === now.length && was.every((item, at) => isKept(item, now[at]));
}
