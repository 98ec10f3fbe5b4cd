// What a remark beside a feature's name says of its use.
import type { MoveSpec } from "../../language/specs.js";

type Limit = readonly [RegExp, (figure: number) => MoveSpec];

const LIMITS: readonly Limit[] = [
  [
    /^recharges?(?: on)?(?: an?)?:? ?(\d)(?: ?(?:-|or|to|,|\/) ?6|\+)?$/,
    (recharge) => ({ recharge }),
  ],
  [
    /^(\d+) ?(?:\/|per |x ?\/?) ?(?:day|long rest)(?: each|, or \d+\/day in lair)?$/,
    (uses) => ({ uses }),
  ],
  [/^recharges? (?:after|on) a long rest$|^once (?:per|a) day$/, () => ({ uses: 1 })],
  [
    /^recharges? (?:after|on) a (?:short (?:or long )?)?rest$|^(\d+) ?\/ ?(?:short )?rest$/,
    (uses) => ({ uses: uses || 1, per: "rest" }),
  ],
  [/^(\d+) ?\/ ?(?:turn|round)$/, (uses) => ({ uses, per: "turn" })],
  [/^(\d+) ?\/ ?(?:fight|encounter|combat)$/, (uses) => ({ uses, per: "fight" })],
  [
    /^(?:costs? )?(\d) (?:legendary )?actions?$|^costs? (\d)$/,
    (legendary) => ({ cost: { legendary } }),
  ],
  [/^bonus action$/, () => ({ bonus: true })],
  [/^[a-z ]+ form(?: only)?$|^(?:one|two)[- ]handed$|^melee$|^ranged$|^at will$/, () => ({})],
];

export function remarkOf(name: string): string {
  return [...name.toLowerCase().matchAll(/[([]([^()[\]]*)[)\]]/g)]
    .map(([, remark]) => remark)
    .join("; ");
}

/** Undefined for a remark that is not understood. */
export function limitOf(remark: string): MoveSpec | undefined {
  const limits = remark.split(/; ?/).filter(Boolean).map(oneLimit);
  return limits.includes(undefined) ? undefined : (Object.assign({}, ...limits) as MoveSpec);
}

function oneLimit(words: string): MoveSpec | undefined {
  const [pattern, keys] = LIMITS.find(([one]) => one.test(words.trim())) ?? [];
  return keys?.(Number(pattern?.exec(words.trim())?.slice(1).find(Boolean)));
}
