import type { Ability, AbilityKey } from "../combat/ability.js";
import type { Feature } from "../combat/combatant.js";
import { oncePerFighter } from "../combat/once-per-fighter.js";
import { normalizeWord } from "../scenario/damage-text.js";
import type { FighterSpec } from "../scenario/scenario.js";

declare module "../scenario/scenario.js" {
  interface FighterSpec {
    readonly reduction?: number;
    readonly resist?: readonly string[];
    readonly immune?: readonly string[];
    readonly vulnerable?: readonly string[];
  }
}

const MOST_WORDS = 100;

export const defences: Ability = {
  keys: {
    fighter: {
      reduction: { about: "Taken from every blow at them", schema: ({ amount }) => amount },
      resist: wordList("Damage types that are halved"),
      immune: wordList("Damage types and statuses that do nothing to them"),
      vulnerable: wordList("Damage types that are doubled"),
    },
  },
  isSolvable: true,
  feature: oncePerFighter((fighter) => new Defences(fighter)),
};

function wordList(about: string): AbilityKey<FighterSpec> {
  return { about, schema: ({ z, name }) => z.array(name).max(MOST_WORDS) };
}

class Defences implements Feature {
  private readonly reduction: number;
  private readonly resisted: ReadonlySet<string | null>;
  private readonly ignored: ReadonlySet<string | null>;
  private readonly doubled: ReadonlySet<string | null>;

  constructor({ reduction = 0, resist = [], immune = [], vulnerable = [] }: FighterSpec) {
    this.reduction = reduction;
    this.resisted = new Set(resist.map(normalizeWord));
    this.ignored = new Set(immune.map(normalizeWord));
    this.doubled = new Set(vulnerable.map(normalizeWord));
  }

  defend(amount: number, type: string | null): number {
    if (this.ignored.has(type)) return 0;
    const left = this.resisted.has(type) ? Math.floor(amount / 2) : amount;
    return this.doubled.has(type) ? 2 * left : left;
  }

  reduce(sum: number): number {
    return Math.max(0, sum - this.reduction);
  }

  isImmuneTo(status: string): boolean {
    return this.ignored.has(status);
  }
}
