// What a trait or a status may change while it holds. A fighter has the shared ones as keys too.
import type { ZodType } from "zod";
import { MILLION, millionthsOf } from "../../../engine/percentage.js";
import type { Formula, Kind, Modifier } from "../melee/creature.js";
import { type Defence, defencesIn, partsIn } from "./damage-text.js";
import { amountOf } from "./formula.js";
import type { Amount, TraitSpec } from "./specs.js";
import { type Key, numbered, type SchemaKit } from "./table.js";
import { normalizeWord } from "./words.js";

type Measure = Pick<Modifier, "amount" | "kind">;

type DefenceKey = "resist" | "immune" | "vulnerable" | "absorb";

export interface ModifierKind extends Key<TraitSpec> {
  /** Whether a fighter may have it as a key of their own. */
  readonly isShared?: boolean;
  /** What the story says of the bearer, when a trait's modifier changes a roll or a blow. */
  readonly sentence?: string;
  readonly compile: (spec: TraitSpec, key: string) => Measure[];
}

/** A modifier with several aspects is asked for each by one of these. */
export const ASPECTS = {
  chance: aspect("% chance"),
  times: aspect("% times"),
  faces: aspect("% faces"),
  share: aspect("% share"),
};

const KINDS = {
  attack: bonus("attack", "Added to the bearer's attack rolls", "adds {amount} to the attack"),
  armor: bonus("armor", "Added to the bearer's armour, if they have any"),
  baseArmor: bonus("baseArmor", "Stands in place of the bearer's own armour. The highest counts."),
  saves: {
    about: "Added to their saves: one amount, or one for each ability, as `{ dex: 4 }`",
    schema: ({ z, name, formula, modifier }) =>
      z.union([formula(modifier), z.record(name, formula(modifier))]),
    isShared: true,
    sentence: "adds {amount} to the save",
    compile: ({ saves = 0 }) =>
      byWord(saves).map(([ability, amount]) =>
        ability === null ? { amount: amountOf(amount) } : only(aspect(ability), amountOf(amount)),
      ),
  },
  damage: harm("damage", "Added to the bearer's blows. With no type, it joins the first part."),
  spellDamage: harm("spellDamage", "Added to the damage of the bearer's spells"),
  crit: {
    about:
      "`chance` of the blows that land, or a d20 of `from` or more, is critical. It does `times` the damage, or else rolls its dice twice.",
    schema({ z, percentage }) {
      const times = z.number().min(1).max(100);
      return z.strictObject({ chance: percentage, times, from: z.int().min(2).max(20) }).partial();
    },
    problem: ({ crit }) => Object.keys(crit ?? {}).length === 0 && "needs chance, from or times",
    isShared: true,
    compile: ({ crit = {} }) => critAspects(crit),
  },
  reduction: {
    about:
      "Taken off each blow at them: a number, a percentage, or either by type, as `{ fire: 5 }`. With `-3` or `-50%`, they take more.",
    schema: (kit) => kit.z.union([soakSchema(kit), kit.z.record(kit.name, soakSchema(kit))]),
    isShared: true,
    compile: ({ reduction = 0 }) => byWord(reduction).map(([type, amount]) => soak(type, amount)),
  },
  resist: defence(
    "resist",
    "Damage types that are halved. In any defence, `all` is all damage, with a type or none.",
    "resists it",
  ),
  immune: defence("immune", "Damage types and statuses that do nothing to them"),
  vulnerable: defence("vulnerable", "Damage types that are doubled"),
  absorb: defence("absorb", "Damage types that heal them instead"),
  advantage: shared(flag("Their attacks take the better of two d20", "has advantage")),
  disadvantage: shared(flag("Their attacks take the worse of two d20", "has disadvantage")),
  exposed: flag("Attacks at the bearer have advantage", "is an easy target"),
  guarded: flag("Attacks at the bearer have disadvantage", "is a hard target"),
  helpless: flag("Attacks that hit the bearer are critical"),
  saveAdvantage: flag("The bearer's saves have advantage", "saves with advantage"),
  saveDisadvantage: flag("The bearer's saves have disadvantage", "saves with disadvantage"),
  failsSaves: flag("The bearer's saves fail without a roll"),
  evasion: flag("A save for half leaves the bearer nothing, and a failed one half", "evades"),
  magical: flag("The bearer's blows count as magical"),
  weakened: flag("The bearer's blows do half damage"),
  skip: flag("The bearer takes no actions or reactions, and cannot concentrate"),
  slowed: flag("The bearer has no bonus action, and one attack a turn"),
  noReactions: flag("The bearer takes no reactions"),
  noSpells: flag("The bearer casts no spells"),
  noHealing: flag("The bearer regains no health, and gets no temporary health"),
  spares: flag("The bearer aims nothing at the target"),
  untouchable: flag("Nothing that the target aims reaches the bearer"),
  turncoat: flag("The bearer fights for the other side"),
} satisfies Record<string, ModifierKind>;

const BLANK: Record<keyof ModifierKind, undefined> = {
  about: undefined,
  schema: undefined,
  problem: undefined,
  isShared: undefined,
  sentence: undefined,
  compile: undefined,
};

export const MODIFIERS = numbered<Record<keyof typeof KINDS, ModifierKind>>(KINDS, BLANK);

export type Stat = (typeof MODIFIERS)[keyof typeof MODIFIERS];

export function aspect(type: string | null): Kind {
  return { type, qualities: [] };
}

/** The aspect of `reduction` that is a percentage, of one type or of the whole blow. */
export function shareOf({ type }: Kind): Kind {
  return type === null ? ASPECTS.share : aspect(`% ${type}`);
}

function shared(kind: ModifierKind): ModifierKind {
  return { ...kind, isShared: true };
}

function flag(about: string, sentence?: string): ModifierKind {
  const compile: ModifierKind["compile"] = (spec, key) =>
    Reflect.get(spec, key) === true ? [{ amount: () => 1 }] : [];
  return { about, sentence, schema: ({ z }) => z.boolean(), compile };
}

function bonus(
  key: "attack" | "armor" | "baseArmor",
  about: string,
  sentence?: string,
): ModifierKind {
  const compile = (spec: TraitSpec): Measure[] => [{ amount: amountOf(spec[key] ?? 0) }];
  return { about, sentence, schema: ({ formula, modifier }) => formula(modifier), compile };
}

function harm(key: "damage" | "spellDamage", about: string): ModifierKind {
  const schema: Key["schema"] = ({ z, modifier, damage }) => z.union([modifier, damage]);
  const compile = (spec: TraitSpec): Measure[] =>
    partsIn(String(spec[key])).map((kind) => ({ kind, amount: addedDamage(kind.amount) }));
  return { about, sentence: "adds {amount} damage", schema, compile };
}

/** A critical hit rolls an added die twice, and a subtracted one once. */
export function addedDamage(text: string): Formula {
  const plain = amountOf(text);
  const doubled = amountOf(text, true);
  return (scene) => (scene.landing.isDoubled ? doubled(scene) : plain(scene));
}

function defence(key: DefenceKey, about: string, sentence?: string): ModifierKind {
  const check = (word: string): unknown => defencesIn([word]);
  const schema: Key["schema"] = ({ z, text }) => z.array(text(check).min(1).max(200)).max(100);
  const compile = (spec: TraitSpec): Measure[] => [
    { amount: covering(defencesIn(spec[key] ?? [])) },
  ];
  return { about, sentence, schema, isShared: true, compile };
}

function covering(defences: readonly Defence[]): Measure["amount"] {
  const covers = ({ type, unless }: Defence, kind: Kind): boolean =>
    (type === "all" ? !kind.isStatus : type === kind.type) &&
    !unless.some((quality) => kind.qualities.includes(quality));
  return (_, kind) => Number(kind !== undefined && defences.some((each) => covers(each, kind)));
}

function byWord(value: Amount | Readonly<Record<string, Amount>>): [string | null, Amount][] {
  if (typeof value !== "object") return [[null, value]];
  return Object.entries(value).map(([word, amount]) => [normalizeWord(word), amount]);
}

function soakSchema({ z, formula, text }: SchemaKit): ZodType {
  return z.union([
    formula(z.int().min(-1e9).max(1e9)),
    text(signedShare).regex(/%$/).meta({ amount: true }),
  ]);
}

function signedShare(text: string): number {
  return text.startsWith("-") ? -millionthsOf(text.slice(1)) : millionthsOf(text);
}

function soak(type: string | null, amount: Amount): Measure {
  if (!String(amount).endsWith("%")) return only(aspect(type), amountOf(amount));
  return only(shareOf(aspect(type)), amountOf(signedShare(String(amount))));
}

function critAspects({ chance, times = 0, from }: NonNullable<TraitSpec["crit"]>): Measure[] {
  return [
    only(ASPECTS.chance, amountOf(millionthsOf(chance ?? "0%"))),
    only(ASPECTS.times, amountOf(Math.round(times * MILLION))),
    only(ASPECTS.faces, amountOf(from === undefined ? 0 : 21 - from)),
  ];
}

function only({ type }: Kind, amount: Formula): Measure {
  return { amount: (scene, kind) => (kind?.type === type ? amount(scene) : 0) };
}
