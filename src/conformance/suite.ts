import { isDeepStrictEqual } from "node:util";
import type { Rulebook } from "../engine/rulebook.js";
import { hasChoices, type Setup } from "../engine/setup.js";
import { Seed } from "../engine/dice/seed.js";
import { type RecordedGame, RECORDING_VERSION } from "../files/recording/recording.js";
import { Runner } from "../lab/running/runner.js";
import { simulate } from "../lab/simulate.js";
import { checkContract, checkedSetup, checkNarrator } from "./contract.js";
import { ensure } from "./ensure.js";
import { randomPlayer } from "./random-player.js";
import { GameChecker, type Watched } from "./game-checker.js";

export interface SuiteOptions {
  /** Games for each check of each scenario. Left out: 20. */
  readonly runs?: number;
  /** The built-in scenarios to check. Left out: all. */
  readonly scenarios?: readonly string[];
}

const SEED = new Seed("conformance");

/** Resolves if the rulebook keeps the contract, and otherwise rejects with the rule that it broke. */
export async function checkRulebook(candidate: unknown, options: SuiteOptions = {}): Promise<void> {
  const rulebook = await checkNarrator(await checkContract(candidate));
  const { runs = 20, scenarios = Object.keys(rulebook.scenarios) } = options;
  for (const name of scenarios) {
    const builtIn = rulebook.scenarios[name];
    ensure(builtIn !== undefined, `there is no scenario ${name}`);
    await new ScenarioCheck(rulebook, builtIn.scenario).run(runs);
  }
}

class ScenarioCheck {
  private readonly setup: Setup;
  private readonly checker: GameChecker;

  constructor(
    private readonly rulebook: Rulebook,
    private readonly scenario: unknown,
  ) {
    this.setup = checkedSetup(rulebook, scenario);
    this.checker = new GameChecker(rulebook, scenario, this.setup);
  }

  async run(runs: number): Promise<void> {
    const endings: string[] = [];
    for (let run = 0; run < runs; run++) {
      endings.push(await this.repeats(run));
      if (hasChoices(this.setup)) await this.survivesRandomAnswers(run);
    }
    await this.simulates(endings);
  }

  private async repeats(run: number): Promise<string> {
    const watched = await this.checker.watchTwice(SEED, run);
    await this.replays(watched, run);
    return watched.outcome.ending;
  }

  private async survivesRandomAnswers(run: number): Promise<void> {
    const watched = await this.checker.watch(SEED, run, randomPlayer(SEED.strategy(run)));
    await this.replays(watched, run);
  }

  private async replays({ events, ...trace }: Watched, run: number): Promise<void> {
    const again = await throughAFile({ scenario: this.scenario, run, ...trace }, this.rulebook);
    ensure(isDeepStrictEqual(again, events), "a replay must give the same events");
  }

  private async simulates(endings: readonly string[]): Promise<void> {
    const runs = endings.length;
    const lab = { rulebook: this.rulebook, runner: new Runner(), seed: SEED.text, runs };
    const counts = Object.entries((await simulate(lab, this.scenario)).endings);
    const simulated = counts.flatMap(([ending, { count }]) => Array<string>(count).fill(ending));
    const agree = isDeepStrictEqual(simulated.sort(), endings.toSorted());
    ensure(agree, "simulate must play the same games as are watched");
  }
}

/** The import is late, so that importing the library loads no schema library. */
async function throughAFile(game: RecordedGame, rulebook: Rulebook): Promise<string[]> {
  const { eventsReplayed } = await import("./round-trip.js");
  const header = { version: RECORDING_VERSION, game: rulebook.name, seed: SEED.text };
  return eventsReplayed({ ...header, games: [game] }, rulebook);
}
