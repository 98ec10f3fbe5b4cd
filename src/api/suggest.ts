import { cached } from "../engine/cached.js";
import { Seed } from "../engine/dice/seed.js";
import { refuse } from "../engine/refusal.js";
import type { Rulebook } from "../engine/rulebook.js";
import { total } from "../engine/total.js";
import type { Draft } from "../files/scenario/draft.js";
import { type BookRating, bookRating } from "../games/battle/difficulty/book.js";
import {
  DIFFICULTIES,
  type Difficulty,
  type Hardship,
  hardshipIn,
} from "../games/battle/difficulty/hardship.js";
import { Ladders, type Rung } from "../games/battle/difficulty/ladders.js";
import { type Outlook, Search, type Trial } from "../games/battle/difficulty/search.js";
import { type CastEntry, presentIn } from "../games/battle/scenario/cast.js";
import type { FighterSpec, Scenario } from "../games/battle/scenario/scenario.js";
import type { Tally } from "../lab/counting/tally.js";
import { TallyCounts } from "../lab/explain/counts.js";
import { experimentOn, type Lab, type Provenance, provenance } from "../lab/lab.js";
import type { Interval } from "../lab/statistics.js";
import { advice, quoted } from "../text/spelling.js";
import { findDraft } from "./find-draft.js";
import type { ScenarioRequest } from "./scenario-request.js";

export interface SuggestedRow extends Hardship, Interval {
  /** For `--against`. `low` and `high` are the 95% interval of its victory. */
  readonly against: string;
  readonly book?: BookRating;
}

export interface Suggestions extends Provenance {
  readonly rows: readonly SuggestedRow[];
}

type SuggestRequest = ScenarioRequest & { readonly difficulty?: string };

export const SUGGESTION_RUNS = 1000;
/** About how many runs it takes to climb one ladder. */
const SEARCH_RUNS = 400;

/** Picks encounters for a party by playing them. */
export class Suggester {
  private readonly scenarios = new Map<Rung, Scenario>();

  private constructor(
    private readonly draft: Draft,
    private readonly difficulty: Difficulty,
  ) {}

  static async open(rulebook: Rulebook, request: SuggestRequest): Promise<Suggester> {
    const difficulty = difficultyCalled(request.difficulty ?? "hard");
    if ((request.party ?? request.scenario) === undefined)
      refuse('suggest needs a party, as in --party "4 fighter 5".');
    // Each suggestion takes the place of this fight.
    const draft = await findDraft(rulebook, { ...request, against: ["wolf"] });
    return new Suggester(draft, difficulty);
  }

  /** The party, for a report to describe. */
  party(): Scenario {
    return { ...(this.draft.finish() as Scenario), encounters: [] };
  }

  /** The search has dice of its own, so that no row is flattered by the luck that chose it. */
  async suggest(lab: Lab): Promise<Suggestions> {
    lab.runner.begin(lab.runs, false);
    const rungs = await this.search({ ...lab, seed: `${lab.seed} search` });
    lab.runner.expectMore(rungs.length * lab.runs);
    const rows: SuggestedRow[] = [];
    for (const rung of rungs) rows.push(...(await this.rowFor(rung, lab)));
    return { ...provenance(lab, lab.runs), rows: rows.sort((a, b) => a.anyDown - b.anyDown) };
  }

  private search(lab: Lab): Promise<Rung[]> {
    const health = total(presentIn(this.party()), ({ fighter, count }) => count * fighter.health);
    const ladders = new Ladders(this.draft.entries() as FighterSpec[], new Seed(lab.seed).dice(0));
    const onOutlook = ({ rows, tries }: Outlook): void =>
      lab.runner.expectMore(rows * lab.runs + tries * SEARCH_RUNS);
    return new Search(this.difficulty, health, this.trialIn(lab)).among(ladders, onOutlook);
  }

  /** A further look at a candidate goes on from the runs that it has had. */
  private trialIn(lab: Lab): Trial {
    const tallies = new Map<Rung, Tally>();
    return async (rung, runs) => {
      const experiment = experimentOn(lab, this.scenarioOf(rung));
      const tally = await lab.runner.tally(experiment, runs, tallies.get(rung));
      tallies.set(rung, tally);
      return tally.runs < runs ? undefined : hardshipIn(new TallyCounts(tally));
    };
  }

  private async rowFor(rung: Rung, lab: Lab): Promise<SuggestedRow[]> {
    const scenario = this.scenarioOf(rung);
    const tally = await lab.runner.tally(experimentOn(lab, scenario), lab.runs);
    if (tally.runs < lab.runs) return [];
    const [{ low, high }, hardship] = [tally.rate("victory"), hardshipIn(new TallyCounts(tally))];
    return [{ against: textOf(rung), ...hardship, low, high, ...bookOf(scenario) }];
  }

  private scenarioOf(rung: Rung): Scenario {
    return cached(this.scenarios, rung, () => {
      const enemies = rung.foes.map(([from, count]) => ({ from, count }));
      const encounters = JSON.stringify([{ enemies }]);
      return this.draft.varied("encounters", encounters, "suggest").finish() as Scenario;
    });
  }
}

function bookOf(scenario: Scenario): { book?: BookRating } {
  const on = (wanted: string): CastEntry[] =>
    presentIn(scenario).filter(({ side }) => side === wanted);
  const book = bookRating(on("hero"), on("enemy"));
  return book ? { book } : {};
}

function difficultyCalled(word: string): Difficulty {
  const found = DIFFICULTIES.find((one) => one === word.toLowerCase());
  return found ?? refuse(`There is no difficulty ${quoted(word)}; ${advice(word, DIFFICULTIES)}`);
}

function textOf({ foes }: Rung): string {
  const plain = (name: string): string => name.toLowerCase().replaceAll(",", "");
  return foes
    .map(([name, count]) => (count === 1 ? plain(name) : `${count}x ${plain(name)}`))
    .join(", ");
}
