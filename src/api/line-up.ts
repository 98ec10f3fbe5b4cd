// `--party` and `--against`, which stand in place of a battle's cast.
import { existsSync } from "node:fs";
import { refuse } from "../engine/refusal.js";
import { fromShortForm } from "../files/bestiary/names.js";
import type { ReadContext } from "../files/scenario/context.js";
import { sourceOfFile } from "../files/scenario/read.js";
import type { SourceEntry, SourceNode } from "../files/scenario/source-node.js";
import { normalizeKey, quoted } from "../text/spelling.js";
import type { ScenarioRequest } from "./scenario-request.js";

/** A comma before "Bat Form" is part of a name, and a plus inside dice is part of a count. */
const SEPARATOR = /\s*(?:[,;&](?!\s*\w+ form\b)(?:\s*and )?| and (?=\d|an? )|(?<!d\d+ ?)\+)\s*/i;
const REST = /^(?:an? )?(short|long)[- ]rest$/i;
const FILE = /\.(ya?ml|json|[ct]sv|md|txt|html?)$/i;
/** What a party's file brings with it. */
const OF_A_PARTY = ["party", "hero", "traits", "spells", "summons", "vars"];

type Entries = readonly SourceEntry[];

export interface Source {
  readonly node: SourceNode;
  readonly file?: string;
}

/** `base` is the scenario, if one was named. Otherwise a party's file is, or an empty one. */
export function withLineUp(request: ScenarioRequest, context: ReadContext, base?: Source): Source {
  const { party, against = [] } = request;
  const own = entriesOf(base?.node);
  const cast = party === undefined ? own : withParty(own, partyEntries(party, context, !base));
  const entries = checked(withEncounters(cast, against));
  const file = base ? base.file : [party].find(isFile);
  return { node: { place: base?.node.place ?? file ?? "--party and --against", entries }, file };
}

/** The files that stand among the foes, each for its one monster. */
export function foeFiles({ against = [] }: ScenarioRequest): string[] {
  const names = against.flatMap((text) => text.split(SEPARATOR)).map((one) => one.trim());
  return [
    ...new Set(names.map((one) => String(fromShortForm(one, existsSync).from)).filter(isFile)),
  ];
}

function isFile(text?: string): text is string {
  return text !== undefined && (FILE.test(text) || (/[/\\]/.test(text) && existsSync(text)));
}

function partyEntries(party: string, context: ReadContext, isWhole: boolean): Entries {
  const node = isFile(party) ? sourceOfFile(party, context) : fighters(party, "--party");
  if (!("entries" in node)) return [entry("party", node)];
  return node.entries.filter(({ key }) => isWhole || isAmong(OF_A_PARTY, key));
}

/** Where both have a list of one key, such as `traits`, the two are joined. */
function withParty(entries: Entries, party: Entries): SourceEntry[] {
  const kept = entries.filter(({ key }) => !isAmong(["party", "hero"], key));
  const joined = party.map((other) => {
    const { value } = kept.find(({ key }) => key === other.key) ?? {};
    if (!value || !("items" in value) || !("items" in other.value)) return other;
    return { ...other, value: { ...value, items: [...value.items, ...other.value.items] } };
  });
  return [...kept.filter(({ key }) => !party.some((other) => other.key === key)), ...joined];
}

function withEncounters(entries: Entries, against: readonly string[]): Entries {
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

function checked(entries: Entries): Entries {
  const has = (...keys: string[]): boolean => entries.some(({ key }) => isAmong(keys, key));
  if (!has("party", "hero")) refuse('--against needs a party too, as in --party "4 fighter 5".');
  if (!has("enemies", "encounters")) refuse('--party needs foes too, as in --against "2 trolls".');
  return entries;
}

function entry(key: string, value: SourceNode): SourceEntry {
  return { key, place: value.place, value };
}

function entriesOf(node?: SourceNode): Entries {
  return node && "entries" in node ? node.entries : [];
}

function isAmong(keys: readonly string[], key: string): boolean {
  return keys.includes(normalizeKey(key));
}
