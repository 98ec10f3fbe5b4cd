import { describe, expect, it } from "vitest";
import { foeNames } from "../../../../src/api/find-draft.js";
import { findScenario } from "../../../../src/api/find-scenario.js";
import { compare } from "../../../../src/api/library.js";
import battle from "../../../../src/games/battle/rulebook.js";
import { castTables } from "../../../../src/games/battle/scenario/cast-tables.js";
import { comparisonReport } from "../../../../src/lab/reports/comparison-report.js";

async function lineOf(request) {
  const [row] = castTables(await findScenario(battle, request)).at(-1).rows;
  return row.slice(4).join("; ");
}

const monster = (name) => lineOf({ party: "fighter 1", against: [name] });

describe("a stat line", () => {
  // The figures are those of the SRD's stat blocks.
  it.each([
    ["vampire spawn", /bite \(if grappled[^;]*\+6, 2d6 necrotic[^;]*, 1d6\+3 piercing\);/],
    ["vampire spawn", /grab \(\+6, grappled \(escape DC 13\)\)/],
    ["vampire spawn", /multiattack \(grab or claws, bite or claws\)/],
    ["troll", /heals 10, not after fire or acid/],
    ["ghoul", /DC 10 con, paralyzed \(DC 10 con each turn ends it\)/],
    ["mummy", /DC 12 con or cannot be healed.*if failed by 5, paralyzed/],
    ["adult red dragon", /frightful presence \([^;]*DC 19 wis.*saves str \+8, dex \+6/],
    ["gelatinous cube", /engulf: [^;]*DC 12 dex, 3d6 acid, restrained and 6d6 acid/],
  ])("of the %s has %s", async (name, words) => {
    expect(await monster(name)).toMatch(words);
  });

  it.each([
    ["wraith", /corpse/],
    ["mummy", /hardened|steeled/],
    ["medusa", /unsuspected/],
    ["shadow", /strength left/],
    ["sea hag", /target health/],
  ])("of the %s has no bookkeeping", async (name, words) => {
    expect(await monster(name)).not.toMatch(words);
  });

  it("says what a status or a formula does", async () => {
    const status = { name: "reeling", noReactions: true, until: "bearer turn start" };
    const touch = { name: "touch", damage: 4, status, then: { to: "self", heal: "damage / 2" } };
    const [hero, foe] = [
      { name: "Ann", health: 9, damage: 1 },
      { name: "Wisp", health: 9, actions: [touch] },
    ];
    expect(await lineOf({ scenario: { hero, enemies: [foe] } })).toContain(
      "touch (4, no reactions (until their next turn starts), heals half the damage)",
    );
  });
});

it("calls a boss from a file by its name", async () => {
  const names = await foeNames(battle, { against: ["wolf, 2 examples/boss.txt"] });
  expect(names).toEqual([["examples/boss.txt", "Bell Warden"]]);
});

it("compares parties by their labels, in plain words", async () => {
  // The ogre strikes once, first. Ann drops to it only with 5 health, and that ends the game.
  const party = [{ name: "Ann", health: 10, damage: 1 }];
  const enemies = [{ name: "Ogre", health: 1, damage: 5 }];
  const scenario = { rules: { firstStrike: "enemies" }, party, enemies };
  const found = await compare({ scenario, with: ["Ann.health=5"], runs: 4, workers: 1 });
  const { lead, sections } = comparisonReport(found, "", []);
  const rows = sections.flatMap((section) => section.rows);
  expect(found.difficulty).toEqual({ a: "easy", b: "overwhelming" });
  expect(lead[0].text).toBe("Difficulty: A is easy, and B is overwhelming.");
  expect(rows.map(([name]) => name).slice(2)).toEqual([
    "someone drops",
    "someone dies",
    "foes killed",
    "health left",
    "rounds",
    "heroes dead",
  ]);
});
