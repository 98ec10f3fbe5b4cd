import type { BestiaryFighter, BestiaryFormat } from "../../engine/bestiary-format.js";
import type { DataPath } from "../../engine/format.js";
import { isRecord } from "../../engine/record.js";
import { refuse } from "../../engine/refusal.js";
import { quoted } from "../../text/spelling.js";
import type { ExpansionSite } from "../scenario/context.js";
import type { Bestiary } from "./bestiary.js";
import { InheritingFighter, withoutBookkeeping } from "./inheriting-fighter.js";
import { fromShortForm } from "./names.js";

/** Fills in the fighters of one draft from the bestiary entries that they name. */
export class EntryResolver {
  constructor(
    private readonly format: BestiaryFormat,
    private readonly bestiary: Bestiary,
    private readonly site: ExpansionSite,
  ) {}

  /** Never refuses, because a later `--set` may still correct a wrong name. */
  expand(written: unknown, path: DataPath): unknown {
    const fighter =
      typeof written === "string"
        ? fromShortForm(written, (name) => this.bestiary.has(name))
        : written;
    if (!isRecord(fighter) || typeof fighter.from !== "string") return fighter;
    const inheriting = new InheritingFighter(fighter, this.keyChangedAt(path));
    return inheriting.over(this.inherited(fighter.from, inheriting.ownKeys));
  }

  /** Refuses a fighter whose entry is missing or invalid. */
  complete(fighter: unknown, path: DataPath): unknown {
    if (!isRecord(fighter)) return fighter;
    const place = this.site.sourceMap.of([...path, "from"]);
    if (typeof fighter.from === "string") this.check(fighter.from, fighter, place);
    else if (fighter.from !== undefined) refuse(`${place}: from must be the name of an entry.`);
    return withoutBookkeeping(fighter);
  }

  private inherited(name: string, ownKeys: readonly string[]): BestiaryFighter {
    const fighter = this.bestiary.find(name)?.fighter();
    return fighter ? this.format.lend(fighter, ownKeys) : { name };
  }

  private keyChangedAt(fighter: DataPath): PropertyKey | undefined {
    const changed = this.site.changed.find((path) =>
      fighter.every((step, at) => step === path[at]),
    );
    return changed?.[fighter.length];
  }

  private check(name: string, fighter: Record<string, unknown>, place: string): void {
    const entry = this.bestiary.find(name) ?? refuse(`${place}: ${this.bestiary.whyNot(name)}`);
    const { ownKeys } = new InheritingFighter(fighter);
    const lacking = this.format.lacks(fighter).filter((key) => !ownKeys.includes(key));
    const error = entry.error() ?? entry.gapAmong(lacking);
    if (error) refuse(`${place}: ${quoted(entry.name)} cannot be used. ${error}`);
  }
}
