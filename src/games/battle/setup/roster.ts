import type { Random } from "../../../engine/dice/random.js";
import type { CastEntry } from "../scenario/cast.js";

/** How one kind of fight makes its fighters. A kit is what one of them may be made from. */
export interface Recruiter<Kit, Fighter> {
  readonly kitsOf: (entry: CastEntry) => readonly Kit[];
  readonly enlist: (kit: Kit, id: number) => Fighter;
  /** A plain fight leaves only wounds, and healing those is quicker than making new fighters. */
  readonly isPlain: boolean;
}

interface Role<Kit> {
  readonly entry: CastEntry;
  readonly kits: readonly Kit[];
}

/** Some entries of the cast, who bring fighters to each game. */
export class Roster<Kit, Fighter extends { reset(): void }> {
  private readonly roles: readonly Role<Kit>[];
  private readonly isReusable: boolean;
  private last: readonly Fighter[] | undefined = undefined;

  constructor(
    entries: readonly CastEntry[],
    private readonly recruiter: Recruiter<Kit, Fighter>,
  ) {
    this.roles = entries.map((entry) => ({ entry, kits: recruiter.kitsOf(entry) }));
    this.isReusable = recruiter.isPlain && this.roles.every(isFixed);
  }

  muster(random: Random): readonly Fighter[] {
    if (!this.isReusable) return this.recruit(random);
    this.last ??= this.recruit(random);
    this.last.forEach((fighter) => fighter.reset());
    return this.last;
  }

  private recruit(random: Random): Fighter[] {
    const fighters: Fighter[] = [];
    for (const { entry, kits } of this.roles) {
      const { firstId, count, dice } = entry;
      const end = firstId + (dice ? dice.roll(random) : count);
      for (let id = firstId; id < end; id++)
        fighters.push(this.recruiter.enlist(drawn(kits, random), id));
    }
    return fighters;
  }
}

/** Nothing about it is left to chance. */
function isFixed({ entry, kits }: Role<unknown>): boolean {
  return entry.dice === undefined && kits.length === 1;
}

/** With only one, it draws no random number. */
function drawn<Kit>(kits: readonly Kit[], random: Random): Kit {
  return (kits.length === 1 ? kits[0] : undefined) ?? random.pick(kits);
}
