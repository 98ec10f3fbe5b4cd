import { describe, expect, it } from "vitest";
import { read, readWithWarnings } from "../../files/scenario/read.js";

describe("a party's file", () => {
  it("is refused by the line of a key that cannot work", async () => {
    const lines = [
      "party:",
      "  - name: Ann",
      "    health: 9",
      "    actions:",
      "      - name: odd",
      "        damage: 1",
      "        heal: 1",
      "enemies: []",
    ];
    await expect(read("odd.yaml", lines.join("\n"))).rejects.toThrow(
      /odd\.yaml, line 7.*cannot share a step with damage/,
    );
  });

  it("is refused by the line of a near miss", async () => {
    const lines = [
      "hero: { health: 9, damage: 3 fire, resist: [fire] }",
      "enemies:",
      "  - { name: Orc, health: 9, damage: 1, immune: [fier] }",
    ];
    await expect(readWithWarnings("slip.yaml", lines.join("\n"))).rejects.toThrow(/line 3.*"fier"/);
  });
});

describe("a path into a party's scenario", () => {
  const file = [
    "party: [{ name: Wizard, health: 9, actions: [{ name: burning hands, damage: 3, uses: 1 }] }]",
    "encounters: [{ name: Lair, enemies: [{ name: rules, health: 9, damage: 1 }, { name: Wolf, health: 9, damage: 1 }] }]",
  ].join("\n");

  it.each([
    ["Wolf.count=2", { encounters: [{ enemies: [{}, { count: 2 }] }] }],
    ["Lair.rest=5", { encounters: [{ rest: "5" }] }],
    ["burning hands.uses=3", { party: [{ actions: [{ uses: 3 }] }] }],
    ["Lair.enemies.#2.health=4", { encounters: [{ enemies: [{}, { health: 4 }] }] }],
    ["rules.rounds=7", { rules: { rounds: 7 } }],
  ])("may be as short as %s", async (set, expected) => {
    expect(await read("lair.yaml", file, { set: [set] })).toMatchObject(expected);
  });
});
