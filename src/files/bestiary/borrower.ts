import type { DataPath } from "../../engine/format.js";

/** Lists the keys that the scenario itself gives a fighter. Paths skip a key that starts with $. */
const OWN = "$own";

type FighterKeys = Record<string, unknown>;

/** A fighter of a draft who takes an entry with `from`, and their own keys apart from the entry's. */
export class Borrower {
  readonly ownKeys: readonly string[];

  /** `changed` is the path that was last set. A key set so is the fighter's own from then on. */
  constructor(
    private readonly keys: FighterKeys,
    path: DataPath,
    changed: DataPath,
  ) {
    const before = Array.isArray(keys[OWN]) ? keys[OWN].map(String) : Object.keys(keys);
    const set = path.every((step, at) => step === changed[at]) ? changed[path.length] : undefined;
    this.ownKeys = typeof set === "string" ? [...new Set([...before, set])] : before;
  }

  /** An own key that was emptied takes the entry's away too. */
  over(lent: object): FighterKeys {
    const own = this.ownKeys.map((key) => [key, this.keys[key]] as const);
    return { ...lent, ...Object.fromEntries(own), [OWN]: this.ownKeys };
  }
}

export function withoutBookkeeping(keys: FighterKeys): FighterKeys {
  return Object.fromEntries(Object.entries(keys).filter(([key]) => key !== OWN && key !== "from"));
}
