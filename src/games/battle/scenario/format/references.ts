import type { ZodType } from "zod";
import type { DataPath } from "../../../../engine/format.js";
import { nearest, nearMiss, quoted } from "../../../../text/spelling.js";
import { namedCosts } from "../../language/compile-move.js";
import { actionsOf } from "../../language/compile-trait.js";
import { Definitions, isReference, nameOf } from "../../language/definitions.js";
import { ANY_ACTION } from "../../language/effects/deeds.js";
import { partsOfFighter } from "../../language/fighter.js";
import { STATES } from "../../language/figures.js";
import { poolsIn, statesIn } from "../../language/formula.js";
import type { MoveSpec, StepSpec, TraitSpec } from "../../language/specs.js";
import { CONDITIONS, CREATURE_TYPES, DAMAGE_TYPES, normalizeWord } from "../../language/words.js";
import { SLOTS } from "../../melee/price.js";
import { PLAIN_ATTACK } from "../../melee/turn.js";
import { inAction, isTrait, type KeyHolder } from "../holders.js";
import type { FighterSpec, Scenario } from "../scenario.js";
import { flawIf, type Flaw } from "./flaw.js";

type Names = readonly string[];

const TEST_KEYS = ["when", "only", "while", "urgent"];
const TAGS =
  "attack melee ranged weapon spell magical save concentration death str dex con int wis cha".split(
    " ",
  );
const STANDARD = [
  ...TAGS,
  ...Object.keys(STATES),
  ...CONDITIONS,
  ...CREATURE_TYPES,
  ...DAMAGE_TYPES,
  "mere damage",
  ..."held asleep cursed diseased elf dwarf gnome orc human demon devil shapechanger".split(" "),
];

/** Checks that each name in a scenario's rules stands for something. */
export class References {
  private readonly definitions: Definitions;
  private readonly pools: readonly string[];

  /** `traitSchema` checks a definition again, once its figures are filled in. */
  constructor(
    private readonly scenario: Scenario,
    private readonly holders: readonly KeyHolder[],
    private readonly traitSchema: ZodType,
  ) {
    this.definitions = new Definitions(scenario);
    this.pools = poolsOf(holders.map(({ spec }) => spec));
  }

  flaws(): Flaw[] {
    const named = this.holders.flatMap((holder) => this.namesIn(holder));
    if (named.length > 0) return named;
    return this.holders.flatMap(({ level, spec, path }) =>
      level === "fighter" ? this.lacking(spec, path) : [],
    );
  }

  private namesIn(holder: KeyHolder): Flaw[] {
    if (isTrait(holder)) return this.traitFlaws(holder.spec, holder.path, holder.level);
    const { level, spec, path } = holder;
    if (level === "spell") return this.spellFlaws(spec, path);
    if (level === "action") return unknown(costsOf(spec), this.pools, "pool", [...path, "cost"]);
    return level === "step" ? this.stepFlaws(spec, path) : [];
  }

  private traitFlaws(spec: TraitSpec, path: DataPath, level: string): Flaw[] {
    const { traits = [] } = this.scenario;
    const isUse = spec.with !== undefined || (level === "trait" && isReference(spec));
    const missing = isUse ? unknown([nameOf(spec)], traits.map(nameOf), "trait", path) : [];
    const hasFigures = level === "definition" || spec.with !== undefined;
    return missing.length === 0 && hasFigures ? this.figureFlaws(spec, path) : missing;
  }

  private figureFlaws(use: TraitSpec, path: DataPath): Flaw[] {
    const key = normalizeWord(nameOf(use));
    const definition = this.scenario.traits?.find(({ name }) => normalizeWord(name) === key);
    const given = Object.keys(definition?.given ?? {});
    const strays = unknown(Object.keys(use.with ?? {}), given, "given figure", [...path, "with"]);
    return strays.length > 0 || given.length === 0 ? strays : this.filledFlaws(use, path);
  }

  private filledFlaws(use: TraitSpec, path: DataPath): Flaw[] {
    const [issue] = this.traitSchema.safeParse(this.definitions.trait(use)).error?.issues ?? [];
    const message = `with these figures, its ${issue?.path.join(".")} is wrong: ${issue?.message}`;
    return flawIf(issue, path, message);
  }

  /** An entry that is whole by itself needs no definition. */
  private spellFlaws(spec: MoveSpec, path: DataPath): Flaw[] {
    const { spells = [] } = this.scenario;
    return spec.spell === undefined
      ? unknown([nameOf(spec)], spells.map(nameOf), "spell", path)
      : [];
  }

  /** Whom a definition with figures summons is known only where it is used. */
  private stepFlaws({ summon, gain = {} }: StepSpec, path: DataPath): Flaw[] {
    const isOpen = path[0] === "traits" && this.scenario.traits?.[Number(path[1])]?.given;
    const guests = summon && !isOpen ? this.strangers([summon.name], [...path, "summon"]) : [];
    return [...guests, ...unknown(Object.keys(gain), this.pools, "pool", [...path, "gain"])];
  }

  private strangers(names: Names, path: DataPath): Flaw[] {
    if (names.length === 0) return [];
    const known = this.holders.flatMap(({ level, spec }) => (level === "fighter" ? spec.name : []));
    return unknown(names, known, "fighter", path);
  }

  /** What a fighter's own moves cost or use, the fighter must have. */
  private lacking(fighter: FighterSpec, path: DataPath): Flaw[] {
    const parts = partsOfFighter(fighter, this.definitions);
    const moves = parts.flatMap(actionsOf);
    const held = moves.flatMap((move) => inAction(move, []));
    const known = [ANY_ACTION, PLAIN_ATTACK, ...moves.map(nameOf)];
    const actions = unknown(held.flatMap(usesIn), known, "action of theirs", path);
    const pools = poolsOf([...parts, ...moves]);
    const costs = unknown(moves.flatMap(costsOf), pools, "pool of theirs", path);
    return [...costs, ...actions, ...this.strangers(held.flatMap(guestsIn), path)];
  }
}

/** A word that nothing has may be meant for another scenario, so only a near miss is objected to. */
export function slipsInTests(holders: readonly KeyHolder[]): Flaw[] {
  const pools = poolsOf(holders.map(({ spec }) => spec));
  const words = [...new Set([...STANDARD, ...holders.flatMap(wordsOf)])];
  return holders.flatMap(testsIn).flatMap(({ test, path }) => {
    const slips = [...slipsOf(statesIn(test), words), ...slipsOf(poolsIn(test), pools)];
    return slips.map((message) => ({ path, message }));
  });
}

function testsIn({ spec, path }: KeyHolder): { test: string; path: DataPath }[] {
  return Object.entries(spec).flatMap(([key, test]) =>
    TEST_KEYS.includes(key) && typeof test === "string" ? { test, path: [...path, key] } : [],
  );
}

function guestsIn({ level, spec }: KeyHolder): string[] {
  return level === "step" && spec.summon ? [spec.summon.name] : [];
}

function costsOf(move: MoveSpec): string[] {
  return namedCosts(move).map(([pool]) => pool);
}

function unknown(names: Names, known: Names, what: string, path: DataPath): Flaw[] {
  if (names.length === 0) return [];
  const words = new Set(known.map(normalizeWord));
  const hint = (name: string): string =>
    known.length > 0 ? `; the nearest is ${nearest(name, known)}` : "";
  const strays = names.filter((name) => !words.has(normalizeWord(name)));
  return strays.map((name) => ({ path, message: `${quoted(name)} is no ${what}${hint(name)}` }));
}

function slipsOf(words: readonly string[], known: readonly string[]): string[] {
  return words.map(normalizeWord).flatMap((word) => {
    const meant = known.includes(word) ? undefined : nearMiss(word, known);
    return meant === undefined
      ? []
      : `nothing is called ${quoted(word)}; the nearest is ${quoted(meant)}`;
  });
}

/** Those of a status are its bearer's affair. */
function usesIn({ level, spec, path }: KeyHolder): readonly string[] {
  return level === "step" && !path.includes("status") ? (spec.use ?? []) : [];
}

function poolsOf(specs: readonly object[]): string[] {
  const own = specs.flatMap(({ pools = {}, name = "", uses, recharge }: TraitSpec & MoveSpec) => [
    ...Object.keys(pools),
    ...((uses ?? recharge) === undefined ? [] : [name]),
  ]);
  return [...new Set(["reaction", "bonus", ...SLOTS.slice(1), ...own.map(normalizeWord)])];
}

function wordsOf({ level, spec }: KeyHolder): string[] {
  const { name = "", tags = [] }: { name?: string; tags?: readonly string[] } =
    level === "rules" ? {} : spec;
  const types = level === "fighter" ? (spec.type?.match(/[\p{L}-]+/gu) ?? []) : [];
  return [name, ...tags, ...types].map(normalizeWord);
}
