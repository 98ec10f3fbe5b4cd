import type { BestiaryFormat } from "../../engine/bestiary-format.js";
import type { DataPath } from "../../engine/format.js";
import { isRecord } from "../../engine/record.js";
import { unlessRefused } from "../attempt.js";
import type { Expansion, ExpansionSite, ReadContext } from "../scenario/context.js";
import type { Shape } from "../scenario/shape.js";
import { refuseAny } from "../scenario/validate.js";
import { Bestiary } from "./bestiary.js";
import { BuiltInList } from "./built-in.js";
import { EntryResolver } from "./entry-resolver.js";
import type { Entry } from "./entry.js";
import { BestiaryFinder, type GivenBestiary } from "./finder.js";
import { entriesWhere } from "./listing.js";

type Change = (fighter: unknown, path: DataPath) => unknown;

/** Extends the context so that it expands each `from`. */
export function withBestiary(context: ReadContext, given: GivenBestiary): ReadContext {
  const { bestiary, shape } = context;
  return { ...context, expansion: bestiary && new BestiaryExpansion(bestiary, shape, given) };
}

/** Copies entries into the draft early, so that `--set` paths can reach their keys. */
class BestiaryExpansion implements Expansion {
  private readonly finder: BestiaryFinder;

  constructor(
    private readonly format: BestiaryFormat,
    private readonly shape: Shape,
    private readonly given: GivenBestiary,
  ) {
    this.finder = new BestiaryFinder(format, given);
  }

  /** An unreadable file is refused later, by `complete`, because `--set` may still name another. */
  expand(data: unknown, site: ExpansionSite): unknown {
    const bestiary = unlessRefused(
      () => this.finder.bestiaryOf(data, site),
      () => new Bestiary([], []),
    );
    const resolver = new EntryResolver(this.format, bestiary, site);
    return mapFighters(data, this.shape, (fighter, path) => resolver.expand(fighter, path));
  }

  complete(data: unknown, site: ExpansionSite): unknown {
    const resolver = new EntryResolver(this.format, this.finder.bestiaryOf(data, site), site);
    const whole = mapFighters(data, this.shape, (fighter, path) =>
      resolver.complete(fighter, path),
    );
    return isRecord(whole) ? this.selfContained(whole, site) : whole;
  }

  entries(data: unknown, site: ExpansionSite): readonly Entry[] {
    return this.wanted(data, site).filter((entry) => isPlayable(entry, data));
  }

  skipped(data: unknown, site: ExpansionSite): string[] {
    return this.wanted(data, site).flatMap((entry) => (isPlayable(entry, data) ? [] : entry.name));
  }

  private wanted(data: unknown, site: ExpansionSite): readonly Entry[] {
    const bestiary = this.finder.bestiaryOf(data, site);
    return entriesWhere(bestiary.entries(), this.given.where ?? [], this.format);
  }

  private selfContained(scenario: Record<string, unknown>, site: ExpansionSite): object {
    const { glossary = BuiltInList.of(this.format) } = this.finder.bestiaryOf(scenario, site);
    const cast: unknown[] = [];
    mapFighters(scenario, this.shape, (fighter) => cast.push(fighter));
    delete scenario.bestiary;
    delete scenario.vars;
    refuseAny(this.format.borrow(scenario, glossary, cast), scenario, site.sourceMap);
    return scenario;
  }
}

/** An invalid entry is not passed over, so that its row can say what is wrong with it. */
function isPlayable(entry: Entry, scenario: unknown): boolean {
  return !entry.fighter()?.leftOut?.length || (isRecord(scenario) && scenario.partial === true);
}

/** A copy of a scenario's data, changed at each place where the format has the key `from`. */
function mapFighters(scenario: unknown, format: Shape, change: Change): unknown {
  const walk = (data: unknown, shape: Shape, path: DataPath): unknown => {
    if (Array.isArray(data)) return data.map((item, at) => walk(item, shape.item(), [...path, at]));
    if (shape.keys().includes("from")) return change(data, path);
    if (!isRecord(data)) return data;
    const inner = (key: string): unknown => walk(data[key], shape.field(key), [...path, key]);
    return Object.fromEntries(Object.keys(data).map((key) => [key, inner(key)]));
  };
  return walk(scenario, format, []);
}
