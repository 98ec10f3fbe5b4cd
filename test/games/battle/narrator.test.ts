import { describe, expect, it } from "vitest";
import { Seed } from "../../../src/engine/dice/seed.js";
import battle from "../../../src/games/battle/rulebook.js";
import { fight, LoadedDice, scenarioOf } from "../../support/battle.js";

function told(written, dice) {
  const narrator = battle.narrator(scenarioOf(written), new Seed("words").words(0));
  const events = [{ type: "started", game: "battle" }, ...fight(written, dice).events];
  return events.flatMap((event) => narrator.narrate(event)).map(({ text }) => text);
}

describe("the battle's narrator", () => {
  const hero = { name: "Wanda", health: 2000, damage: "1d8+3" };
  const guard = { name: "Guard", health: 10, damage: 1, armor: 10 };
  const duel = { hero, enemies: [guard], rules: { heroCap: 100, criticals: "double-dice" } };

  it("tells a miss, a critical hit and a cap, and the health left after each wound", () => {
    const blows = told(duel, new LoadedDice(2, 20, 8, 8)).slice(4, 7);
    expect(blows[0]).toMatch(/^Wanda .*(misses|air)\.$/);
    expect(blows[1]).toMatch(/^Guard .* for 1\. Wanda has 1,999 left\.$/);
    expect(blows[2]).toMatch(/^Critical! Wanda .* for 10 \(capped\)\. Guard has 0 left\.$/);
  });

  it("keeps a designer's own hero out of Ziska's story", () => {
    expect(told(duel).join(" ")).not.toMatch(/blind|breakfast|Ziska/);
  });
});
