import { isSharedPool, Landing, type Move } from "../melee/creature.js";
import { type MovePlan, PricedMove } from "../melee/move.js";
import type { PoolRule } from "../melee/pool.js";
import { type Cost, Price } from "../melee/price.js";
import { momentOf, placeOf } from "./aim.js";
import type { Language, Site } from "./effects/effect.js";
import { amountOf, constantOf, testOf } from "./formula.js";
import { isChosen, MOMENTS } from "./moments.js";
import type { Amount, MoveSpec, PoolSpec } from "./specs.js";
import { normalizeWord } from "./words.js";

/** Compiles the moves of one creature or status, and gathers the pools that they call for. */
export class MoveCompiler {
  readonly pools: PoolRule[] = [];
  private readonly taken: Set<string>;

  /** `prefix` keeps the counters of a status apart from its bearer's. */
  constructor(
    private readonly language: Language,
    private readonly owner: { hasSlots: boolean; pools: readonly string[]; prefix: string },
  ) {
    this.taken = new Set(["reaction", "bonus", ...owner.pools]);
  }

  compile(spec: MoveSpec, name = spec.name): Move {
    const site = siteOf(spec, this.language);
    const { heal, urgent = heal === undefined ? "0" : "fallen > 0" } = spec;
    const price = new Price(this.costsOf(spec), this.slotOf(spec), testOf(urgent));
    const routine = this.language.routine({ ...spec, when: undefined }, site);
    return new PricedMove(planOf(spec, site, name), price, routine);
  }

  /** A spell with `uses` or a `recharge`, or of a caster with no slots, is innate. */
  private slotOf({ slot, spell = 0, uses, recharge }: MoveSpec): number {
    return slot ?? (this.owner.hasSlots && (uses ?? recharge) === undefined ? spell : 0);
  }

  private costsOf(spec: MoveSpec): Cost[] {
    const named = namedCosts(spec).map(([pool, amount]) => ({
      pool: normalizeWord(pool),
      amount: amountOf(amount),
    }));
    for (const { pool } of named)
      if (isSharedPool(pool)) this.pools.push(poolOf(pool, { size: 1, per: "turn" }));
    return [...named, ...countersOf(spec).map(([pool, cost]) => this.counter(spec, pool, cost))];
  }

  private counter({ name = "" }: MoveSpec, spec: PoolSpec, cost: number): Cost {
    let key = this.owner.prefix + normalizeWord(name);
    while (this.taken.has(key)) key += "'";
    this.taken.add(key);
    const rule = poolOf(name, spec);
    this.pools.push(Object.assign(rule, { key, resets: rule.resets || spec.per === "turn" }));
    return { pool: key, amount: amountOf(cost) };
  }
}

/** Its spec has one shape for all moves, which makes it quick to read. */
function planOf(move: MoveSpec, { tags, action }: Site, usedAs?: string): MovePlan {
  const { name, minFoes, spell, slot, concentration, whileDown, quiet } = move;
  const spec = { name, minFoes, spell, slot, concentration, whileDown, quiet };
  const trial = new Landing(new Set(tags), action, spell ?? 0);
  const key = usedAs && normalizeWord(usedAs);
  return { spec, key, moment: momentOf(move), when: testOf(move.when), trial };
}

export function poolOf(name: string, written: Amount | PoolSpec): PoolRule {
  const spec = typeof written === "object" ? written : { size: written };
  const { size, start, regain } = amountsOf(spec);
  const { per = "game", recharge } = spec;
  const resets = recharge !== undefined || start < size || (per.endsWith("turn") && regain >= size);
  return { key: normalizeWord(name), name, size, start, per, regain, recharge, resets };
}

function amountsOf(spec: PoolSpec): Pick<PoolRule, "size" | "start" | "regain"> {
  const size = Math.max(0, constantOf(spec.size));
  const start = Math.max(0, Math.min(size, constantOf(spec.start ?? size)));
  return { size, start, regain: constantOf(spec.regain ?? size) };
}

export function namedCosts(spec: MoveSpec): [pool: string, amount: Amount][] {
  const { cost = {} } = spec;
  const isBonus = spec.bonus === true || momentOf(spec) === MOMENTS.bonusAction;
  return Object.entries({
    ...(typeof cost === "string" ? { [cost]: 1 } : cost),
    ...(isBonus && { bonus: 1 }),
  });
}

/** `uses`, `recharge` and `cooldown` are each a pool of the move's own. */
function countersOf({ uses, per, recharge, cooldown }: MoveSpec): [PoolSpec, cost: number][] {
  const counters: [PoolSpec, number][] = [];
  const wait = constantOf(cooldown ?? 0) + 1;
  if (uses !== undefined) counters.push([{ size: uses, per }, 1]);
  if (recharge !== undefined) counters.push([{ size: 1, recharge }, 1]);
  if (wait > 1) counters.push([{ size: wait, regain: 1, per: "turn" }, wait]);
  return counters;
}

function siteOf(spec: MoveSpec, language: Language): Site {
  const { name, spell, concentration = false } = spec;
  const given = [...(name === undefined ? [] : [name]), ...(spec.tags ?? [])].map(normalizeWord);
  const tags = spell === undefined ? given : [...given, "spell", "magical"];
  const move = { action: name ?? null, tags, spell, needsConcentration: concentration };
  return { ...placeOf(spec), ...move, language, isTriggered: !isChosen(momentOf(spec)) };
}
