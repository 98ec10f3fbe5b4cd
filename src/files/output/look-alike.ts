import { isMap, isScalar, isSeq, type Pair, parseDocument } from "yaml";
import { nearMiss, normalizeKey } from "../../text/spelling.js";

/**
 * What kind of file a text seems to be. A file with mistakes counts too: it must not be
 * overwritten.
 */
export type FileKind = "save" | "scenario" | "table of fighters" | "bestiary";

/** Only this many characters at the start of a file are examined. */
const HEAD_LENGTH = 20_000;
const MOST_ROWS = 30;
const STATS = /\b(health|helth|hp|hit ?points|damage|dmg|armou?r|ac)\b/i;
const LABELS = ["side", "name", "monster", "creature", "weapon", "count", "attack"];
/** The lab's JSON is one line, with one of these keys. */
const RESULT_KEYS = ["endings", "rows", "files", "method"];

interface TextFile {
  readonly path: string;
  readonly text: string;
}

/** Gives the top-level keys of every known game. It is slow, and seldom needed. */
type KeyFinder = () => Promise<string[]>;

type Verdict = Promise<FileKind | undefined>;

export async function fileKindOf({ path, text }: TextFile, scenarioKeys: KeyFinder): Verdict {
  const head = text.slice(0, HEAD_LENGTH).trimStart();
  if (/^(<|\{\s*"format":\s*"blind-warrior-recording")/.test(head)) return undefined;
  if (/"format":\s*"blind-warrior-save"/.test(head)) return "save";
  if (!/^[[{]/.test(head) && isFighterTable(head)) return "table of fighters";
  return documentLikeness({ path, text: head }, scenarioKeys);
}

async function documentLikeness({ path, text }: TextFile, scenarioKeys: KeyFinder): Verdict {
  const { keys, innerKeys, isList } = outlineOf(text);
  if (keys.length === 0 || isResultDocument(text, keys)) return undefined;
  // The program never writes YAML, so a YAML file is always a user's own work.
  const isKnown =
    /\.ya?ml$/i.test(path) ||
    [...keys, ...innerKeys].some(isStat) ||
    hasAny(keys, await scenarioKeys());
  return isKnown ? (isList ? "bestiary" : "scenario") : undefined;
}

/** A YAML or JSON mapping, or a list's first entry, as far as it can be read. */
function outlineOf(head: string): { keys: string[]; innerKeys: string[]; isList: boolean } {
  const uncommented = head.replace(/^\s*\/\/.*$|\/\*[^]*?\*\//gm, "").replaceAll("\t", "  ");
  const { contents } = parseDocument(uncommented, { uniqueKeys: false });
  const innerKeys = pairsOf(contents).flatMap(({ value }) => keysOf(value));
  return { keys: keysOf(contents), innerKeys, isList: isSeq(contents) };
}

function keysOf(node: unknown): string[] {
  return pairsOf(node).flatMap(({ key }) => (isScalar(key) ? [String(key.value)] : []));
}

function pairsOf(node: unknown): Pair[] {
  const mapping = isSeq(node) ? node.items.find(isMap) : node;
  return isMap(mapping) ? mapping.items.filter(({ value }) => value !== null) : [];
}

function isFighterTable(head: string): boolean {
  const rows = head.split("\n", MOST_ROWS).map(cellsOf);
  if (isResultHeader(rows[0] ?? [])) return false;
  return rows.some((cells) => isHeader(cells) || isHeroRow(cells));
}

function isResultHeader(cells: readonly string[]): boolean {
  const has = (word: string): boolean => cells.some((cell) => cell.split(" ").includes(word));
  return (has("low") && has("high")) || (has("dropped") && has("dealt"));
}

function isResultDocument(text: string, keys: readonly string[]): boolean {
  return /^\{".*\n?$/.test(text) && keys.some((key) => RESULT_KEYS.includes(key));
}

function cellsOf(row: string): string[] {
  return row.split(/[,;\t|]/).map((cell) => cell.replaceAll('"', "").trim().toLowerCase());
}

function isHeader(cells: readonly string[]): boolean {
  const labels = cells.filter((cell) => hasAny([cell], LABELS));
  const stats = cells.filter(isStat);
  return labels.length + stats.length > 1 && (stats.length > 0 || cells.includes("side"));
}

function isHeroRow(cells: readonly string[]): boolean {
  return cells.length > 2 && cells.includes("hero");
}

/**
 * Rejects long text, and paths such as `hero.health`, which are the column titles of lab results.
 */
function isStat(word: string): boolean {
  return word.length < 25 && !/\w\.\w/.test(word) && STATS.test(word.replaceAll("_", " "));
}

function hasAny(words: readonly string[], known: readonly string[]): boolean {
  return words.some((word) => normalizeKey(word).length > 2 && nearMiss(word, known) !== undefined);
}
