// From any shape's keys and values to a stat block.
import { groupedBy } from "../../../../engine/grouped-by.js";
import { isRecord } from "../../../../engine/record.js";
import { refuse } from "../../../../engine/refusal.js";
import { grouped } from "../../../../text/words.js";
import { isDescriptive } from "../descriptive.js";
import { fieldOf, sectionOf } from "./labels.js";
import { featuresIn } from "./paragraphs.js";
import type { Feature, Section, StatBlock } from "./stat-block.js";
import { type Data, featureOf, fieldText, lowerKeys } from "./values.js";

/** Longer than any real monster, and short enough that no pattern is slow on it. */
const MOST_CHARACTERS = 100_000;
const MOST_FEATURES = 50;
const OWN_ATTACK = ["damage", "damage_dice", "weapon"];
/** What an export adds for its own searches and credits. */
const INDEXES = /tags|inflict|forced|source|^document|^_|_mod$|_lair$|page/i;
const IS_WORDED = /to hit|attack roll|saving throw|\d+d\d+.* damage/i;

/** Whether its deeds are written in sentences. Our own fighters may share its other keys. */
export function isStatBlock(entry: unknown): entry is Data {
  if (!isRecord(entry) || OWN_ATTACK.some((key) => lowerKeys(entry)[key])) return false;
  const lists = Object.entries(entry).filter(([key]) => sectionOf(key));
  const hasScores = Object.keys(entry).some((key) => /^(?:stats|abilities|dexterity)$/i.test(key));
  return (
    lists.some(([, list]) => isWorded(list)) ||
    Array.isArray(entry.armor_class) ||
    (hasScores && "traits" in entry && typeof entry.traits === "string")
  );
}

function isWorded(list: unknown): boolean {
  if (typeof list === "string")
    return !/^\s*[[{]/.test(list) && IS_WORDED.test(list.slice(0, MOST_CHARACTERS));
  const hasText = (item: Data): boolean =>
    Object.keys(item).some((key) => /^(?:desc|entries|content)/i.test(key));
  return Array.isArray(list) && list.filter(isRecord).some(hasText);
}

export function statBlockOf(entry: Data): StatBlock {
  if (JSON.stringify(entry).length > MOST_CHARACTERS)
    refuse(`passes the limit of ${grouped(MOST_CHARACTERS)} characters for one monster`);
  const filled = Object.entries(entry).filter(
    ([, value]) => fieldText(value).trim() !== "" || Array.isArray(value),
  );
  const features = filled.flatMap(([key, value]) => featuresUnder(key, value));
  if (features.length > MOST_FEATURES) refuse(`passes the limit of ${MOST_FEATURES} features`);
  return { fields: fieldsIn(filled), features };
}

/** Two labels for one field, such as the two kinds of immunity, are joined. */
function fieldsIn(entries: readonly [string, unknown][]): Map<string, string> {
  const labelled = entries.filter(([key]) => !sectionOf(key));
  const fields = [...groupedBy(labelled, ([key]) => fieldOf(key) ?? "")];
  return new Map(fields.map(([field, all]) => [field, fieldText(all.map(([, value]) => value))]));
}

/** An unknown key is read as a trait, and so is left out by name if it has game terms or a figure. */
function featuresUnder(key: string, value: unknown): Feature[] {
  const [section, text] = [sectionOf(key), typeof value === "object" ? "" : fieldText(value)];
  if (!section && (fieldOf(key) !== undefined || isDescriptive(key) || INDEXES.test(key)))
    return [];
  if (/^yes$/i.test(text) || (!section && Number(text)))
    return [{ section: "traits", name: key, text: "" }];
  if (section) return [value].flat().flatMap((item) => featuresOf(item, section));
  return [{ section: "traits", name: key, text: text || JSON.stringify(value) }];
}

/** A feature's text may hold further ones, as a choice of breaths does. */
function featuresOf(item: unknown, section: Section): Feature[] {
  if (!isRecord(item))
    return featuresIn(typeof item === "number" ? `Uses: ${item}` : fieldText(item), section);
  const { name, text } = featureOf(item);
  const [lead = "", ...others] = /one of the following/.test(text) ? text.split("\n") : [text];
  return [
    { section, name: name.replace(/\.$/, ""), text: lead },
    ...featuresIn(others.join("\n"), section),
  ];
}
