// `--party` and `--against`, which stand in place of a battle's cast.
import { existsSync } from "node:fs";
import { refuse } from "../engine/refusal.js";
import type { ReadContext } from "../files/scenario/context.js";
import { sourceOfFile } from "../files/scenario/read.js";
import type { SourceEntry, SourceNode } from "../files/scenario/source-node.js";
import { normalizeKey, quoted } from "../text/spelling.js";
import type { ScenarioRequest } from "./scenario-request.js";

/** A comma before "Bat Form" is part of a name, and a plus inside dice is part of a count. */
const SEPARATOR = /\s*(?:[,;&](?!\s*\w+ form\b)(?:\s*and )?| and (?=\d|an? )|(?<!d\d+ ?)\+)\s*/i;
const REST = /^(?:an? )?(short|long)[- ]rest$/i;
const FILE = /\.(ya?ml|json|[ct]sv|md|txt)$/i;
/** What a party's file brings with it. */
const OF_A_PARTY = ["party", "hero", "traits", "spells", "summons", "vars"];

export function isPartyFile(party?: string): party is string {
  return party !== undefined && (FILE.test(party) || (/[/\\]/.test(party) && existsSync(party)));
}

/** `base` is the scenario, if one was named. Otherwise a party's file is, or an empty one. */
export function withLineUp(
  base: SourceNode | undefined,
  request: ScenarioRequest,
  context: ReadContext,
): SourceNode {
  const { party, against = [] } = request;
  const heroes = party === undefined ? [] : partyEntries(party, context, base === undefined);
  const kept = entriesOf(base).filter(
    ({ key }) => party === undefined || !isAmong(["party", "hero"], key),
  );
  const entries = withEncounters(merged(kept, heroes), against);
  checkWhole(entries);
  return { place: base?.place ?? (isPartyFile(party) ? party : "--party and --against"), entries };
}

function partyEntries(
  party: string,
  context: ReadContext,
  isWhole: boolean,
): readonly SourceEntry[] {
  const node = isPartyFile(party) ? sourceOfFile(party, context) : fighters(party, "--party");
  if (!("entries" in node)) return [entry("party", node)];
  return node.entries.filter(({ key }) => isWhole || isAmong(OF_A_PARTY, key));
}

/** Where both have a list of one key, such as `traits`, the two are joined. */
function merged(some: readonly SourceEntry[], others: readonly SourceEntry[]): SourceEntry[] {
  const joined = others.map((other) => {
    const { value } = some.find(({ key }) => key === other.key) ?? {};
    if (!value || !("items" in value) || !("items" in other.value)) return other;
    return { ...other, value: { ...value, items: [...value.items, ...other.value.items] } };
  });
  return [...some.filter(({ key }) => !others.some((other) => other.key === key)), ...joined];
}

function withEncounters(entries: SourceEntry[], against: readonly string[]): SourceEntry[] {
  if (against.length === 0) return entries;
  const items = against.reduce<SourceNode[]>(withNext, []);
  const kept = entries.filter(({ key }) => !isAmong(["enemies", "encounters"], key));
  return [...kept, entry("encounters", { place: "--against", items })];
}

/** A rest is a key of the encounter before it. */
function withNext(encounters: SourceNode[], text: string): SourceNode[] {
  const [place, rest] = [`--against ${quoted(text)}`, REST.exec(text.trim())?.[1]];
  if (rest === undefined)
    return [...encounters, { place, entries: [entry("enemies", fighters(text, "--against"))] }];
  const last = encounters.at(-1) ?? refuse(`${place}: a rest comes after a fight.`);
  return encounters.with(-1, {
    ...last,
    entries: [...entriesOf(last), entry("rest", { place, text: rest })],
  });
}

function fighters(text: string, option: string): SourceNode {
  const place = `${option} ${quoted(text)}`;
  const items = text
    .split(SEPARATOR)
    .filter((one) => one.trim() !== "")
    .map((one) => ({ place, text: one }));
  if (items.some((one) => REST.test(one.text)))
    refuse(`${place}: a rest needs an --against of its own.`);
  return items.length > 0 ? { place, items } : refuse(`${option} names nobody.`);
}

function checkWhole(entries: readonly SourceEntry[]): void {
  const has = (...keys: string[]): boolean => entries.some(({ key }) => isAmong(keys, key));
  if (!has("party", "hero")) refuse('--against needs a party too, as in --party "4 fighter 5".');
  if (!has("enemies", "encounters")) refuse('--party needs foes too, as in --against "2 trolls".');
}

function entry(key: string, value: SourceNode): SourceEntry {
  return { key, place: value.place, value };
}

function entriesOf(node?: SourceNode): readonly SourceEntry[] {
  return node && "entries" in node ? node.entries : [];
}

function isAmong(keys: readonly string[], key: string): boolean {
  return keys.includes(normalizeKey(key));
}
