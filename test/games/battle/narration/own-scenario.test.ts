import { describe, expect, it } from "vitest";
import { Seed } from "../../../../src/engine/dice/seed.js";
import { Phrasebook } from "../../../../src/games/battle/narration/phrasebook.js";
import { FixedCap } from "../../../../src/games/battle/domain/damage-cap.js";
import battle, { battleWith } from "../../../../src/games/battle/rulebook.js";
import { STANDARD_PARTS } from "../../../../src/games/battle/setup/parts.js";
import { LoadedDice, scenarioOf } from "../../../support/battle.js";
import { told } from "./telling.js";

const hero = { name: "Wanda", health: 2000, damage: 5 };
const guard = { name: "Guard", health: 20, damage: 1 };
const duel = { hero, enemies: [guard], rules: { preset: "plain" } };

describe("the story of a designer's scenario", () => {
  it("keeps their own hero out of Ziska's story", () => {
    expect(told(duel).text).not.toMatch(/is blind|breakfast|Ziska|soldier|\b(he|his|him)\b/i);
  });

  it("tells a miss and a critical hit, and the health left after each wound", () => {
    const armed = {
      hero: { ...hero, damage: "1d8+3" },
      enemies: [{ ...guard, health: 19, armor: 10 }],
    };
    const rules = { heroCap: 100, criticals: "double-dice" };
    const [miss, hit, critical] = told({ ...armed, rules }, new LoadedDice(2, 20, 8, 8)).textsOf(
      "blow",
    );
    expect(miss).toMatch(/^Wanda .*Guard[^\d]*$/);
    expect(hit).toMatch(/^Guard .* Wanda takes 1: 1,999 left\.$/);
    expect(critical).toMatch(/^Critical! Wanda .*\. Guard takes 19: 0 left\.$/);
  });

  it("explains each side's cap once, and a variant's by its figure", () => {
    const capped = {
      hero: { ...hero, health: 100, damage: 50 },
      enemies: [{ ...guard, damage: 90 }],
      rules: { preset: "ziska" },
    };
    const notesIn = ({ texts }) => texts.filter((text) => text.startsWith("("));
    expect(notesIn(told(capped))).toEqual([
      "(No blow takes more than 39% of a foe's full health.)",
      "(No blow takes more than 59% of a hero's full health.)",
    ]);
    const variant = battleWith("fixed", { ...STANDARD_PARTS, cap: () => new FixedCap(4) });
    expect(notesIn(told(capped, undefined, variant))[0]).toBe(
      "(No blow takes more than 4 from Guard.)",
    );
  });

  it("takes a story as one text, or as an opening and endings", () => {
    expect(told({ ...duel, story: "{hero} is late." }).textsOf("started")).toEqual([
      "Blind Warrior",
      "Wanda is late.",
    ]);
    const { texts } = told({ ...duel, story: { victory: "Tea.", "hero-dead": "No tea." } });
    expect(texts.filter((text) => /tea/i.test(text))).toEqual(["Tea."]);
  });

  it("tells a fighter's lines at their moments, each once, and then goes on with its own", () => {
    const lines = { arrives: "Halt!", hits: ["{name} prods {foe}."], hurt: "Ow.", dies: "Alas." };
    const wins = { wins: "Next!" };
    const game = told({ ...duel, hero: { ...hero, lines: wins }, enemies: [{ ...guard, lines }] });
    expect(game.text.match(/Halt!|Guard prods Wanda\.|Ow\.|Alas\.|Next!/g)).toEqual([
      "Halt!",
      "Guard prods Wanda.",
      "Ow.",
      "Alas.",
      "Next!",
    ]);
    expect(game.text.match(/Wanda takes 1:/g)).toHaveLength(3);
  });

  it("tells their lines for a miss and an escape", () => {
    const enemies = [{ ...guard, hit: "0%", lines: { misses: "Swish." } }];
    expect(told({ ...duel, enemies }).texts).toContain("Swish.");
    const citizens = [{ name: "Cook", count: 20, health: 20, lines: { escapes: "Bye." } }];
    const rules = { citizenEscape: "100%" };
    expect(told({ ...duel, citizens, rules }).texts).toContain("Bye.");
  });

  it("keeps their text as text", () => {
    const enemies = [{ ...guard, name: "constructor", weapon: "__proto__" }];
    const story = "{hero} has $& and {constructor}.";
    const game = told({
      ...duel,
      name: "toString",
      story,
      hero: { ...hero, name: "{foe}$1" },
      enemies,
    });
    expect(game.texts[1]).toBe("{foe}$1 has $& and {constructor}.");
    expect(game.text).toContain("{foe}$1 beats constructor");
  });

  it("refuses a moment that there is not", () => {
    expect(() => scenarioOf({ ...duel, hero: { ...hero, lines: { die: "x" } } })).toThrow(/dies/);
  });

  it("is solved as if it had no story and no lines", async () => {
    const worded = { ...duel, story: "Once.", hero: { ...hero, lines: { hits: "Ha!" } } };
    const [plain, withWords] = [duel, worded].map((each) =>
      battle.prepare(scenarioOf(each)).solve(),
    );
    expect(await withWords).toEqual(await plain);
  });
});

describe("the phrasebook", () => {
  const book = () => new Phrasebook(new Seed("book").words(0));

  it("uses every phrase before any comes again, and lets an aside run out", () => {
    const [phrases, lists] = [book(), [["a", "b"], ["c"]]];
    expect([1, 2, 3].map(() => phrases.varied(lists, {})).sort()).toEqual(["a", "b", "c"]);
    expect(phrases.fresh(lists, {})).toBeUndefined();
    expect(phrases.varied(lists, {})).toMatch(/^[abc]$/);
  });

  it("remembers no more than 1,000 sentences, however long the game", () => {
    const [phrases, lists] = [book(), [["{name} hits."]]];
    for (let blow = 0; blow < 2500; blow++) phrases.varied(lists, { name: String(blow) });
    expect(phrases.said.size).toBeLessThanOrEqual(1000);
    expect(phrases.unused.size).toBe(1);
  });
});
