import type { BestiaryFormat } from "../../engine/bestiary-format.js";
import { isRecord } from "../../engine/record.js";
import { refusalOf } from "../../engine/refusal.js";
import type { ExpansionSite, ReadContext } from "../scenario/context.js";
import type { Shape } from "../scenario/shape.js";
import { refuseAny } from "../scenario/validate.js";
import { Bestiary } from "./bestiary.js";
import { BuiltInList } from "./built-in.js";
import { mapFighters } from "./fighters.js";
import { BestiaryFinder, type GivenBestiary } from "./finder.js";
import type { Entry } from "./entry.js";
import { entriesWhere } from "./listing.js";
import { EntryResolver } from "./entry-resolver.js";

/** Extends the context so that it expands each `from`. */
export function withBestiary(context: ReadContext, given: GivenBestiary): ReadContext {
  if (!context.bestiary) return context;
  const expansion = new BestiaryExpansion(context.bestiary, context.shape, given);
  const expand = expansion.expand.bind(expansion);
  const complete = expansion.complete.bind(expansion);
  const [entries, skipped] = [expansion.entries.bind(expansion), expansion.skipped.bind(expansion)];
  return { ...context, expand, complete, entries, skipped };
}

/** Copies entries into the draft early, so that `--set` paths can reach their keys. */
class BestiaryExpansion {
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
    const isReadable = refusalOf(() => this.bestiaryOf(data, site)) === undefined;
    const bestiary = isReadable ? this.bestiaryOf(data, site) : new Bestiary([], []);
    const resolver = new EntryResolver(this.format, bestiary, site);
    return mapFighters(data, this.shape, (fighter, path) => resolver.expand(fighter, path));
  }

  complete(data: unknown, site: ExpansionSite): unknown {
    const resolver = new EntryResolver(this.format, this.bestiaryOf(data, site), site);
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
    return entriesWhere(this.bestiaryOf(data, site).entries(), this.given.where ?? [], this.format);
  }

  private selfContained(scenario: Record<string, unknown>, site: ExpansionSite): object {
    const { glossary = BuiltInList.of(this.format) } = this.bestiaryOf(scenario, site);
    const cast: unknown[] = [];
    mapFighters(scenario, this.shape, (fighter) => cast.push(fighter));
    delete scenario.bestiary;
    delete scenario.vars;
    refuseAny(this.format.borrow(scenario, glossary, cast), scenario, site.sourceMap);
    return scenario;
  }

  private bestiaryOf(data: unknown, site: ExpansionSite): Bestiary {
    return this.finder.bestiaryOf(isRecord(data) ? data.bestiary : undefined, site);
  }
}

/** An invalid entry is not passed over, so that its row can say what is wrong with it. */
function isPlayable(entry: Entry, scenario: unknown): boolean {
  return !entry.fighter()?.leftOut?.length || (isRecord(scenario) && scenario.partial === true);
}
