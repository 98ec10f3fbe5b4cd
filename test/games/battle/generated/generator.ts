import * as z from "zod";
import { Seed } from "../../../../src/engine/dice/seed.js";
import { FORMAT } from "../../../support/battle.js";

export const SCHEMA = z.toJSONSchema(FORMAT.schema, { io: "input", unrepresentable: "any" });

export const resolved = (schema) =>
  schema.$ref ? SCHEMA.$defs[schema.$ref.split("/").at(-1)] : schema;

/** These need files, and only bring in other keys. */
export const NOT_GENERATED = ["bestiary", "from"];

const WORDS = ["fire", "cold", "dazed", "weak"];
const DICE = ["3", "d6", "2d4+1", "1d8-3", "9-d6", "2..7", "3d4kh2", "3d6dh1", "1d4!"];
const TYPED = ["1d8 fire", "2d4 cold + 1d6 fire", "1d4-2 fire + 3"];
const SHARES = ["100%", "85%", "59%", "39%"];

/** A schema cannot say which texts are valid. A text key that is missing here fails the tests. */
const TEXTS = {
  damage: [...DICE, ...TYPED, ...TYPED],
  heal: DICE,
  bleed: DICE,
  rest: [...DICE, "30%", "none"],
  weapon: ["axe", "club"],
  ability: ["dex", "con"],
  citizenEscape: ["0%", "30%", "100%"],
  ...Object.fromEntries(["hit", "below", "heroCap", "enemyCap"].map((key) => [key, SHARES])),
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
};

/** Writes a value for any part of the schema. Its keys need not work together. */
class Writer {
  names = 0;

  constructor(random, without) {
    this.random = random;
    this.without = [...NOT_GENERATED, ...without];
  }

  value(schema, path) {
    if (schema.$ref) return this.value(resolved(schema), path);
    if (schema.anyOf) return this.value(this.random.pick(schema.anyOf), path);
    if ("const" in schema) return schema.const;
    if (schema.enum) return this.random.pick(schema.enum);
    return this[[schema.type].flat()[0]](schema, path);
  }

  object({ properties, required = [], additionalProperties }, path) {
    if (!properties)
      return { [this.string({}, ["ability"])]: this.value(additionalProperties, path) };
    const isWanted = (key) =>
      !this.without.includes(key) && this.random.chance(CHANCES[key] ?? 0.3);
    const keys = Object.keys(properties).filter((key) => required.includes(key) || isWanted(key));
    return Object.fromEntries(
      keys.map((key) => [key, this.value(properties[key], [...path, key])]),
    );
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
    if (path.at(-1) === "name")
      return path.at(-2) === "status" ? this.random.pick(WORDS) : `N${++this.names}`;
    const samples = TEXTS[path.findLast((key) => key in TEXTS)];
    if (!samples) throw new Error(`The generator has no sample text for ${path.join(".")}.`);
    return this.random.pick(samples);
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

/** Playable scenarios, each as `written` and as the finished `scenario`. */
export function generate(count, seed, without = []) {
  const random = new Seed(seed).dice(0);
  const found = [];
  for (let tries = 0; found.length < count; tries++) {
    if (tries > 10 * count) throw new Error("The format refuses nearly all that is generated.");
    const written = new Writer(random, without).value(SCHEMA, []);
    const scenario = mended(written);
    if (scenario && (written.enemies ?? written.encounters)) found.push({ written, scenario });
  }
  return found;
}
