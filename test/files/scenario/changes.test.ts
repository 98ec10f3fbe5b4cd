import { describe, expect, it } from "vitest";
import { findScenario } from "../../../src/api/find-scenario.js";
import { findVariation } from "../../../src/api/inputs/find-variation.js";
import battle from "../../../src/games/battle/rulebook.js";

const scenario = {
  party: [
    { name: "Ann", health: 20, damage: "1d8+3 slashing", attack: 5, hit: "60%" },
    { name: "Bo", health: 30, damage: "2d6" },
  ],
  enemies: [{ name: "Orc", health: 15, damage: 7 }],
};
const changed = (...set) => findScenario(battle, { scenario, set });
const healths = ({ party }) => party.map(({ health }) => health);

describe("a change of a value", () => {
  it.each([
    ["Ann.health+=8", 28],
    ["Ann.health -= 8", 12],
    ["Ann.attack-=6", -1],
    ["Ann.attack+=1", 6],
    ["Ann.attack=2", 2],
    ["Orc.count+=2", 3],
    ["Ann.attacks+=1", 2],
    ["Ann.reduction+=2", 2],
    ["Ann.hit+=12.5%", "72.5%"],
    ["Ann.damage+=2", "1d8+5 slashing"],
    ["Ann.damage-=4", "1d8-1 slashing"],
    ["Ann.damage+=1d4", "1d8+3+1d4 slashing"],
    ["Ann.damage+=1d6 fire", "1d8+3 slashing + 1d6 fire"],
    ["Bo.damage+=1", "2d6+1"],
    ["Bo.damage+=1d6 fire", "1d6 fire + 2d6"],
    ["Orc.damage-=2", "5"],
  ])("%s gives %s", async (change, value) => {
    const [name, key] = change.split(/\W/);
    const { party, enemies } = await changed(change);
    expect([...party, ...enemies].find((one) => one.name === name)[key]).toBe(value);
  });

  it("starts from a rule's default", async () => {
    expect((await changed("rules.heroCap-=25")).rules.heroCap).toBe("75%");
  });

  it.each([
    ["Ann.health=+8", "to add, write Ann.health+=8"],
    ["Ann.attack=+1", "to add, write Ann.attack+=1. To set it, leave out the +"],
    ["Ann.saves=+2", "to add, write Ann.saves+=2"],
    ["Ann.hit=+5%", "to add, write Ann.hit+=5%"],
    ["Ann.damage=+2", "to add, write Ann.damage+=2"],
    ["Ann.health+=lots", '"lots" cannot be added'],
    ["Ann.health+=10%", '"10%" cannot be added'],
    ["Ann.health-=20", "must be at least 1"],
    ["Ann.armor+=1", "Ann.armor has no number to add to"],
    ["Ann.name+=1", "has no number to add to"],
    ["citizens.*.health=1", "citizens has no entries"],
  ])("%s is refused", async (change, message) => {
    await expect(changed(change)).rejects.toThrow(message);
  });

  it("takes a plus in a name as text", async () => {
    expect((await changed("Bo.name=+1 Bo")).party[1].name).toBe("+1 Bo");
  });

  it("says so when a minus replaces a figure that it could have been taken off", async () => {
    const warnings = [];
    const set = ["Ann.attack=-1", "Bo.attack=-1"];
    const { party } = await findScenario(battle, { scenario, set, warn: (w) => warnings.push(w) });
    expect(party.map(({ attack }) => attack)).toEqual([-1, -1]);
    expect(warnings).toEqual([expect.stringContaining("To take 1 off, write Ann.attack-=1.")]);
  });

  it.each(["health=+1..+5", "attack=-1..+1", "attack=-1,0,+1"])("refuses a sweep of %s", (text) =>
    expect(findVariation(battle, { scenario, vary: [`Ann.${text}`] })).rejects.toThrow("+="),
  );

  it("reaches everyone in a list with *", async () => {
    expect(healths(await changed("party.*.health+=7"))).toEqual([27, 37]);
    expect(healths(await changed("party.*.health=7"))).toEqual([7, 7]);
  });

  it("may be swept, each point from the file's own value", async () => {
    const vary = ["party.*.health+=0..10:5", "Orc.health-=1,2"];
    const { variation } = await findVariation(battle, { scenario, vary });
    const [, point] = [variation.scenarioAt(["5", "1"]), variation.scenarioAt(["10", "2"])];
    expect([healths(point), point.enemies[0].health]).toEqual([[30, 40], 13]);
  });
});
