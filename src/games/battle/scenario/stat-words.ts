// The words of a stat line, for each key of the language.
import { isRecord } from "../../../engine/record.js";
import { nameOf } from "../language/definitions.js";
import type {
  Amount,
  MoveSpec,
  SaveSpec,
  SharedKeys,
  SpellcastingSpec,
  StatusSpec,
  StepSpec,
  TraitSpec,
} from "../language/specs.js";
import { CONDITIONS, SIZES } from "../language/words.js";
import type { FighterSpec } from "./scenario.js";

export type Words = (string | false | undefined | 0)[];
type Wording = Readonly<Record<string, string>>;

export const DEFENCES = {
  resist: "resists",
  immune: "immune to",
  vulnerable: "vulnerable to",
  absorb: "absorbs",
};
export const AMOUNTS = {
  shield: "shield",
  reduction: "reduction",
  regenerate: "regenerate",
  crit: "crit",
};
export const EDGES = { advantage: "advantage", disadvantage: "disadvantage" };
/** What a status does. Its own name may be one that only the data knows. */
const MODIFIERS = {
  ...DEFENCES,
  ...EDGES,
  attack: "attacks gain",
  armor: "armour gains",
  bleed: "each turn loses",
  skip: "loses its turns",
  slowed: "one attack a turn",
  weakened: "deals half damage",
  turncoat: "changes sides",
  exposed: "attacked with advantage",
  guarded: "attacked with disadvantage",
  noReactions: "no reactions",
  noSpells: "no spells",
  noHealing: "cannot be healed",
};
const PERIODS = {
  game: "a day",
  rest: "a rest",
  fight: "a fight",
  turn: "a turn",
  "any turn": "a turn",
};
const MOMENTS: Wording = {
  "other turn end": "after another's turn",
  "dropped someone": "on dropping someone",
  "dropped to 0": "at 0 health",
  "about to hit": "on a hit",
  hit: "on a hit",
  "was hit": "when hit",
  "about to be hit": "when hit",
  "turn start": "as its turn starts",
  "foe turn start": "as a foe's turn starts",
};
const SHARES: Wording = { damage: "the damage", "damage / 2": "half the damage" };
/** An amount that takes no more than a glance to read. */
const DICE = /^[\dd\s+-]+$/;
const STATE = new RegExp(`(?<=target is )(?:${CONDITIONS.join("|")})`, "g");

/** A quiet action is bookkeeping, unless it calls for a roll at the table. */
export function isTold({ quiet, save }: MoveSpec): boolean {
  return !quiet || (save !== undefined && String(save.dc) !== "0");
}

export function momentWords({ on = "", bonus }: MoveSpec): string | undefined {
  return bonus || on === "bonus action" ? "bonus" : MOMENTS[on];
}

export function limitsOf({ uses, per = "game", recharge, cooldown }: MoveSpec): Words {
  const charge = recharge && `recharge ${recharge}${recharge < 6 ? "-6" : ""}`;
  const count = uses !== undefined && `${uses} ${PERIODS[per]}`;
  return [count, charge, cooldown && `cooldown ${cooldown}`];
}

export function countWords(count: Amount): Amount {
  return count === "all" || DICE.test(String(count)) ? count : "several";
}

/** Warns of a test that is too long to tell, so that the step is not taken for certain. */
export function provisoOf({ when = "", only = "", slay }: StepSpec): string {
  const margin = /^margin >= (\d+)$/.exec(when)?.[1];
  if (margin) return `if failed by ${margin},`;
  const isUsual = /^(?:not critical)?$| by me\b/.test(when) && !(slay && only);
  return isUsual ? "" : "at times";
}

/** The size and the conditions that a target must have. Other tests are mostly tactics. */
export function victimWords(only = ""): string {
  const size = SIZES[Number(/target size <= (\d)/.exec(only)?.[1]) - 1];
  const states = only.includes("not (") ? undefined : only.match(STATE)?.join(" or ");
  const needs = joined([states, size && `${size} or smaller`], " and ");
  return needs && `if ${needs}`;
}

export function damageWords(damage: string): string {
  if (/^\(+damage\b/.test(damage)) return "passes damage on";
  if (damage.startsWith("(target health")) return "drops them to 0";
  return /\([a-z]{3}/.test(damage) ? "damage that varies" : damage;
}

export function amountWords({ heal, drain, temporary, adjust }: StepSpec): Words {
  const said = (verb: string, amount?: Amount, link = ""): string | false => {
    const figure = SHARES[String(amount)] ?? (DICE.test(String(amount)) && amount);
    return amount !== undefined && (figure ? `${verb} ${link}${figure}` : verb);
  };
  const health = [said("heals", heal), said("lowers full health", drain, "by ")];
  return [...health, said("temporary health", temporary), said("changes the roll", adjust, "by ")];
}

/** What a status does. One whose rules have no short words goes by its name. */
export function afflictions({ name }: StatusSpec, parts: readonly TraitSpec[]): Words {
  const own = parts.filter((part) => [name, undefined].includes(part.name));
  const names = [name, ...own.flatMap(({ traits = [] }) => traits.map(nameOf))];
  const known = [...names.filter((one) => CONDITIONS.includes(one)), ...own.flatMap(ruleWords)];
  return known.length > 0 ? known : [own.some((part) => part.actions ?? part.traits) && name];
}

function ruleWords(part: TraitSpec): string[] {
  const modifiers = keyWords(part, MODIFIERS).filter((words) => !words.includes("("));
  const later = (part.actions ?? []).flatMap(({ damage, summon }) => damage ?? summon?.name ?? []);
  return [...modifiers, ...later.map((what) => `${what} in later turns`)];
}

export function endingWords({ escape, shake, turns, until }: StatusSpec): string {
  const end = until?.replace("bearer", "their next").replace("giver", "its next");
  return joined([
    escape && `escape DC ${escape.dc}`,
    shake && `${saveWords(shake)} each turn ends it`,
    !shake && turns !== undefined && `${turns} ${turns === 1 ? "turn" : "turns"}`,
    end && `until ${end.replace(/turn (start|end)$/, "turn $1s")}`,
  ]);
}

export function saveWords({ dc, ability, half }: SaveSpec): string {
  return joined([`DC ${dc}`, ability, half && "for half"], " ");
}

export function spellWords({ dc, attack, slots = [], spells = [] }: SpellcastingSpec): string {
  const figures = joined([
    dc !== undefined && `DC ${dc}`,
    attack !== undefined && signed(attack),
    slots.length > 0 && `slots ${slots.join("/")}`,
  ]);
  return `${bracketed("spells", figures)}: ${[...new Set(spells.map(nameOf))].join(", ")}`;
}

/** One that starts empty only keeps a count. */
export function poolWords({ pools = {} }: SharedKeys): string {
  const full = Object.entries(pools).filter(([, pool]) => !isRecord(pool) || pool.start !== 0);
  return valueWords(Object.fromEntries(full));
}

/** A player has these on their own sheet. */
export function rollWords({ initiative, saves, level }: FighterSpec): Words {
  if (level !== undefined) return [];
  const bonuses = saves !== undefined && valueWords(saves).replace(/(?<=^| )(?=\d)/g, "+");
  return [initiative && `initiative ${signed(initiative)}`, bonuses && `saves ${bonuses}`];
}

export function keyWords(spec: object, wording: Wording): string[] {
  return Object.entries(wording).flatMap(([key, words]) => {
    const value = (spec as Record<string, unknown>)[key];
    const figure = value ? valueWords(value) : "";
    return figure === "" ? [] : value === true ? words : `${words} ${figure}`;
  });
}

export function valueWords(value: unknown): string {
  if (!isRecord(value)) return [value].flat().join(", ");
  return Object.entries(value)
    .map(([key, inner]) => `${key} ${valueWords(isRecord(inner) ? inner.size : inner)}`)
    .join(", ");
}

export function bracketed(name: string, words: string): string {
  return words ? `${name} (${words})` : name;
}

export function signed(bonus: number): string {
  return bonus < 0 ? String(bonus) : `+${bonus}`;
}

export function joined(words: Readonly<Words>, separator = ", "): string {
  return words.filter(Boolean).join(separator);
}
