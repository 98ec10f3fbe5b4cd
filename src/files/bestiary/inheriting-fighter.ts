import type { DataPath } from "../../engine/format.js";

/** Lists the keys that the scenario itself gives a fighter. Paths skip a key that starts with $. */
const OWN = "$own";

type FighterKeys = Record<string, unknown>;

/**
 * A fighter that inherits from an entry with `from`. It tracks which keys the fighter sets itself.
 */
export class InheritingFighter {
  readonly ownKeys: readonly string[];

  /** `changed` is the path that `--set` changed last. That key becomes one of the fighter's own. */
  constructor(
    private readonly keys: FighterKeys,
    path: DataPath,
    changed: DataPath,
  ) {
    const before = Array.isArray(keys[OWN]) ? keys[OWN].map(String) : Object.keys(keys);
    const set = path.every((step, at) => step === changed[at]) ? changed[path.length] : undefined;
    this.ownKeys = typeof set === "string" ? [...new Set([...before, set])] : before;
  }

  /**
   * Puts the fighter's own keys over the inherited ones. An own key that is empty removes the
   * value.
   */
  over(inherited: object): FighterKeys {
    const own = this.ownKeys.map((key) => [key, this.keys[key]] as const);
    return { ...inherited, ...Object.fromEntries(own), [OWN]: this.ownKeys };
  }
}

export function withoutBookkeeping(keys: FighterKeys): FighterKeys {
  return Object.fromEntries(Object.entries(keys).filter(([key]) => key !== OWN && key !== "from"));
}
