// The head of a stat block: health, armour, saves and defences.
import { refuse } from "../../../../engine/refusal.js";
import { quoted } from "../../../../text/spelling.js";
import { ABILITIES, CREATURE_TYPES, normalizeWord, SIZES } from "../../language/words.js";
import type { FighterSpec } from "../../scenario/scenario.js";
import { readDefences } from "./defences.js";
import { hasTerms } from "./terms.js";
import { found, normalized } from "./wording.js";
import { meanOf } from "./worth.js";

const SHORT = ABILITIES.map(normalizeWord);
const DEFENCES = { resist: "Resistances", immune: "Immunities", vulnerable: "Vulnerabilities" };
const PEOPLES = /\b(?:human|dwarf|elf|halfling|gnome|orc|goblin|kobold|tiefling)\b/;
const NEEDED = { armor: "armour class", health: "hit points" };
// `hasTerms` serves for neither: it takes a "spellbook" for a rule, and lets "then 80" pass.
/** Among senses, skills or gear. */
const STRAY_RULE = /regen(?!t)|legendary|resist|immun|to hit|\/day/;
/** After the number of armour or health. */
const FURTHER_RULE =
  /\b(?:str|dex|con|int|wis|cha) [+-]?\d|regen(?!t)|resist|immun|temp|bloodied|phase|then/;
const FRACTIONS: Readonly<Record<string, string>> = { "0.125": "1/8", "0.25": "1/4", "0.5": "1/2" };

export class Figures {
  /** The words that were not understood, by the name of their field. */
  readonly unread: Record<string, string> = {};
  private readonly texts: ReadonlyMap<string, string>;

  /** A rule may have been put on the line of a field that holds none. */
  constructor(private readonly fields: ReadonlyMap<string, string>) {
    this.texts = new Map([...fields].map(([field, written]) => [field, normalized(written)]));
    const lines = ["idle", "senses", "saves", "cr"].map((field) => this.text(field));
    const meta = [this.text("meta")].filter(hasTerms);
    const rules = [...meta, ...lines.filter((line) => STRAY_RULE.test(line))];
    if (rules.length > 0) this.unread["Its heading"] = rules.join(" ").slice(0, 2000);
  }

  keys(): FighterSpec {
    const name = this.fields.get("name")?.trim() ?? refuse("has no name");
    const body = { health: this.health(), armor: this.number("armor"), saves: this.saves() };
    const defences = Object.entries(DEFENCES).map((entry) => this.defence(...entry));
    const rest = { initiative: this.initiative(), ...Object.fromEntries(defences) };
    return { name, system: "srd", ...this.kind(), cr: this.rating(), ...body, ...rest };
  }

  senses(): string[] {
    return ["blindsight", "truesight"].filter((sense) => this.text("senses").includes(sense));
  }

  /** Whether the armour that is played has the spell in it already. */
  wearsMageArmor(): boolean {
    return /^\d+\D*mage armou?r/.test(this.text("armor"));
  }

  modifier(ability: string): number {
    const stats = this.text("stats");
    const listed =
      found(`\\b${ability} (?<it>\\d+)`, stats)?.it ??
      stats.match(/\d+/g)?.[SHORT.indexOf(ability)];
    return Math.floor((parseInt(this.text(ability) || (listed ?? "10")) - 10) / 2);
  }

  private text(field: string): string {
    return this.texts.get(field) ?? "";
  }

  /** Dice alone stand for their mean. */
  private health(): number {
    const written = this.fields.get("health") ?? "";
    const [dice] = /^\d+d\d+(?:[+-]\d+)?/.exec(written.replace(/\s/g, "")) ?? [];
    return dice && !/^\d+ \d/.test(written) ? Math.floor(meanOf(dice)) : this.number("health");
  }

  private number(field: keyof typeof NEEDED): number {
    const written = this.fields.get(field) ?? refuse(`has no ${NEEDED[field]}`);
    const [digits] = /\d{1,3}(?:,\d{3})+|\d+/y.exec(written.trim()) ?? [];
    if (!digits) refuse(`${NEEDED[field]} must be a number, not ${quoted(written)}`);
    if (FURTHER_RULE.test(this.text(field))) this.unread[`Its ${NEEDED[field]}`] = written;
    return Number(digits.replaceAll(",", ""));
  }

  private initiative(): number {
    const given = /^[+-]?\d+/.exec(this.text("initiative"))?.[0];
    return given
      ? Number(given)
      : this.modifier("dex") + (parseInt(this.text("extra initiative")) || 0);
  }

  private kind(): Pick<FighterSpec, "type" | "size"> {
    const words = ["size", "type", "meta"].map((field) => this.text(field)).join(" ");
    const [first = ""] = words.trim().split(/\W/);
    const size = SIZES.find((one) => one === first || one[0] === first);
    const type = CREATURE_TYPES.find((one) => words.includes(one));
    return { type: type ?? (PEOPLES.test(words) ? "humanoid" : undefined), size };
  }

  private rating(): FighterSpec["cr"] {
    const [cr] = /^\d+(?:[./]\d+)?/.exec(this.text("cr")) ?? [];
    return cr && (FRACTIONS[cr] ?? (cr.includes("/") ? cr : Number(cr)));
  }

  private saves(): Record<string, number> {
    return Object.fromEntries(
      SHORT.map((ability) => [ability, this.save(ability) ?? this.modifier(ability)]),
    );
  }

  private save(ability: string): number | undefined {
    const listed = this.text("saves").replace(/skill-\S+ -?\d+/g, "");
    const bonus =
      this.text(`${ability} save`) || found(`\\b${ability}:? ?(?<it>[+-]? ?\\d+)`, listed)?.it;
    if (!bonus && found(`\\b${ability}\\b`, listed)) this.unread["Saving Throws"] = listed;
    return bonus ? Number(bonus.replace(" ", "")) : undefined;
  }

  private defence(key: string, label: string): [key: string, types: string[] | undefined] {
    const { types, unknown } = readDefences(this.text(key));
    if (unknown) this.unread[`${label} (${unknown.slice(0, 60)})`] = unknown;
    return [key, types.length > 0 ? types : undefined];
  }
}
