import { isDeepStrictEqual } from "node:util";
import { type Answer, type Choice, isLegal } from "../engine/choice.js";
import type { GameEvent } from "../engine/events.js";
import type { Narrator } from "../engine/narration.js";
import { Playthrough, type Seating, type Trace } from "../engine/playthrough.js";
import { refuse } from "../engine/refusal.js";
import type { Rulebook } from "../engine/rulebook.js";
import { Seed } from "../engine/dice/seed.js";
import { type RecordedGame, type Recording, VERSION } from "./recording.js";
import { formatOf } from "./scenario/format-of.js";
import { SourceMap } from "./scenario/source-map.js";
import { validated } from "./scenario/validate.js";
import { quoted } from "../text/spelling.js";

type Games = readonly RecordedGame[];

export interface ReplayedGame {
  readonly events: readonly GameEvent[];
  /** One that tells them in the words of the first time. */
  readonly narrator: Narrator;
}

/** Plays a recording by today's rules, and refuses it where they no longer agree. */
export async function replayed(
  recording: Recording,
  rulebook: Rulebook,
  path: string,
): Promise<ReplayedGame[]> {
  const games = await withValidScenarios(recording, rulebook, path);
  const seed = new Seed(recording.seed);
  return Promise.all(games.map((game) => new Replay(game, path).play(rulebook, seed)));
}

async function withValidScenarios(
  recording: Recording,
  rulebook: Rulebook,
  path: string,
): Promise<Games> {
  const format = await formatOf(rulebook);
  const places = new SourceMap(`${path}: its scenario is damaged, or no longer fits the rules`);
  return recording.games.map((game) => {
    const upgraded = format.upgrade?.(game.scenario, recording.version ?? VERSION) ?? game.scenario;
    return { ...game, scenario: validated(format.schema, upgraded, places) };
  });
}

class Replay {
  private asked = 0;

  constructor(
    private readonly recorded: RecordedGame,
    private readonly path: string,
  ) {}

  async play(rulebook: Rulebook, seed: Seed): Promise<ReplayedGame> {
    const { scenario, run } = this.recorded;
    const game = new Playthrough(rulebook.name, rulebook.prepare(scenario), seed, run);
    const events: GameEvent[] = [];
    const seating: Seating = () => (choice) => this.answer(choice);
    this.checkEnd(await game.play((event) => events.push(structuredClone(event)), seating));
    return { events, narrator: rulebook.narrator(scenario, seed.words(run)) };
  }

  /** Where the answers run out, the person left. */
  private answer(choice: Choice): Answer | undefined {
    const answer = this.recorded.answers[this.asked++];
    if (!answer || isLegal(choice, answer)) return answer;
    const given = answer.value === null ? "a time-out" : quoted(answer.value);
    return this.misfit(`answer ${this.asked}, ${given}, is no answer to ${quoted(choice.prompt)}`);
  }

  private checkEnd({ answers, outcome, dice }: Trace): void {
    const unused = this.recorded.answers.length - answers.length;
    if (unused > 0) this.misfit(`the game ends with ${unused} of its answers unused`);
    const field = firstDifference(this.recorded.outcome, outcome);
    if (field !== undefined) this.misfit(`the game ends with another ${field} than it recorded`);
    if (!isDeepStrictEqual(dice, this.recorded.dice)) this.misfit("the dice fall differently");
  }

  private misfit(cause: string): never {
    refuse(`${this.path}: no longer fits the rules: ${cause}.`);
  }
}

/** Fields that a later release adds to an outcome are no difference. */
function firstDifference(recorded: object, replayed: object): string | undefined {
  const now = new Map(Object.entries(JSON.parse(JSON.stringify(replayed)) as object));
  return Object.entries(recorded).find(([key, was]) => !isDeepStrictEqual(was, now.get(key)))?.[0];
}
