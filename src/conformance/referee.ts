import { isDeepStrictEqual } from "node:util";
import { isRecord } from "../engine/record.js";
import { type Choice, isLegal, isMenu, type Menu } from "../engine/choice.js";
import { type GameEvent, QUIT } from "../engine/events.js";
import type { Line, Narrator } from "../engine/narration.js";
import { type Answerer, Playthrough, type Seating, type Trace } from "../engine/playthrough.js";
import { hasChoices, type Rulebook, type Setup } from "../engine/rulebook.js";
import type { Seed } from "../engine/dice/seed.js";
import { grouped } from "../text/words.js";
import { areWords, demand, isPlainData } from "./demand.js";

const MOST_STEPS = 1_000_000;
const KINDS = ["heading", "story", "detail", "result", "box", "art"];

export interface Watched extends Trace {
  /** As JSON. */
  readonly events: readonly string[];
}

/** Plays games of one scenario, and checks each event, choice and outcome against the contract. */
export class Referee {
  constructor(
    private readonly rulebook: Rulebook,
    private readonly scenario: unknown,
    private readonly setup: Setup,
  ) {}

  /** `player` takes every seat. Left out: the computer does. */
  async watch(seed: Seed, run: number, player?: Answerer): Promise<Watched> {
    const narrator = this.rulebook.narrator(this.scenario, seed.words(run));
    const log = new CheckedLog(narrator);
    const seating: Seating = (computer) => (choice) => (player ?? computer)(log.choice(choice));
    const game = new Playthrough(this.rulebook.name, this.checkedPlay(), seed, run);
    const trace = await game.play((event) => log.event(event), seating);
    this.checkOutcome(trace.outcome);
    return { ...trace, events: log.events };
  }

  /** The computer's game, which must come out the same when it is played twice. */
  async watchTwice(seed: Seed, run: number): Promise<Watched> {
    const [first, second] = [await this.watch(seed, run), await this.watch(seed, run)];
    const advice = "roll only with `random`, and keep nothing from one game to the next";
    demand(isDeepStrictEqual(first, second), `the same seed must give the same game: ${advice}`);
    return first;
  }

  private checkedPlay(): Setup {
    const play: Setup["play"] = (random, emit) =>
      checkedReturn(this.setup.play(random, emit), this.setup);
    return Object.assign(Object.create(this.setup) as Setup, { play });
  }

  private checkOutcome(outcome: unknown): void {
    const { endings } = this.setup;
    demand(isRecord(outcome), 'play must return an outcome, such as { ending: "won" }');
    demand(!("type" in outcome), "an outcome may not have a field called type");
    if (outcome.ending === QUIT) return;
    const ending = String(outcome.ending);
    demand(endings.includes(ending), `a game ended in "${ending}", which its endings do not list`);
    checkMeasures(outcome, this.setup.measures);
  }
}

function checkedReturn(played: unknown, setup: Setup): never {
  const asks = isRecord(played) && typeof played.next === "function";
  demand(!asks || hasChoices(setup), "a play that yields choices needs a strategy(random)");
  demand(asks || !hasChoices(setup), "with a strategy, play must be a generator function");
  demand(!(played instanceof Promise), "play must not be async");
  demand(asks || (isRecord(played) && "ending" in played), "play must return { ending }");
  return played as never;
}

function checkMeasures(outcome: Record<string, unknown>, measures: readonly string[]): void {
  const odd = measures.find((name) => !isMeasurable(outcome[name]));
  demand(odd === undefined, `the outcome's ${odd} must be a number, a name or null`);
}

function isMeasurable(value: unknown): boolean {
  return value === null || typeof value === "string" || Number.isFinite(value);
}

class CheckedLog {
  readonly events: string[] = [];
  private steps = 0;

  constructor(private readonly narrator: Narrator) {
    demand(typeof narrator?.narrate === "function", "narrator must return { narrate(event) }");
  }

  event(event: GameEvent): void {
    this.step();
    demand(typeof event?.type === "string", "every event needs a type");
    demand(isPlainData(event), `the event "${event.type}" must be plain JSON data`);
    const lines = this.narrator.narrate(event);
    const isTold = areLines(lines) && lines.length > 0;
    demand(isTold, `the event "${event.type}" must be narrated, as a list of lines`);
    this.events.push(JSON.stringify(event));
  }

  choice(choice: Choice): Choice {
    this.step();
    demand(
      typeof choice?.prompt === "string",
      "every choice needs a prompt; and ask with `yield*`",
    );
    demand(hasLegalAnswer(choice), `"${choice.prompt}" ${UNANSWERABLE}`);
    demand(areLines(this.narrator.brief?.(choice) ?? []), "brief must return a list of lines");
    return choice;
  }

  private step(): void {
    this.steps++;
    demand(this.steps <= MOST_STEPS, ENDLESS);
  }
}

const UNANSWERABLE = "needs options with ids and labels of their own, or a legal suggestion";
const ENDLESS = `a game must end, and one went on past ${grouped(MOST_STEPS)} events and choices`;

function areLines(lines: unknown): boolean {
  const isLine = (line?: Line): boolean =>
    KINDS.includes(line?.kind ?? "") && typeof line?.text === "string";
  return Array.isArray(lines) && lines.every(isLine);
}

function hasLegalAnswer(choice: Choice): boolean {
  const { suggestion: value } = choice;
  if (isMenu(choice) && !hasDistinctOptions(choice)) return false;
  if (value === undefined) return isMenu(choice);
  return typeof value === "string" && isLegal(choice, { value });
}

function hasDistinctOptions({ options }: Menu): boolean {
  const [ids, labels] = [options.map(({ id }) => id), options.map(({ label }) => label)];
  return areDistinctWords(ids) && areDistinctWords(labels);
}

function areDistinctWords(words: readonly unknown[]): boolean {
  return areWords(words) && words.length > 0 && new Set(words).size === words.length;
}
