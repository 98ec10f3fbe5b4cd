import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { findScenario } from "../../../src/api/find-scenario.js";
import { simulate, sweep } from "../../../src/api/library.js";
import { where } from "../../../src/games/battle/bestiary/where.js";
import battle from "../../../src/games/battle/rulebook.js";
import { folderWith } from "../../support/command.js";

const read = (request) => findScenario(battle, { warn: () => {}, ...request });
const counts = (side) => side.map(({ name, count = 1 }) => `${count} ${name}`).join(", ");
const LAB = { seed: "1", runs: 2, workers: 1 };

describe("--party and --against", () => {
  it.each([
    ["2 trolls", "2 Troll"],
    ["3x goblin", "3 Goblin"],
    ["goblin x3", "3 Goblin"],
    ["2d4+1 wolves", "2d4+1 Wolf"],
    ["Swarms of Rats", "1 Swarm of Rats"],
    ["2 violet fungi", "2 Violet Fungus"],
    ["3 harpies", "3 Harpy"],
    ["an ogre and 2 orcs", "1 Ogre, 2 Orc"],
    ["mage; 4 bandits + wolf", "1 Mage, 4 Bandit, 1 Wolf"],
    ["Vampire, Bat Form", "1 Vampire, Bat Form"],
  ])("read %j as %s", async (text, expected) => {
    const { encounters } = await read({ party: "fighter 1", against: [text] });
    expect(counts(encounters[0].enemies).replaceAll(" + ", "+")).toBe(expected);
  });

  it.each(["fighter 5", "level 5 fighter", "5th-level Fighter", "Fighter (lvl 5)"])(
    "read %j as a hero of that level",
    async (party) => {
      // 10 at level 1, 6 for each of four more, and 2 a level for Constitution.
      const scenario = await read({ party, against: ["wolf"] });
      expect(scenario.party).toMatchObject([{ name: "Fighter", level: 5, health: 44 }]);
    },
  );

  it("give a rest to the fight before it", async () => {
    const against = ["wolf", "short rest", "rat", "a long rest", "bat"];
    const { encounters } = await read({ party: "fighter 1", against });
    expect(encounters.map(({ rest }) => rest)).toEqual(["short", "long", undefined]);
  });

  it("replace only their own side of a scenario", async () => {
    const party = [{ name: "Ann", health: 9, damage: "1" }];
    const scenario = { party, enemies: [{ name: "Imp", health: 1, damage: 1 }] };
    expect(await read({ scenario, against: ["wolf"] })).toMatchObject({ party, enemies: [] });
    expect(counts((await read({ scenario, party: "2 rogue 1" })).enemies)).toBe("1 Imp");
  });

  it.each([
    [{ party: "fighter 1" }, /needs foes too/],
    [{ against: ["wolf"] }, /needs a party too/],
    [{ party: "fighter 1", against: ["short rest"] }, /a rest comes after a fight/],
    [{ party: "fighter 1", against: ["wolf, short rest"] }, /an --against of its own/],
    [{ party: "fighter 1", against: ["2 gobblins"] }, /goblin/i],
    [{ party: "fighter 21", against: ["wolf"] }, /20/],
  ])("refuse %j", async (request, message) => {
    await expect(read(request)).rejects.toThrow(message);
  });
});

describe("--where", () => {
  const imp = { name: "Imp", type: "fiend (devil)", size: "tiny", cr: "1/2" };

  it.each([
    ["type", "Fiends", true],
    ["type", "undead, devil", true],
    ["type", "fey", false],
    ["size", "tiny", true],
    ["CR", "0.5", true],
    ["cr", "1/4..1/2", true],
    ["cr", "..1", true],
    ["cr", "1..", false],
    ["cr", "1-8", false],
  ])("%s=%s passes a tiny devil of rating 1/2: %s", (key, value, passes) => {
    expect(where(key, value)(imp)).toBe(passes);
  });

  it("refuses a rating that is no number", () => {
    expect(() => where("cr", "high")).toThrow(/a range such as 1\.\.8/);
  });

  it("filters from=*", async () => {
    const fight = { party: "fighter 1", against: "wolf", vary: "Wolf.from=*" };
    const { rows } = await sweep({ ...LAB, ...fight, where: ["type=ooze", "cr=2"] });
    expect(rows.map(({ value }) => value)).toEqual(["Gelatinous Cube", "Ochre Jelly"]);
  });
});

describe("a monster that is not played whole", () => {
  const list =
    "- { name: Ox, health: 9, damage: 1 }\n- { name: Hag, health: 9, damage: 1, leftOut: [Curse] }\n";
  const bestiary = join(folderWith({ "list.yaml": list }), "list.yaml");
  const fight = { ...LAB, bestiary, party: "fighter 1", against: "hag" };

  it("gets no figure from the lab", async () => {
    await expect(simulate(fight)).rejects.toThrow(/Curse[^]*partial/);
  });

  it("gets one with --partial, which names what is left out", async () => {
    expect(JSON.stringify((await simulate({ ...fight, partial: true })).leftOut)).toContain(
      "Curse",
    );
  });

  it("is skipped by a sweep over the list", async () => {
    const names = async (partial) =>
      (await sweep({ ...fight, against: "ox", vary: "Ox.from=*", partial })).rows.map(
        ({ value }) => value,
      );
    expect([await names(false), await names(true)]).toEqual([["Ox"], ["Ox", "Hag"]]);
  });
});
