import { type Difficulty, type Hardship, LEAST_VICTORY } from "./hardship.js";
import type { Ladder, Ladders, Rung } from "./ladders.js";

/** Plays an encounter that often. It gives nothing once the work has been stopped. */
export type Trial = (rung: Rung, runs: number) => Promise<Hardship | undefined>;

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

export const SEARCH = { wanted: 10, ladders: 40, glance: 40, look: 300 };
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

  async among(ladders: Ladders, onFound: (count: number) => void): Promise<Rung[]> {
    const found: Rung[] = [];
    for (let tried = 0; tried < SEARCH.ladders && found.length < SEARCH.wanted; tried++) {
      const rung = await this.climb(ladders.next(this.worth));
      if (rung) onFound(found.push(rung));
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

  /** A few runs rule out what is far off, and more decide the rest. */
  private async missOf(rung: Rung): Promise<number | undefined> {
    const glance = this.miss(await this.trial(rung, SEARCH.glance));
    if (glance === undefined || Math.abs(glance) > 0.12) return glance;
    return this.miss(await this.trial(rung, SEARCH.look));
  }

  /** How far over the band it is, or under. */
  private miss(hardship?: Hardship): number | undefined {
    if (!hardship) return undefined;
    const severity = severityOf(hardship);
    return Math.max(0, severity - this.high) + Math.min(0, severity - this.low);
  }

  /** Moves the guess towards what this party has shown that it can take. */
  private learn({ worth }: Rung, miss: number): void {
    const implied = worth * Math.exp(-Math.sign(miss) * Math.min(0.7, 0.2 + Math.abs(miss)));
    const isNews = miss === 0 || miss * (this.worth - implied) > 0;
    if (isNews) this.worth *= (implied / this.worth) ** (1 / 3);
  }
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
