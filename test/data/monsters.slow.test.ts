import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { keyOf } from "../../src/files/bestiary/names.js";
import { BUILT_IN, games, scenarioOf } from "./support.js";

const stemsIn = (folder) =>
  readdirSync(new URL(`../../data/${folder}`, import.meta.url)).map((file) => file.slice(0, -5));
const partyOf = (level) => ["fighter", "cleric", "rogue", "wizard"].map((is) => `${is} ${level}`);
const MONSTERS = stemsIn("monsters");

it("there are the SRD's 334 monsters", () => {
  expect(MONSTERS).toHaveLength(334);
});

describe.each(MONSTERS)("the built-in %s", (stem) => {
  it("passes the schema, is named as its file is, and leaves nothing out", () => {
    const monster = BUILT_IN.find(stem).fighter();
    expect(keyOf(monster.name)).toBe(keyOf(stem));
    expect(monster).not.toHaveProperty("leftOut");
  });

  it.each([1, 11])("fights a party of level %i to the end", async (level) => {
    const played = await games({ party: partyOf(level), enemies: [{ from: stem }] }, 2);
    for (const { ending } of played) expect(["victory", "hero-dead"]).toContain(ending);
  });
});

it.each(stemsIn("traits"))("the trait %s is named as its file is, and resolves", async (stem) => {
  const { name } = BUILT_IN.definition("traits", stem);
  expect(keyOf(name)).toBe(keyOf(stem));
  const scenario = await scenarioOf({ party: ["fighter 1"], enemies: [bearerOf(name)] });
  expect(scenario.traits.map((trait) => trait.name)).toContain(name);
});

/** With the attacks and the name that traits name by default. */
function bearerOf(trait) {
  const actions = ["bite", "stomp"].map((name) => ({ name, damage: 1, uses: 1 }));
  return { name: "Ochre jelly", health: 1, traits: [trait], actions };
}
