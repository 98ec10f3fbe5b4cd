import type { BestiaryFighter, BestiaryFormat } from "../../engine/bestiary-format.js";
import type { DataPath } from "../../engine/format.js";
import { isRecord } from "../../engine/record.js";
import { refuse } from "../../engine/refusal.js";
import { quoted } from "../../text/spelling.js";
import type { ExpansionSite } from "../scenario/context.js";
import type { Bestiary } from "./bestiary.js";
import { InheritingFighter, withoutBookkeeping } from "./inheriting-fighter.js";
import { noColumnFor } from "./columns.js";
import type { BestiaryEntry } from "./entry.js";
import { fromShortForm } from "./short-form.js";

const TABLE = /\.([ct]sv|txt)$/i;
const NO_BESTIARY = "but there is no bestiary. Add bestiary: FILE, or --bestiary FILE.";

/** Fills in the fighters of one draft from the bestiary entries that they name. */
export class EntryResolver {
  constructor(
    private readonly format: BestiaryFormat,
    private readonly bestiary: Bestiary | undefined,
    private readonly site: ExpansionSite,
  ) {}

  /** Never refuses, because a later `--set` may still correct a wrong name. */
  expand(written: unknown, path: DataPath): unknown {
    const fighter = typeof written === "string" ? fromShortForm(written, this.bestiary) : written;
    if (!isRecord(fighter) || typeof fighter.from !== "string") return fighter;
    const inheriting = new InheritingFighter(fighter, path, this.site.changed);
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
    const fighter = this.bestiary?.find(name)?.fighter();
    return fighter ? this.format.lend(fighter, ownKeys) : { name };
  }

  private check(name: string, fighter: Record<string, unknown>, place: string): void {
    if (!this.bestiary) return this.checkWithoutBestiary(name, fighter, place);
    const entry = this.bestiary.find(name) ?? refuse(`${place}: ${this.bestiary.whyNot(name)}`);
    this.checkEntry(entry, fighter, place);
  }

  /**
   * With no bestiary, `from` is an error, except in a table, where "From" may be someone's home.
   */
  private checkWithoutBestiary(
    name: string,
    fighter: Record<string, unknown>,
    place: string,
  ): void {
    const isRemark = TABLE.test(this.site.file ?? "") && fighter.health !== undefined;
    if (isRemark) this.site.warn(`${place}: the column "from" is for a bestiary, and is ignored.`);
    else refuse(`${place}: ${quoted(name)} stands for an entry, ${NO_BESTIARY}`);
  }

  private checkEntry(entry: BestiaryEntry, fighter: Record<string, unknown>, place: string): void {
    const error = entry.error();
    if (error) refuse(`${place}: ${quoted(entry.name)} cannot be used. ${error}`);
    const { file, missingKeys } = entry.origin;
    const gaps = missingKeys.filter((key) => fighter[key] === undefined);
    gaps.forEach((key) => this.site.warn(`${file}: ${noColumnFor(key)}`));
  }
}
