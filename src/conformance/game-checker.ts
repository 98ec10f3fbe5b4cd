import { isDeepStrictEqual } from "node:util";
import { isRecord } from "../engine/record.js";
import type { Seed } from "../engine/dice/seed.js";
import { QUIT } from "../engine/events.js";
import type { Narrator } from "../engine/narration.js";
import { type Answerer, Playthrough, type Seating, type Trace } from "../engine/playthrough.js";
import type { Rulebook } from "../engine/rulebook.js";
import { hasChoices, type Setup } from "../engine/setup.js";
import { CheckedLog } from "./checked-log.js";
import { ensure } from "./ensure.js";

export interface Watched extends Trace {
  /** As JSON. */
  readonly events: readonly string[];
}

/** Plays games of one scenario, and checks each event, choice and outcome against the contract. */
export class GameChecker {
  constructor(
    private readonly rulebook: Rulebook,
    private readonly scenario: unknown,
    private readonly setup: Setup,
    private readonly checksNarration = true,
  ) {}

  /** `player` answers for every seat. Without one, the computer does. */
  async watch(seed: Seed, run: number, player?: Answerer): Promise<Watched> {
    const log = new CheckedLog(this.checksNarration ? this.narratorFor(seed, run) : undefined);
    const seating: Seating = (computer) => (choice) => (player ?? computer)(log.choice(choice));
    const game = new Playthrough(this.rulebook.name, this.checkedPlay(), seed, run);
    const trace = await game.play((event) => log.event(event), seating);
    this.checkOutcome(trace.outcome);
    log.checkAllTold();
    return { ...trace, events: log.events };
  }

  /** The computer's game, which must come out the same when it is played twice. */
  async watchTwice(seed: Seed, run: number): Promise<Watched> {
    const [first, second] = [await this.watch(seed, run), await this.watch(seed, run)];
    const advice = "roll only with `random`, and keep nothing from one game to the next";
    ensure(isDeepStrictEqual(first, second), `the same seed must give the same game: ${advice}`);
    return first;
  }

  private narratorFor(seed: Seed, run: number): Narrator {
    const narrator = this.rulebook.narrator(this.scenario, seed.words(run), true);
    ensure(typeof narrator?.narrate === "function", "narrator must return { narrate(event) }");
    return narrator;
  }

  private checkedPlay(): Setup {
    const play: Setup["play"] = (random, emit) =>
      checkedReturn(this.setup.play(random, emit), this.setup);
    return Object.assign(Object.create(this.setup) as Setup, { play });
  }

  private checkOutcome(outcome: unknown): void {
    const { endings } = this.setup;
    ensure(isRecord(outcome), 'play must return an outcome, such as { ending: "won" }');
    ensure(!("type" in outcome), "an outcome may not have a field called type");
    if (outcome.ending === QUIT) return;
    const ending = String(outcome.ending);
    ensure(endings.includes(ending), `a game ended in "${ending}", which its endings do not list`);
    checkMeasures(outcome, this.setup.measures);
  }
}

function checkedReturn(played: unknown, setup: Setup): never {
  const asks = isRecord(played) && typeof played.next === "function";
  ensure(!asks || hasChoices(setup), "a play that yields choices needs a strategy(random)");
  ensure(asks || !hasChoices(setup), "with a strategy, play must be a generator function");
  ensure(!(played instanceof Promise), "play must not be async");
  ensure(asks || (isRecord(played) && "ending" in played), "play must return { ending }");
  return played as never;
}

function checkMeasures(outcome: Record<string, unknown>, measures: readonly string[]): void {
  const odd = measures.find((name) => !isMeasurable(outcome[name]));
  ensure(odd === undefined, `the outcome's ${odd} must be a number, a name or null`);
}

function isMeasurable(value: unknown): boolean {
  return value === null || typeof value === "string" || Number.isFinite(value);
}
