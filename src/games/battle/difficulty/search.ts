import { type Difficulty, type Hardship, LEAST_VICTORY } from "./hardship.js";
import type { Ladder, Ladders, Rung } from "./ladders.js";

/** Plays an encounter until it has that many runs. It gives nothing once the work has been stopped. */
export type Trial = (rung: Rung, runs: number) => Promise<Hardship | undefined>;

/** How many more ladders a search expects to climb, and how many rows it expects in all. */
export type Outlook = Readonly<{ tries: number; rows: number }>;

/** The severities to aim between: inside each label, so that fresh runs seldom change it. */
const BANDS: Readonly<Record<Difficulty, readonly [low: number, high: number]>> = {
  easy: [0.002, 0.035],
  medium: [0.08, 0.215],
  hard: [0.29, 0.555],
  deadly: [0.65, 1],
  overwhelming: [1.06, 1.65],
};

/** A first guess at the worth of such a fight, for each point of the party's health. */
const WORTH: Readonly<Record<Difficulty, number>> = {
  easy: 10,
  medium: 20,
  hard: 30,
  deadly: 40,
  overwhelming: 60,
};

const SEARCH = { wanted: 10, ladders: 40 };
/** The runs after which a candidate may be dropped. */
const LOOKS = [30, 80, 160, 300];
/** A fight that is won this seldom is too near to overwhelming to be offered as less. */
const SAFE_VICTORY = 0.8;

/** Finds encounters of one difficulty, by playing them. */
export class Search {
  private worth: number;
  private readonly low: number;
  private readonly high: number;

  constructor(
    difficulty: Difficulty,
    partyHealth: number,
    private readonly trial: Trial,
  ) {
    [this.low, this.high] = BANDS[difficulty];
    this.worth = WORTH[difficulty] * partyHealth * Math.sqrt(partyHealth / 150);
  }

  async among(ladders: Ladders, onOutlook: (outlook: Outlook) => void): Promise<Rung[]> {
    const found: Rung[] = [];
    for (let tried = 0; tried < SEARCH.ladders && found.length < SEARCH.wanted; tried++) {
      onOutlook(outlookOf(found.length, tried, ladders.left(this.worth)));
      const rung = await this.climb(ladders.next(this.worth));
      if (rung) found.push(rung);
    }
    return found;
  }

  /** Starts at the likeliest rung, and drops those that each trial rules out. */
  private async climb(ladder: Ladder): Promise<Rung | undefined> {
    const distance = ({ worth }: Rung): number => Math.abs(Math.log(worth / this.worth));
    const [rung] = ladder.toSorted((a, b) => distance(a) - distance(b));
    const miss = rung && (await this.missOf(rung));
    if (!rung || miss === undefined) return undefined;
    this.learn(rung, miss);
    return miss === 0 ? rung : this.climb(stillOpen(ladder, rung, miss));
  }

  /** A candidate is dropped as soon as it is a standard error outside the band. */
  private async missOf(rung: Rung, [runs = 0, ...later] = LOOKS): Promise<number | undefined> {
    const hardship = await this.trial(rung, runs);
    const miss = hardship && this.miss(severityOf(hardship));
    const isSettled = miss === undefined || Math.abs(miss) * Math.sqrt(runs) > 1;
    return isSettled || later.length === 0 ? miss : this.missOf(rung, later);
  }

  /** How far over the band it is, or under, in standard deviations of one run. */
  private miss(severity: number): number {
    const nearest = Math.min(this.high, Math.max(this.low, severity));
    const chance = Math.min(nearest, LEAST_VICTORY);
    return (severity - nearest) / Math.sqrt(chance * (1 - chance));
  }

  /** Moves the guess towards what this party has shown that it can take. */
  private learn({ worth }: Rung, miss: number): void {
    const implied = worth * Math.exp(-Math.sign(miss) * Math.min(0.7, 0.2 + Math.abs(miss) / 2));
    const isNews = miss === 0 || miss * (this.worth - implied) > 0;
    if (isNews) this.worth *= (implied / this.worth) ** (1 / 3);
  }
}

/** A guess, from how many ladders are left and how often one has served. */
function outlookOf(found: number, tried: number, left: number): Outlook {
  const chance = (found + 1) / (tried + 1);
  const tries = Math.min((SEARCH.wanted - found) / chance, left, SEARCH.ladders - tried);
  return { tries, rows: found + tries * chance };
}

/** A trial that is far off rules out its neighbours too. */
function stillOpen(ladder: Ladder, tried: Rung, miss: number): Ladder {
  const leap = 1 + Math.min(0.25, Math.abs(miss) / 2);
  return ladder.filter(({ worth }) =>
    miss > 0 ? worth * leap < tried.worth : worth > tried.worth * leap,
  );
}

/** The chance of anyone dropping, and past 1 as victory comes into doubt. */
function severityOf({ victory, anyDown }: Hardship): number {
  return victory < SAFE_VICTORY ? 1 + Math.max(0.01, LEAST_VICTORY - victory) : anyDown;
}
