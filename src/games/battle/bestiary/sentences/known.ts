// A feature that the built-in list knows is used by name, with the block's own figures.
import type { Glossary } from "../../../../engine/bestiary-format.js";
import type { Amount, Figures, TraitSpec } from "../../language/specs.js";
import { targetsIn } from "./aim.js";
import type { Meaning } from "./reading.js";
import { hasTerms, signatureOf } from "./terms.js";
import { AMOUNT, found, TYPE } from "./wording.js";

/** An entry of `data/features.yaml`. */
interface Known {
  /** The game terms that its text may have. One more, and it is some other rule. */
  readonly terms: string;
  /** What its text must say, if it is more than figures. Without that, it is some other rule. */
  readonly needs?: string;
  /** Words that give it away under another name. */
  readonly words?: string;
  /** The figures that its text need not give. */
  readonly unsaid?: Figures;
}

const figure = (source: string) => (text: string) => found(source, text)?.it;

const FIGURES: Readonly<Record<string, (text: string) => Amount | undefined>> = {
  dc: figure(String.raw`dc (?<it>\d+)`),
  dice: figure(String.raw`(?<it>\d+d\d+(?:[+-]\d+)?)`),
  amount: figure(`(?<it>${AMOUNT}) (?:hit points|(?:or more )?damage)`),
  bonus: figure(String.raw`(?:adds |\+)(?<it>\d+)`),
  uses: figure(String.raw`(?<it>\d+) ?(?:/|per |x ?/?) ?day`),
  margin: figure(String.raw`by (?<it>\d+) or more`),
  attack: figure(
    "hits (?:it|a creature|a target) with (?:an?|its) (?<it>[a-z ]+?)(?: attack)? on the same",
  ),
  follow: figure("(?:one|another) (?:attack with its )?(?<it>[a-z]+)(?: attack)? against it"),
  targets: (text) => targetsIn(`each ${text.replace(/starts its turn/, "")}`),
  unless: stoppers,
  rises: (text) => Number(/dies only if/.test(text)),
};

/** `text` is normalized, and begins with any remark beside the name. */
export function readKnown(name: string, text: string, glossary: Glossary): Meaning | undefined {
  const table = Object.entries(glossary.table("features") as Record<string, Known>);
  const meant = table.filter(([key, known]) => key === name || says(text, known.words));
  const [key, known] = meant.find(([, one]) => fits(text, one)) ?? [];
  if (!key) return !hasTerms(text) && glossary.hasNoEffect("traits", name) ? {} : undefined;
  const definition = glossary.definition("traits", key) as TraitSpec | undefined;
  return definition ? useOf(key, definition, text, known?.unsaid) : {};
}

/** Such a trait has one DC and one roll at most. A second belongs to some other rule. */
function useOf(name: string, { given }: TraitSpec, text: string, unsaid = {}): Meaning | undefined {
  const figures = figuresIn(text, Object.keys(given ?? {}), unsaid);
  if (!figures || hasTwo(/dc \d+/g, text) || hasTwo(/\d+d\d+/g, text)) return undefined;
  return { traits: [given ? { name, with: figures } : name] };
}

function fits(text: string, { terms, needs }: Known): boolean {
  const isWhole = needs === undefined || says(text, needs) || !/[a-z]{5}/.test(text);
  return isWhole && signatureOf(text).every((term) => terms.split(" ").includes(term));
}

function says(text: string, words?: string): boolean {
  return words !== undefined && found(words, text) !== undefined;
}

function figuresIn(text: string, keys: readonly string[], unsaid: Figures): Figures | undefined {
  const figures = keys.map((key) => [key, numeric(FIGURES[key]?.(text) ?? unsaid[key])] as const);
  const isWhole = figures.every(([, value]) => value !== undefined);
  return isWhole ? (Object.fromEntries(figures) as Figures) : undefined;
}

function hasTwo(pattern: RegExp, text: string): boolean {
  return new Set(text.match(pattern)).size > 1;
}

function numeric(value?: Amount): Amount | undefined {
  return /^\d+$/.test(String(value)) ? Number(value) : value;
}

/** The types of damage that stop a regeneration. */
function stoppers(text: string): string {
  const types = [...new Set(text.match(new RegExp(`\\b${TYPE}\\b`, "g")))];
  return types.map((type) => `blow is ${type}`).join(" or ") || "0";
}
