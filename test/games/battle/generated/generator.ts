import * as z from "zod";
import { Seed } from "../../../../src/engine/dice/seed.js";
import { EFFECTS } from "../../../../src/games/battle/language/effects.js";
import { FORMAT } from "../../../support/battle.js";

export const SCHEMA = z.toJSONSchema(FORMAT.schema, { io: "input", unrepresentable: "any" });

export const resolved = (schema) =>
  schema.$ref ? SCHEMA.$defs[schema.$ref.split("/").at(-1)] : schema;

/** These need files, and only bring in other keys. */
const NOT_GENERATED = ["bestiary", "from", "given", "with", "spells", "summons"];

/** Beside numbers in place of formulas, these keys give fights whose every event can be foreseen. */
export const SIMPLE_KEYS =
  `name hero party enemies encounters citizens armory rules story count health weapon damage attack
  armor attacks hit initiative target lines leftOut advantage disadvantage saves reduction resist immune
  vulnerable regenerate actions bonus uses per recharge minFoes steps to targets times save dc ability
  half heal below status then turns bleed skip exposed avoid shake firstStrike surprised rest preset
  heroCap enemyCap order citizenEscape criticals partyTarget enemyTarget fallen rounds meet
  noEffect type size cr level hitDice ranged sure patience pace rolls`.split(/\s+/);

const NOT_SIMPLE = ["srd", "dying", "turn", "any turn"];
const TESTS = [
  "round > 1",
  "health < 50%",
  "target is hurt",
  "ally stands",
  "melee",
  "chance 50%",
  "mana left > 0",
  "can act",
];
const FORMULAS = ["1d4", "round", "damage / 2", "2 - 1d4", "max(1, foes)", "target health"];
const WORDS = ["fire", "cold", "dazed", "weak"];
const DICE = ["3", "d6", "2d4+1", "1d8-3", "9-d6", "2..7", "3d4kh2", "3d6dh1", "1d4!"];
const TYPED = ["1d8 fire", "2d4 cold + 1d6 fire", "1d4-2 fire + 3"];
const SHARES = ["100%", "85%", "59%", "39%"];

/** A schema cannot say which texts are valid. Any other is a formula. */
const TEXTS = {
  damage: [...DICE, ...TYPED, ...TYPED],
  heal: DICE,
  bleed: DICE,
  rest: [...DICE, "30%", "none"],
  weapon: ["axe", "club"],
  ability: ["dex", "con"],
  citizenEscape: ["0%", "30%", "100%"],
  ...Object.fromEntries(["when", "only", "while", "urgent"].map((key) => [key, TESTS])),
  ...Object.fromEntries(["extra", "spellDamage"].map((key) => [key, TYPED])),
  ...Object.fromEntries(["type", "size", "cr", "level", "noEffect"].map((key) => [key, ["1"]])),
  ...Object.fromEntries(["absorb", "end", "tags", "traits", "status"].map((key) => [key, WORDS])),
  cost: ["mana", "reaction"],
  use: ["action", "plain attack"],
  hitDice: ["3d8+3"],
  ...Object.fromEntries(
    ["chance", "hit", "below", "heroCap", "enemyCap"].map((key) => [key, SHARES]),
  ),
  ...Object.fromEntries(["resist", "immune", "vulnerable"].map((key) => [key, WORDS])),
  ...Object.fromEntries(["leftOut", "lines", "story"].map((key) => [key, ["Some words."]])),
};

/** Any other number is small. */
const RANGES = {
  health: [4, 30],
  armor: [5, 16],
  dc: [6, 18],
  rounds: [1, 80],
  recharge: [1, 6],
  initiative: [-9, 9],
};

/** The chance of an optional key, where it must be high for a scenario to have a fight. */
const CHANCES = {
  damage: 0.85,
  hero: 0.8,
  enemies: 0.7,
  encounters: 0.5,
  rules: 1,
  actions: 0.5,
  armor: 0.6,
  on: 0.5,
  status: 0.3,
  traits: 0.3,
};

/** The keys that a big object has on average, and how deep the optional ones go. */
const MOST = { keys: 6, depth: 9 };

const kindsOf = ({ type }) => Array.isArray(type) && type.map((one) => ({ type: one }));

/** Writes a value for any part of the schema. Its keys need not work together. */
class Writer {
  names = 0;

  /** With `keys`, it writes only those, and no formula. */
  constructor(random, keys) {
    this.random = random;
    this.keys = keys;
  }

  value(schema, path) {
    if (schema.$ref) return this.value(resolved(schema), path);
    if (schema.allOf) return this.value(schema.allOf[0], path);
    const kinds = schema.anyOf ?? (schema.properties ? undefined : kindsOf(schema));
    if (kinds) return this.value(this.random.pick(kinds.filter((kind) => this.allows(kind))), path);
    if ("const" in schema) return schema.const;
    if (schema.enum) return this.random.pick(schema.enum.filter((word) => this.allows(word)));
    return this[[schema.type].flat()[0]](schema, path);
  }

  allows(choice) {
    const isText = choice.type === "string" && !("const" in choice);
    return !this.keys || !(isText || NOT_SIMPLE.includes(choice));
  }

  object({ properties, required = [], additionalProperties }, path) {
    const word = { saves: "dex", reduction: "fire" }[path.at(-1)] ?? "mana";
    if (!properties) return { [word]: this.value(additionalProperties, path) };
    const known = Object.keys(properties).filter(
      (key) => !NOT_GENERATED.includes(key) && (this.keys?.includes(key) ?? true),
    );
    if (this.keys && path.includes("status")) remove(known, [known.indexOf("actions")]);
    const usual = Math.min(0.3, MOST.keys / known.length);
    const isWanted = (key) => path.length < MOST.depth && this.random.chance(CHANCES[key] ?? usual);
    const keys = known.filter((key) => required.includes(key) || isWanted(key));
    const object = Object.fromEntries(
      keys.map((key) => [key, this.value(properties[key], [...path, key])]),
    );
    const moments = keys.map((key) => EFFECTS[key]?.moments).find(Boolean);
    if (moments && properties.on) object.on = this.random.pick(moments);
    return object;
  }

  array({ items }, path) {
    return Array.from({ length: this.random.roll(2) }, () => this.value(items, path));
  }

  boolean() {
    return this.random.chance(0.7);
  }

  integer({ minimum = -Infinity, maximum = Infinity }, path) {
    const [low, high] = RANGES[path.at(-1)] ?? [-2, 3];
    const [from, to] = [Math.max(low, minimum), Math.min(Math.max(high, minimum), maximum)];
    return from + this.random.below(to - from + 1);
  }

  number(schema, path) {
    return this.integer(schema, path);
  }

  string(_schema, path) {
    if (path.at(-2) === "summon") return "Imp";
    if (path.at(-1) === "name")
      return path.at(-2) === "status" ? this.random.pick(WORDS) : `N${++this.names}`;
    const isProse = path.includes("lines") || path.includes("story");
    const key = isProse ? "story" : path.findLast((key) => typeof key === "string");
    return this.random.pick(TEXTS[key] ?? FORMULAS);
  }
}

/** Takes out the value at the path, or else the nearest one above it that is there. */
export function remove(data, path) {
  const parent = path.slice(0, -1).reduce((value, key) => value?.[key], data);
  if (parent?.[path.at(-1)] === undefined)
    return path.length > 1 && remove(data, path.slice(0, -1));
  return Array.isArray(parent) ? parent.splice(path.at(-1), 1) : delete parent[path.at(-1)];
}

/** Takes out whatever the format refuses, until it gives a scenario or there is none left. */
export function mended(written) {
  for (;;) {
    const { data, error } = FORMAT.schema.safeParse(written);
    if (!error) return data;
    if (!remove(written, error.issues[0].path)) return undefined;
  }
}

/** Gives the rules what they name, and keeps fights short, since rules may set each other off. */
function provide(written) {
  const groups = [written, ...(written.encounters ?? [])].flatMap(({ enemies = [] }) => enemies);
  for (const fighter of [written.hero ?? {}, ...(written.party ?? []), ...groups])
    fighter.pools ??= { mana: 3 };
  written.summons = [{ name: "Imp", health: 3, damage: "1" }];
  written.rules.rounds = 6;
}

/** Playable scenarios, each as `written` and as the finished `scenario`. */
export function generate(count, seed, keys?) {
  const random = new Seed(seed).dice(0);
  const found = [];
  for (let tries = 0; found.length < count; tries++) {
    if (tries > 10 * count) throw new Error("The format refuses nearly all that is generated.");
    const written = new Writer(random, keys).value(SCHEMA, []);
    if (!keys) provide(written);
    const scenario = mended(written);
    if (scenario && (written.enemies ?? written.encounters)) found.push({ written, scenario });
  }
  return found;
}
