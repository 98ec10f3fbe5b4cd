// A caster's figures and spells, from a trait or an action such as Spellcasting.
import type { ActionSpec, PoolSpec } from "../../language/specs.js";
import { type Rewrite, rewritten } from "../spelling.js";
import { termsIn } from "./terms.js";
import type { Worded } from "./worded.js";
import { ABILITY, found, type Groups } from "./wording.js";

export interface Casting {
  readonly ability?: string;
  readonly level?: number;
  readonly dc?: number;
  readonly attack?: number;
  readonly slots: readonly number[];
  readonly spells: readonly ActionSpec[];
  readonly pools?: Readonly<Record<string, PoolSpec>>;
  /** The words that were not understood, by the name under which they are left out. */
  readonly unread: Readonly<Record<string, string>>;
}

type List = readonly [heading: string, names: string];

const HEADING =
  /(?:^|[ :.-]+)(cantrips?(?: level)?(?: \([^)]{0,20}\))?|at will|\d ?(?:\/|per ) ?day(?: each)?|\d(?:st|nd|rd|th)(?:[ -]level)? \(\d slots?\))(?:: ?|(?<=(?:^|[;:] )(?:at will|\d ?\/ ?day(?: each)?)) )/;
const ALONE = /can (?:innately )?cast (?<name>[a-z' ]+?)(?: \(|, requiring| at will|\.)/;
/** All that the words before the lists may speak of. */
const USUAL = "spell cast casts casti dc save bonus hit attac cantr actio".split(" ");
const IDLE: readonly Rewrite[] = [
  [/\*| \((?:see [a-z ]+|any humanoid form|cast before combat|can create [a-z ]+)\)/g, ""],
  [/[a-z ]{1,20} \(included in ac\)/, ""],
];
const BEFOREHAND = /\* ?the [a-z ]+ casts these spells on itself before combat\.?/;

export function listsSpells({ name, text }: Worded): boolean {
  const isAlone = name.includes("spellcasting") && ALONE.test(text);
  return /spell/.test(`${name} ${text}`) && (HEADING.test(text) || isAlone);
}

export function listed({ text, remark }: Worded): Casting {
  const [lead = "", ...rest] = text.replace(BEFOREHAND, "").split(HEADING);
  const pairs = rest.flatMap((part, at): List[] => (at % 2 ? [] : [[part, rest[at + 1] ?? ""]]));
  const lists = rest.length > 0 ? pairs : [loneSpell(lead, remark)];
  const spells = lists.flatMap(([heading, names]) => spellsIn(names, heading));
  const unread = oddLead(lead, rest.length > 0);
  return { ...figuresIn(`${remark} ${lead}`), slots: slotsIn(lists), spells, unread };
}

function loneSpell(lead: string, remark: string): List {
  const limit = remark || (lead.includes("at will") ? "at will" : "1/day");
  return [limit, ALONE.exec(lead)?.groups?.name ?? ""];
}

function oddLead(text: string, hasLists: boolean): Casting["unread"] {
  const lead = hasLists ? text : text.replace(ALONE, "");
  const isUsual = termsIn(lead).every((term) => USUAL.includes(term));
  return isUsual && !/[a-z] at will\b/.test(lead) ? {} : { Spellcasting: lead.slice(0, 2000) };
}

/** An innate spell has `uses`, or else costs no slot. */
function spellsIn(list: string, heading: string): ActionSpec[] {
  const uses = found(String.raw`(?<uses>\d) ?(?:/|per ) ?day`, heading)?.uses;
  const limit = uses ? { uses: Number(uses) } : /slot|cantrip/.test(heading) ? {} : { slot: 0 };
  const names = rewritten(list, IDLE).split(/[,;](?![^(]{0,60}\))/);
  const bare = names.map((name) => name.replace(/^ ?(?:and )?|[. ]+$/g, ""));
  return bare.filter(Boolean).map((name) => ({ name, ...limit }));
}

function slotsIn(lists: readonly List[]): number[] {
  const levels = lists.flatMap<Groups>(
    ([heading]) => found(String.raw`^(?<level>\d)\D+\((?<slots>\d)`, heading) ?? [],
  );
  const length = Math.max(0, ...levels.map(({ level }) => Number(level)));
  return Array.from({ length }, (_, at) =>
    Number(levels.find(({ level }) => Number(level) === at + 1)?.slots ?? 0),
  );
}

export function figuresIn(lead: string): Pick<Casting, "ability" | "level" | "dc" | "attack"> {
  const sources = [
    String.raw`(?<it>\d+)(?:st|nd|rd|th)[ -]level`,
    String.raw`dc (?<it>\d+)`,
    String.raw`\+(?<it>\d+)`,
  ];
  const [level, dc, attack] = sources.map((source) => Number(found(source, lead)?.it) || undefined);
  return { level, dc, attack, ability: found(`\\b(?<it>${ABILITY})\\b`, lead)?.it };
}
