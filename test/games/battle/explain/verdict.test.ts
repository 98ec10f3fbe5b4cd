import { describe, expect, it } from "vitest";
import { findScenario } from "../../../../src/api/find-scenario.js";
import { inLab } from "../../../../src/api/open-lab.js";
import battle from "../../../../src/games/battle/rulebook.js";
import { explain } from "../../../../src/lab/explain/explain.js";

async function explained(written, runs = 2) {
  const scenario = await findScenario(battle, { scenario: written, warn: () => {} });
  return inLab(battle, { seed: "1", runs, workers: 1 }, (lab) => explain(lab, scenario));
}

const rowsOf = ({ tables }, title) => tables.find((table) => table.title === title).rows;
const trio = (keys) => [{ name: "Ann", count: 3, level: 1, health: 10, ...keys }];

describe("a day", () => {
  it("has a label for each fight, as the party comes to it", async () => {
    // Each foe strikes once and dies. Ann has 10 health: 4 leaves 6, then 6 drops her, then Bo falls.
    const fight = (damage) => ({ enemies: [{ name: `Imp ${damage}`, health: 1, damage }] });
    const party = ["Ann", "Bo"].map((name) => ({ name, health: 10, damage: 1 }));
    const rules = { firstStrike: "enemies", enemyTarget: "first" };
    const found = await explained({ rules, party, encounters: [4, 6, 1, 9].map(fight) });
    const labels = rowsOf(found, "Each fight of the day").map(({ difficulty }) => difficulty);
    expect(labels).toEqual(["easy", "deadly", "easy", "overwhelming"]);
  });
});

describe("the table of actions", () => {
  it("says that a summons is one, and gives it no count of uses", async () => {
    const call = { name: "call", uses: 1, summon: { name: "Imp" } };
    const found = await explained({
      party: trio({ health: 50, damage: 1 }),
      enemies: [{ name: "Witch", health: 9, actions: [call] }],
      summons: [{ name: "Imp", health: 1, damage: 2 }],
    });
    const row = rowsOf(found, "Actions").find(({ damage }) => damage > 0);
    expect(row).toMatchObject({ name: "Witch", action: "the summoned Imp", uses: "" });
  });
});

describe("the verdict", () => {
  it("says what makes a fight easier than the book does", async () => {
    // Three heroes of level 1 are in deadly danger from 300 points. The first blast ends it.
    const { verdict } = await explained({
      party: trio({ actions: [{ name: "blast", damage: 9 }] }),
      enemies: [{ name: "Ogre", cr: 2, health: 9, damage: 1 }],
    });
    expect(verdict.slice(0, 3)).toEqual([
      "Difficulty: easy.",
      "Victory 100%, someone drops 0%, someone dies 0%.",
      "The book says deadly (450 XP, 450 adjusted). It plays easier. The foes last 1.0 rounds, and Ann deals 100% of the party's damage with blast.",
    ]);
  });

  it("says what makes it harder, and does not say it again", async () => {
    const sting = { name: "sting", damage: 10 };
    const { verdict, advice, summary } = await explained({
      party: trio({ damage: 1 }),
      enemies: [{ name: "Wasp", cr: 0, health: 99, actions: [sting] }],
    });
    expect(verdict[0]).toBe("Difficulty: overwhelming.");
    expect(verdict[2]).toMatch(/trivial.* It plays harder\. Wasp deals 100% .* with sting\.$/);
    expect([...summary, ...advice]).toEqual(["Ann drops in 100% of games."]);
  });

  it("shows the fight when the monsters gang up on the weakest", async () => {
    // The rat bites once: the first in line, or else Bo, who cannot take it.
    const { verdict, document } = await explained({
      party: [
        { name: "Ann", health: 50, damage: 2 },
        { name: "Bo", health: 2, damage: 1 },
      ],
      enemies: [{ name: "Rat", health: 4, damage: 5 }],
    });
    expect(document).toMatchObject({ difficulty: "easy", gangUp: { anyDown: 1, victory: 1 } });
    expect(verdict.at(-1)).toMatch(/^If the monsters gang up on one hero, it is deadly/);
  });
});

describe("a day", () => {
  // Each blast kills a wolf before it bites, and there is mana for two. Unarmed, Ann dies.
  const blast = { name: "blast", damage: 9, cost: { mana: 5 } };
  const wolf = (name) => ({
    name,
    enemies: [{ name: `${name} wolf`, cr: 0, health: 9, damage: 4 }],
  });
  const day = {
    party: [{ name: "Ann", level: 5, health: 10, pools: { mana: 10, luck: 1 }, actions: [blast] }],
    encounters: ["Ford", "Wood", "Den"].map(wolf),
  };

  it("has a ledger of what each fight starts with, without the pools never drawn on", async () => {
    expect(rowsOf(await explained(day), "As each fight starts")).toEqual([
      { name: "Ann: health", fight1: "10", fight2: "10", fight3: "10" },
      { name: "Ann: mana", fight1: "10", fight2: "5", fight3: "0" },
    ]);
  });

  it("says where it is lost, and how that fight goes when fresh", async () => {
    const { document, verdict, advice } = await explained(day);
    expect(document.fresh).toMatchObject({ encounter: "Den", victory: 1 });
    expect(verdict[2]).toContain("The day wears the party down: fought fresh, Den is easy.");
    expect(advice.at(-1)).toMatch(/lost at Den\. The party loses 100% .* and 0% when fresh/);
  });
});

describe("the table of actions", () => {
  it("keeps what is never taken, and leaves what is seldom taken to the spreadsheet", async () => {
    const actions = [
      { name: "never", when: "round > 9", damage: 1 },
      { name: "seldom", on: "fight start", when: "chance 2%", temporary: 1 },
    ];
    const enemies = [{ name: "Rat", health: 1, damage: 1 }];
    const party = [{ name: "Ann", health: 9, damage: 1, actions }];
    const { tables } = await explained({ party, enemies }, 400);
    const { rows, minorRows } = tables.at(-1);
    expect([rows, minorRows]).toMatchObject([[{ action: "never" }], [{ action: "seldom" }]]);
  });
});
