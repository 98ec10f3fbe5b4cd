// The spells that a feature casts, looked up in the built-in list.
import type { Glossary } from "../../../../engine/bestiary-format.js";
import type { ActionSpec, MoveSpec } from "../../language/specs.js";
import { bareName } from "../shapes/stat-block.js";
import { limitOf } from "./limits.js";
import { type Casting, figuresIn, listed, listsSpells } from "./spell-list.js";
import type { Worded } from "./worded.js";
import { found } from "./wording.js";

const CASTS =
  /^[a-z' -]{1,40}? casts (?:the )?(?!a |one )(?<names>[a-z', /]{1,80}?)(?: spell)?(?: on itself)?(?: in response to (?:the|that) spell's trigger)?(?:, (?:requiring no [a-z ]+|using [a-z ]+ ability[a-z ]*(?: \(spell save dc \d+\))?))?\.?$/;
const AT_LEVEL = String.raw`^(?<name>.+) \((?:cast at |as an? )?(?:level )?(?<level>\d)(?:st|nd|rd|th)?(?:[ -]level)?(?: version| spell)?\)$`;

export function spellCalled(name: string, glossary: Glossary): ActionSpec | undefined {
  return glossary.definition("spells", name) as ActionSpec | undefined;
}

export function castsSpells(feature: Worded): boolean {
  const { text, section } = feature;
  return CASTS.test(text) ? /actions|bonus|reactions/.test(section) : listsSpells(feature);
}

export function readCasting(feature: Worded, glossary: Glossary): Casting {
  const listing = CASTS.test(feature.text) ? named(feature, glossary) : listed(feature);
  const known = listing.spells.map((one) => onItself(one, glossary) ?? asCast(one, glossary));
  const others = listing.spells.filter((_, at) => !known[at]);
  const unread = { ...unknownAmong(others, glossary), ...listing.unread };
  return { ...listing, spells: known.filter((spell) => spell !== undefined), unread };
}

/** "It casts Counterspell or Shield." The feature's limit is one pool for all its spells. */
function named({ name, title, text, remark, section }: Worded, glossary: Glossary): Casting {
  const [limit, names = ""] = [limitOf(remark), CASTS.exec(text)?.groups?.names];
  const pools = limit && poolsFor(name, limit);
  const keys = { slot: 0, bonus: section === "bonus" || undefined };
  const spells = names
    .split(/,? or |, /)
    .map((one) => ({ name: one, ...keys, cost: costOf(one, pools, glossary) }));
  return { ...figuresIn(text), slots: [], spells, pools, unread: limit ? {} : { [title]: remark } };
}

function poolsFor(name: string, { uses, per, recharge }: MoveSpec): Casting["pools"] {
  return (uses ?? recharge) ? { [`${name} uses`]: { size: uses ?? 1, per, recharge } } : undefined;
}

function costOf(name: string, pools: Casting["pools"] = {}, glossary: Glossary): MoveSpec["cost"] {
  const { cost = {} } = spellCalled(name, glossary) ?? {};
  const own = typeof cost === "string" ? { [cost]: 1 } : cost;
  const [pool] = Object.keys(pools);
  return pool ? { ...own, [pool]: 1 } : undefined;
}

/** A harmful spell that it can cast only on itself is never cast. */
function onItself(spell: ActionSpec, glossary: Glossary): ActionSpec | undefined {
  const name = found(String.raw`^(?<name>.+) \(self only\)$`, spell.name)?.name;
  const whole = name && spellCalled(name, glossary);
  if (!whole) return undefined;
  const isHelpful = /self|allies/.test(whole.to ?? "");
  return { ...spell, name, ...(isHelpful ? { to: "self" } : { on: "demand" }) };
}

/** A spell that is always cast at a higher level has that level's figures written out. */
function asCast(spell: ActionSpec, glossary: Glossary): ActionSpec | undefined {
  const { name = spell.name, level } = found(AT_LEVEL, spell.name) ?? {};
  const whole = spellCalled(name, glossary);
  if (!whole || !level) return whole && spell;
  const grows = Object.entries(whole).filter(([, value]) => /upcast/.test(JSON.stringify(value)));
  const upcast = String(Math.max(0, Number(level) - (whole.spell ?? 0)));
  const keys = JSON.stringify(Object.fromEntries(grows)).replaceAll("upcast", upcast);
  return { ...spell, name, ...(JSON.parse(keys) as MoveSpec) };
}

function unknownAmong(spells: readonly ActionSpec[], glossary: Glossary): Casting["unread"] {
  const unknown = spells.filter(({ name }) => !glossary.hasNoEffect("spells", bareName(name)));
  return Object.fromEntries(
    unknown.map(({ name }) => [name.slice(0, 60), `${name} is no known spell`]),
  );
}
