import { describe, expect, it } from "vitest";
import { BUILT_IN, games } from "./support.js";

const CLASSES =
  "barbarian bard cleric druid fighter monk paladin ranger rogue sorcerer warlock wizard";
const LEVELS = Array.from({ length: 20 }, (_, at) => at + 1);
const DAY = [
  { enemies: ["3 wolves", "2 zombies"], rest: "short" },
  { enemies: ["troll", "wizard 5"] },
];

describe("the built-in list", () => {
  it.each(CLASSES.split(" "))("plays a %s of each level through a day", async (name) => {
    for (const level of LEVELS) {
      const played = await games({ party: [`2 ${name} ${level}`], encounters: DAY }, 3);
      for (const { ending } of played) expect(["victory", "hero-dead"]).toContain(ending);
    }
  });

  it("lets any caster know any one spell", async () => {
    const spells = BUILT_IN.namesIn("spells").filter(
      (name) => !BUILT_IN.hasNoEffect("spells", name),
    );
    for (const spell of spells) {
      const party = [{ from: "cleric 17", spellcasting: { spells: [spell] } }, "fighter 11"];
      const played = await games({ party, encounters: DAY }, 2);
      for (const { ending } of played) expect(["victory", "hero-dead"], spell).toContain(ending);
    }
  });
});
