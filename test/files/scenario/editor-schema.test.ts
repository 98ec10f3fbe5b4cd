import { Validator } from "@cfworker/json-schema";
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { editorSchema } from "../../../src/files/scenario/editor-schema.js";
import { formatOf } from "../../../src/files/scenario/format-of.js";
import battle from "../../../src/games/battle/rulebook.js";
import { GAMES } from "../../../src/games/registry.js";

const CASES = "test/fixtures/cases";

async function checkerFor(rulebook) {
  const printed = JSON.stringify(editorSchema(await formatOf(rulebook), rulebook.name));
  const validator = new Validator(JSON.parse(printed), "7");
  return (data) => validator.validate(JSON.parse(JSON.stringify(data))).valid;
}

const accepts = await checkerFor(battle);
const HERO = "hero: { health: 30, damage: 7 }\n";

describe("the schema for editors", () => {
  it.each([...GAMES.keys()])("accepts the built-in scenarios of %s", async (game) => {
    const { default: rulebook } = await GAMES.get(game).load();
    const isValid = await checkerFor(rulebook);
    for (const { scenario } of Object.values(rulebook.scenarios)) {
      expect([isValid(scenario), isValid({ ...scenario, stray: 1 })]).toEqual([true, false]);
    }
  });

  it.each(readdirSync(CASES).filter((file) => file.endsWith(".yaml")))("accepts %s", (file) => {
    expect(accepts(parse(readFileSync(`${CASES}/${file}`, "utf8")))).toBe(true);
  });

  it.each([
    "enemies: [{ name: 7, hit_points: 9, ac: 12, dmg: 1d6, resist: fire }]",
    "rules: { heroCap: 50 }",
    "bestiary: a.json\nencounters: [{ enemies: [4 goblin, { from: bugbear, hp: 35 }] }]",
    "expect: { victory: 75..85%, kills: 3 }",
  ])("accepts %s", (text) => {
    expect(accepts(parse(HERO + text))).toBe(true);
  });

  it.each([
    "enemies: [{ name: Orc, helth: 9 }]",
    "enemies: [{ name: Orc, hp: 0 }]",
    "enemies: [{ name: Orc, damage: 1d6 }]",
    "rules: { order: sorted }",
  ])("marks %s", (text) => {
    expect(accepts(parse(HERO + text))).toBe(false);
  });

  it("has none of the reader's own keywords", async () => {
    const printed = JSON.stringify(editorSchema(await formatOf(battle), "battle"));
    expect(printed).not.toMatch(/"(aliases|rewrites|doubt|amount|whenNone)":/);
  });
});
