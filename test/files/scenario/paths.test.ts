import { describe, expect, it } from "vitest";
import * as z from "zod";
import { readContextOf } from "../../../src/files/scenario/format-of.js";
import { Draft } from "../../../src/files/scenario/draft.js";
import { fromObject } from "../../../src/files/scenario/syntax/from-object.js";

const trick = z.strictObject({ name: z.string(), uses: z.int().min(1).max(9).optional() });
const animal = z.strictObject({
  name: z.string(),
  count: z.int().default(1),
  bite: z.string().meta({ amount: true }).optional(),
  tame: z.boolean().optional(),
  food: z.string().optional(),
  saves: z.union([z.int(), z.record(z.string(), z.int())]).optional(),
  tricks: z.array(trick).optional(),
});
const ZOO = {
  schema: z.strictObject({
    keeper: animal.extend({ name: z.string().default("Ann") }),
    pens: z.array(z.strictObject({ name: z.string(), animals: z.array(animal) })),
    weather: z.enum(["sun", "rain"]).default("sun"),
  }),
  choices: (_, path) => (path.at(-1) === "food" ? ["hay", "fish"] : undefined),
  warnings: ({ keeper }) => (keeper.tame ? [{ path: ["keeper", "tame"], message: "Odd" }] : []),
};

const DATA = {
  keeper: { saves: 2 },
  pens: [
    {
      name: "North",
      animals: [
        { name: "Wolf", bite: "2d4+2 piercing", tricks: [{ name: "long howl", uses: 3 }] },
        { name: "Rat", food: "2 nuts" },
        { name: "Rat" },
      ],
    },
    {
      name: "South",
      animals: [{ name: "Rat" }, { name: "weather" }, { name: "#1" }, { name: "St. Bernard" }],
    },
  ],
};

const draft = (warn, data = DATA) =>
  Draft.ofSource(fromObject(data, "scenario"), readContextOf(ZOO, warn));

describe("a path", () => {
  it.each([
    ["starts at a name that only one thing has", "wolf.count", "pens.#1.animals.#1.count"],
    ["starts at a name at any depth", "long howl.uses", "pens.#1.animals.#1.tricks.#1.uses"],
    ["starts at a name that the format fills in", "Ann.count", "keeper.count"],
    ["starts at a name with a dot", "St. Bernard.count", "pens.#2.animals.#4.count"],
    ["goes on by a name that is unique from there", "South.Rat.count", "pens.#2.animals.#1.count"],
    ["takes a top-level key before a name", "weather", "weather"],
    ["takes #3 for the third entry", "North.animals.#3.count", "pens.#1.animals.#3.count"],
    ["takes a name before a position", "South.animals.#1.count", "pens.#2.animals.#3.count"],
  ])("%s", (_, path, stable) => {
    expect(draft().resolve(path, "here")).toBe(stable);
  });

  it.each([
    [
      "Rat.count",
      'the scenario has 3 entries called "Rat". Say which: North.animals.#2, North.animals.#3 or South.Rat.',
    ],
    ["Wolff.count", 'nothing is called "Wolff"; did you mean Wolf?'],
    ["wether", 'unknown key "wether"; did you mean weather?'],
    ["pens.#3.name", "pens has no entry #3; they are #1 to #2."],
    ["pens.#0.name", "pens has no entry #0; they are #1 to #2."],
    ["Wolf.", 'unknown key ""'],
  ])("is refused as %s", (path, message) => {
    expect(() => draft().checkPath(path, "here")).toThrow(`here: ${message}`);
  });

  it("sets one value and leaves the draft as it was", () => {
    const base = draft();
    const counts = (one) => one.finish().pens[0].animals.map(({ count }) => count);
    expect(counts(base.with("North.animals.#3.count", "5", "here"))).toEqual([1, 1, 5]);
    expect(counts(base)).toEqual([1, 1, 1]);
  });

  it("is refused when a key would take the place of a number", () => {
    expect(() => draft().with("keeper.saves.dex", "4", "here")).toThrow("would drop saves: 2");
  });

  it.each([
    ["weather", ["sun", "rain"]],
    ["Wolf.tame", ["true", "false"]],
    ["Wolf.food", ["hay", "fish"]],
  ])("%s has a list of values", (path, values) => {
    expect(draft().valuesAt(path, "here")).toEqual(values);
  });

  it("to a number has no list of values", () => {
    expect(() => draft().valuesAt("Wolf.count", "here")).toThrow(
      "no list of values for Wolf.count",
    );
  });
});

describe("the numbers of a scenario", () => {
  it("are listed by their shortest paths, with defaults and dice but no names", () => {
    expect([...draft().numbers()].map(([path, value]) => `${path}=${value}`)).toEqual([
      "keeper.count=1",
      "keeper.saves=2",
      "Wolf.count=1",
      "Wolf.bite=2d4+2 piercing",
      "long howl.uses=3",
      "North.animals.#2.count=1",
      "North.animals.#3.count=1",
      "South.Rat.count=1",
      "South.weather.count=1",
      "#1.count=1",
      "St. Bernard.count=1",
    ]);
  });

  it("can each be set by that path", () => {
    for (const path of draft().numbers().keys()) {
      const changed = draft().with(path, "7", "here").numbers();
      expect([...changed.keys()].filter((key) => String(changed.get(key)) === "7")).toEqual([path]);
    }
  });
});

describe("a format's warning", () => {
  it("names its place, and is given once however often the draft is finished", () => {
    const warnings = [];
    const tame = draft((line) => warnings.push(line)).with("Ann.tame", "yes", "--set");
    for (const count of "123") tame.with("Wolf.count", count, "--vary").finish();
    expect(warnings).toEqual(["--set: Odd."]);
  });
});

describe("expect", () => {
  it("is kept apart from the scenario of any game", () => {
    const read = draft(undefined, { ...DATA, expect: { escape: "0..5%" } });
    expect(read.finish()).toEqual(draft().finish());
    expect(read.expectations()).toEqual([{ name: "escape", range: "0..5%", place: "scenario" }]);
  });

  it.each([["often"], [{ escape: [0, 5] }], [{ escape: "" }]])("is refused as %j", (value) => {
    expect(() => draft(undefined, { ...DATA, expect: value })).toThrow("{ victory: 75..85% }");
  });
});
