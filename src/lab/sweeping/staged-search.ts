import type { Lab } from "../lab.js";
import type { Runner } from "../running/runner.js";
import { type Candidate, candidateAt } from "./candidate.js";
import type { TuningTarget } from "./target.js";
import { combinationsOf, type Variation } from "./variation.js";
import { type CandidateRow, isValid } from "./rows.js";

export const FIRST_RUNS = 20;
/** How many of the closest combinations are always played to the end, and listed. */
export const BEST_FEW = 5;
/** By now a rate is known to about three points, and the remaining rows are all close. */
export const NARROWING_RUNS = 640;
/** For the progress line. The first stage also reads each scenario, and is about a third of the work. */
const FIRST_STAGES = 3;

interface Entrant {
  readonly candidate: Candidate;
  row: CandidateRow;
}

/**
 * Plays every combination for a few runs, and doubles the runs at each stage. After each stage it
 * drops the combinations that are clearly farther from the target than the best few. The last
 * stages cost the most, so only the closest combinations play them.
 */
export class StagedSearch {
  private readonly runner: Runner;
  private entrants: Entrant[] = [];
  private remaining: Entrant[] = [];
  private runs: number;

  constructor(
    private readonly lab: Lab,
    private readonly target: TuningTarget,
  ) {
    this.runner = lab.runner;
    this.runs = Math.min(FIRST_RUNS, lab.runs);
  }

  async run(variation: Variation): Promise<void> {
    await this.firstStage(variation);
    while (this.runs < this.lab.runs && !this.runner.isStopped()) {
      this.dropHopeless();
      if (this.runs >= NARROWING_RUNS) this.keepClosest();
      await this.nextStage();
    }
  }

  /** Every row, with the number of runs that it had. */
  rows(): CandidateRow[] {
    return this.entrants.map(({ row }) => row);
  }

  /** The rows that were never dropped. */
  finalists(): CandidateRow[] {
    return this.remaining.map(({ row }) => row);
  }

  private async firstStage(variation: Variation): Promise<void> {
    const combinations = combinationsOf(variation);
    this.runner.begin(combinations.length * this.runs * FIRST_STAGES, false);
    this.entrants = await this.runner.each(combinations, async (values) => {
      const candidate = await candidateAt(this.lab, variation, values);
      return { candidate, row: await this.play(candidate) };
    });
    this.remaining = this.entrants.filter(({ row }) => isValid(row));
  }

  private async nextStage(): Promise<void> {
    const added = Math.min(this.runs, this.lab.runs - this.runs);
    this.runs += added;
    this.runner.expectMore(this.runsLeft(this.remaining.length * added));
    await this.runner.each(this.remaining, async (entrant) => {
      const row = await this.play(entrant.candidate);
      if (!this.runner.isStopped()) entrant.row = row;
    });
  }

  private async play(candidate: Candidate): Promise<CandidateRow> {
    const row = await candidate.play(this.runs, [this.target.metric]);
    return isValid(row) ? { ...row, runs: this.runs } : row;
  }

  private dropHopeless(): void {
    const lastOfBest = this.target.closestFirst(this.finalists())[BEST_FEW - 1];
    const cutOff = lastOfBest ? this.target.miss(lastOfBest) : Infinity;
    const hasHope = ({ row }: Entrant): boolean => this.target.leastMiss(row, this.runs) <= cutOff;
    this.remaining = this.remaining.filter(hasHope);
  }

  /** Halves the number of rows at each stage, so that only the best few play the last one. */
  private keepClosest(): void {
    const most = BEST_FEW * 2 ** (this.stagesLeft() - 1);
    const closest = new Set(this.target.closestFirst(this.finalists()).slice(0, most));
    this.remaining = this.remaining.filter(({ row }) => closest.has(row));
  }

  private stagesLeft(): number {
    return Math.ceil(Math.log2(this.lab.runs / this.runs));
  }

  /** A guess, for the progress line: each later stage is taken to cost as much as the last. */
  private runsLeft(inThisStage: number): number {
    const finalists = Math.min(BEST_FEW, this.remaining.length);
    return inThisStage + (this.stagesLeft() * finalists * this.lab.runs) / 2;
  }
}
