import type { BestiaryFighter } from "../../engine/bestiary-format.js";
import { isRecord } from "../../engine/record.js";
import { normalizeName } from "../../text/words.js";
import { FIRST_NAME } from "../scenario/paths/cursor.js";

// Paths skip a key that starts with $.
/** Lists the keys that the scenario itself gives a fighter. */
const OWN = "$own";
/** On an inherited item of a list, such as an action: its entry and its name there. */
const LOAN = "$loan";

type Keys = Record<string, unknown>;

/** A fighter that inherits from an entry with `from`. It tracks which keys it sets itself. */
export class InheritingFighter {
  readonly ownKeys: readonly string[];

  /** `changed` is the key that `--set` changed last. It becomes one of the fighter's own. */
  constructor(
    private readonly keys: Keys,
    changed?: PropertyKey,
  ) {
    const before = Array.isArray(keys[OWN]) ? keys[OWN].map(String) : Object.keys(keys);
    this.ownKeys = typeof changed === "string" ? [...new Set([...before, changed])] : before;
  }

  /** Puts the fighter's own keys over the entry's. An own key that is empty removes the value. */
  over(entry: BestiaryFighter): Keys {
    const lent = new Map(Object.entries(entry).map(([key, value]) => [key, marked(value, entry)]));
    const own = this.ownKeys.map((key) => [key, merged(this.keys[key], lent.get(key))] as const);
    const name = this.ownKeys.includes("name") ? undefined : (this.keys[FIRST_NAME] ?? entry.name);
    return { ...Object.fromEntries([...lent, ...own]), [OWN]: this.ownKeys, [FIRST_NAME]: name };
  }
}

export function withoutBookkeeping(fighter: Keys): Keys {
  const kept = Object.entries(fighter).filter(([key]) => ![OWN, FIRST_NAME, "from"].includes(key));
  return Object.fromEntries(
    kept.map(([key, value]) => [key, isNamedList(value) ? value.map(unmarked) : value]),
  );
}

function marked(value: unknown, { name }: BestiaryFighter): unknown {
  return isNamedList(value)
    ? value.map((item) => ({ ...item, [LOAN]: `${name}\n${nameOf(item)}` }))
    : value;
}

function unmarked(item: Keys): Keys {
  return Object.fromEntries(Object.entries(item).filter(([key]) => key !== LOAN));
}

/** In a list of named items, one's own come first, and replace only those of the same name. */
function merged(own: unknown, inherited: unknown): unknown {
  if (!isNamedList(own)) return own;
  const lent = isNamedList(inherited) ? inherited : [];
  const kept = own.filter((item) => !item[LOAN] || lent.some((one) => one[LOAN] === item[LOAN]));
  const taken = kept.flatMap((item) => [item[LOAN], nameOf(item)]);
  return [
    ...kept,
    ...lent.filter((one) => !taken.includes(one[LOAN]) && !taken.includes(nameOf(one))),
  ];
}

function nameOf({ name }: Keys): string {
  return normalizeName(String(name));
}

function isNamedList(value: unknown): value is Keys[] {
  return Array.isArray(value) && value.length > 0 && value.every(isRecord);
}
