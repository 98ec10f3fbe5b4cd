// What each shape calls the parts of a stat block. A new shape adds its words here.
import { ABILITIES, normalizeWord } from "../../language/words.js";
import { meantBy } from "../spelling.js";
import { type Section, SECTIONS } from "./stat-block.js";

const LABELS: Readonly<Record<string, string>> = {
  name: "monster, creature, monster name",
  meta: "",
  size: "",
  type: "creature type",
  armor: "ac, armor class, armour class, armour",
  health: "hp, hit points, max hp",
  initiative: "init",
  "extra initiative": "initiative modifier",
  stats: "abilities, ability scores",
  saves: "save, saving throws, saving throw, proficiencies",
  resist: "damage resistances, damage resistance, resistances, resistance, resistant to, res",
  immune: `damage immunities, damage immunity, condition immunities, condition immunity, immunities,
    immunity, condition immune, immune to`,
  vulnerable:
    "damage vulnerabilities, damage vulnerability, vulnerabilities, vulnerability, vuln, vulnerable to",
  senses: "",
  cr: "challenge rating, challenge",
  ...Object.fromEntries(ABILITIES.map((ability) => [normalizeWord(ability), ability])),
  ...Object.fromEntries(ABILITIES.map((one) => [`${normalizeWord(one)} save`, `${one} save`])),
  traits: "trait, special abilities, special traits, features, spellcasting, spells",
  actions: "action, attacks",
  bonus: "bonus actions, bonus action",
  reactions: "reaction",
  legendary: `legendary actions, legendary action, legendary desc, legendary description,
    legendary header`,
  lair: "lair actions, lair action, mythic actions, mythic, villain actions",
};

/** Labels of what changes no fight, beyond those that any table may have. */
const IDLE_LABELS = `speed, spd, skills, skill, languages, language, gear, habitat, treasure,
  proficiency bonus, pb, xp, alignment, passive perception, passive, hit dice, armor desc, layout,
  columns, group, spell list, skillsaves, img url, img main, regional effects, player, version`;

const squeezed = (label: string): string => label.toLowerCase().replace(/[^a-z]/g, "");
const labelsIn = (list: string): string[] => list.split(/,\s*/).filter(Boolean);

const FIELDS = new Map(
  Object.entries({ ...LABELS, idle: IDLE_LABELS }).flatMap(([field, others]) =>
    [field, ...labelsIn(others)].map((label) => [squeezed(label), field] as const),
  ),
);

export function fieldOf(label: string): string | undefined {
  return FIELDS.get(squeezed(label));
}

export function sectionOf(label: string): Section | undefined {
  return SECTIONS.find((section) => section === fieldOf(label));
}

/** A line whose label, before a colon or a number, has a slip in it. */
export function respelled(line: string): string {
  const [label = ""] = /^(?:damage|condition) [a-z]+|^[a-z ]{6,24}?(?=:| \d)/i.exec(line) ?? [];
  const meant = meantBy(label.toLowerCase(), Object.values(LABELS).flatMap(labelsIn));
  return meant ? meant + line.slice(label.length) : line;
}

/** Every label of these fields, the longest first, as a pattern. */
export function labelsOf(...fields: string[]): string {
  const all = fields.flatMap((key) => [key, ...labelsIn(LABELS[key] ?? IDLE_LABELS)]);
  return all.sort((a, b) => b.length - a.length).join("|");
}
