import { groupedBy } from "../../../engine/grouped-by.js";
import { heading, type Line, result } from "../../../engine/narration.js";
import { counted, listed } from "../../../text/words.js";
import { TrialPool } from "../pool.js";
import type { TrialsScenario } from "../scenario/scenario.js";

const MOST_WORDS = 12;
const MOST_GROUPS = 6;
const SERVED = "These words would have served:";
const CLOSEST = "No word would have been enough on this road. These came closest:";

/** After a bad ending, says which words would have survived the trials that were drawn. */
export class Hindsight {
  private readonly pool: TrialPool;
  private readonly passesNeeded: number;

  /** `road` has the name of each trial's kind. */
  constructor(
    { pool, health }: TrialsScenario,
    private readonly road: readonly string[],
  ) {
    this.pool = new TrialPool(pool);
    this.passesNeeded = road.length - health + 1;
  }

  lines(word: string): Line[] {
    const words = this.pool.words();
    const most = words.reduce((best, each) => Math.max(best, this.passes(each)), 0);
    const enough = Math.min(most, this.passesNeeded);
    const served = words.filter((each) => this.passes(each) >= enough);
    const verdict = result(
      `${this.verdictOn(word)} ${most >= this.passesNeeded ? SERVED : CLOSEST}`,
    );
    return [heading("Looking back"), verdict, ...this.lists(served)];
  }

  private verdictOn(word: string): string {
    const needed = `You needed ${counted(this.passesNeeded, "pass", "passes")}`;
    const fits = this.kindsOf(word);
    if (fits === "") return `${needed}, and "${word}" fits no kind of trial.`;
    return `${needed}, and "${word}" fits ${fits}, which gave you ${this.passes(word)}.`;
  }

  private lists(words: readonly string[]): Line[] {
    const groups = [...groupedBy(words, (word) => this.kindsOf(word))];
    const rows = groups.map(([kinds, alike]) => this.list(kinds, alike));
    const more = groups.length - MOST_GROUPS;
    const rest = more > 0 ? [`And the words of ${counted(more, "more kind")}.`] : [];
    return [...rows.slice(0, MOST_GROUPS), ...rest].map((text) => result(text));
  }

  private list(kinds: string, words: readonly string[]): string {
    const passes = counted(this.passes(words[0] ?? ""), "pass", "passes");
    const more = words.length > MOST_WORDS ? [`${words.length - MOST_WORDS} more`] : [];
    return `For ${kinds} (${passes}): ${listed([...words.slice(0, MOST_WORDS), ...more], "or")}.`;
  }

  private kindsOf(word: string): string {
    return listed(this.pool.kindsFitting(word));
  }

  private passes(word: string): number {
    const kinds = this.pool.kindsFitting(word);
    return this.road.filter((kind) => kinds.includes(kind)).length;
  }
}
