// Tools export one value in many forms. Each comes down to the text of a printed stat block.
import { isRecord } from "../../../../engine/record.js";
import { plainText } from "./markup.js";

export type Data = Record<string, unknown>;

/** The keys under which an export wraps a value, the likeliest first. */
const WRAPPERS = "value average ac cr type index name special".split(" ");
const TEXTS = "desc entries entry content description text items headerentries".split(" ");
const NOTES = ["notes", "note", "from", "condition", "spell"];
const SPELL_LEVELS = "Cantrips 1st 2nd 3rd 4th 5th 6th 7th 8th 9th".split(" ");

export function lowerKeys(data: Data): Data {
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key.toLowerCase(), value]));
}

export function fieldText(value: unknown): string {
  if (Array.isArray(value)) return value.map(fieldText).join("; ");
  if (isRecord(value)) return recordText(lowerKeys(value));
  return typeof value === "string" || typeof value === "number" ? plainText(String(value)) : "";
}

function recordText(data: Data): string {
  const bonus = data.modifier ?? (data.proficiency === undefined ? undefined : data.value);
  if (bonus !== undefined) return joined([data.proficiency ?? data.name, bonus]);
  const types = data.resist ?? data.immune ?? data.vulnerable;
  if (types) return joined([listText(types), data.note]);
  const key = WRAPPERS.find((wrapper) => data[wrapper] !== undefined);
  if (key) return joined([key, ...NOTES].map((one) => data[one]));
  return Object.entries(data).map(joined).join(", ");
}

function joined(values: readonly unknown[]): string {
  return values.map(fieldText).filter(Boolean).join(" ");
}

function listText(list: unknown): string {
  return fieldText(list).replaceAll(";", ",");
}

/** One feature of a list: its name with any limit on its use, and its text. */
export function featureOf(item: Data): { name: string; text: string } {
  const data = lowerKeys(item);
  const text = [...TEXTS.map((key) => longText(data[key])), ...spellLists(data), figuresOf(data)];
  return {
    name: fieldText(data.name) + usageOf(data.usage),
    text: text.filter(Boolean).join("\n"),
  };
}

function longText(value: unknown): string {
  if (Array.isArray(value)) return value.map(longText).join("\n");
  if (!isRecord(value)) return fieldText(value);
  const { name, text } = featureOf(value);
  return name ? `${name.replace(/\.$/, "")}. ${text}` : text;
}

function usageOf(usage: unknown): string {
  if (!isRecord(usage)) return fieldText(usage) && ` (${fieldText(usage)})`;
  if (usage.min_value) return ` (Recharge ${fieldText(usage.min_value)})`;
  return usage.times ? ` (${fieldText(usage.times)}/Day)` : " (Recharges after a Rest)";
}

function spellLists({ will, daily, spells }: Data): string[] {
  const byDay = entriesOf(daily).map(([uses, all]) => `${parseInt(uses)}/day: ${listText(all)}`);
  const byLevel = entriesOf(spells).map(([level, own]) => {
    const { slots = 0, spells: all } = isRecord(own) ? own : {};
    return `${SPELL_LEVELS[Number(level)]} level (${fieldText(slots)} slots): ${listText(all)}`;
  });
  return [...(will ? [`At will: ${listText(will)}`] : []), ...byDay, ...byLevel];
}

function entriesOf(value: unknown): [string, unknown][] {
  return isRecord(value) ? Object.entries(value) : [];
}

/** Where the figures have dice that the text lacks, one was edited, and nobody can say which. */
function otherDice(parts: readonly unknown[], text: string): string {
  const dice = parts.filter(isRecord).map((part) => fieldText(part.damage_dice).replace(/ /g, ""));
  const other = dice.find((one) => !text.replace(/ /g, "").includes(one));
  return other ? `Its figures give ${other} in place of that.` : "";
}

/** An export's own figures are read only where it has no text. */
function figuresOf(data: Data): string {
  if (!Array.isArray(data.damage)) return "";
  if (TEXTS.some((key) => data[key])) return otherDice(data.damage, fieldText(data.desc));
  const parts = data.damage
    .filter(isRecord)
    .map((part) => `${fieldText(part.damage_dice)} ${fieldText(part.damage_type)} damage`);
  return `Attack: +${fieldText(data.attack_bonus)} to hit. Hit: ${parts.join(" plus ")}. ${data.dc ? "DC" : ""}`;
}
