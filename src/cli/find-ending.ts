import { MOST_RUNS } from "../api/values.js";
import { autoplay } from "../engine/autoplay.js";
import type { Seed } from "../engine/dice/seed.js";
import { IGNORE } from "../engine/events.js";
import { refuse } from "../engine/refusal.js";
import type { Setup } from "../engine/setup.js";
import { inRun } from "../engine/rules-error.js";
import { advice, normalizeKey, quoted } from "../text/spelling.js";
import { counted } from "../text/words.js";
import { printError } from "./errors.js";

/** The time limit is for long games, such as an arena career, where the runs could take days. */
const LIMIT = { runs: 100_000, seconds: 60 };
const QUIET_SECONDS = 3;

/** Looks through a seed's runs for one with a given ending. */
export class EndingSearch {
  private readonly ending: string;
  private readonly start = performance.now();
  private hasSpoken = false;

  constructor(
    private readonly setup: Setup,
    private readonly seed: Seed,
    wanted: string,
  ) {
    this.ending = possibleEnding(setup, wanted);
  }

  firstRunFrom(from: number): number {
    const end = Math.min(from + LIMIT.runs, MOST_RUNS);
    let run = from;
    for (; run < end && this.hasTimeLeft(); run++)
      if (this.endingOf(run) === this.ending) return run;
    return this.giveUp(from, run);
  }

  private endingOf(run: number): string {
    try {
      return autoplay(this.setup, this.seed, run, IGNORE).ending;
    } catch (error) {
      throw inRun(error, this.seed.text, run);
    }
  }

  private hasTimeLeft(): boolean {
    const seconds = (performance.now() - this.start) / 1000;
    if (seconds > QUIET_SECONDS && !this.hasSpoken) this.sayWhy();
    return seconds < LIMIT.seconds;
  }

  private sayWhy(): void {
    printError(
      `Looking for a run that ends in ${this.ending}, for up to ${LIMIT.seconds} seconds.`,
    );
    this.hasSpoken = true;
  }

  private giveUp(from: number, next: number): never {
    const tried = `${counted(next - from, "run")} of seed ${this.seed.text}, from run ${from}`;
    const further = next < MOST_RUNS ? ` To look further, use that seed with --run ${next}.` : "";
    refuse(`--ending ${this.ending}: gave up after ${tried}. None of them ends so.${further}`);
  }
}

function possibleEnding({ endings, impossibleEndings = [] }: Setup, wanted: string): string {
  const isWanted = (name: string): boolean => normalizeKey(name) === normalizeKey(wanted);
  const ending = endings.includes(wanted) ? wanted : endings.find(isWanted);
  if (ending === undefined)
    refuse(`--ending: there is no ending ${quoted(wanted)}; ${advice(wanted, endings)}`);
  if (impossibleEndings.includes(ending))
    refuse(`--ending ${ending}: this scenario cannot end so.`);
  return ending;
}
