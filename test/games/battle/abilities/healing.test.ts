import { describe, expect, it } from "vitest";
import { doing, idle, skirmish } from "../table.js";

/** The orc wounds the whole party by 60, and then the party has its turn. */
function afterWounds(party, rules?) {
  const orc = doing("Orc", { damage: 60, targets: "all" });
  return skirmish(party, orc, { firstStrike: "foe", ...rules });
}
const withHealth = (healths) =>
  Object.entries(healths).map(([name, health]) => idle(name, { health }));
const healer = (step, keys?) =>
  doing("Ann", { heal: 5, to: "allies", ...step }, { health: 1000, ...keys });
const healed = (step, healths, rules?) =>
  afterWounds([healer(step), ...withHealth(healths)], rules).each("healed", "target");

describe("heal", () => {
  it("goes to the fighter themselves, unless to says otherwise", () => {
    const { of } = afterWounds([idle("Bo", { health: 61 }), doing("Ann", { heal: "1d8+1" })], {
      faces: [6],
    });
    expect(of("healed")).toEqual([
      { type: "healed", actor: "Ann", target: "Ann", amount: 7, health: 47 },
    ]);
  });

  it("is rolled for each recipient", () => {
    const party = [healer({ heal: "1d8", targets: 2 }), idle("Bo"), idle("Cy")];
    expect(afterWounds(party, { faces: [3, 8] }).each("healed", "amount")).toEqual([3, 8]);
  });

  it("never passes full health", () => {
    expect(afterWounds(doing("Ann", { heal: 500 })).of("healed")).toMatchObject([
      { amount: 60, health: 100 },
    ]);
  });

  it("goes to those under 50% of full health, and not to those at it", () => {
    expect(healed({ targets: "all" }, { Half: 120, Under: 119 })).toEqual(["Under"]);
  });

  it("goes to those under below, where that is given", () => {
    expect(healed({ targets: "all", below: "25%" }, { Quarter: 80, Under: 79 })).toEqual(["Under"]);
  });

  it("goes to the lowest share first, and not to the lowest health", () => {
    const orc = doing("Orc", { steps: [{ damage: 160 }, { damage: 6, targets: "all" }] });
    const party = [idle("Big", { health: 200 }), idle("Small", { health: 10 }), healer({})];
    expect(skirmish(party, orc, { firstStrike: "foe" }).each("healed", "target")).toEqual(["Big"]);
    expect(healed({ targets: 2 }, { Bo: 100, Cy: 70, Di: 80 })).toEqual(["Cy", "Di"]);
  });

  it("goes to the first listed among equal shares", () => {
    expect(healed({}, { Bo: 100, Cy: 100 })).toEqual(["Bo"]);
  });

  it("is not ready while nobody needs it", () => {
    const { each, damageBy } = afterWounds(healer({}, { damage: 3 }));
    expect([each("action", "actor"), damageBy("Ann")]).toEqual([["Orc"], [3]]);
  });

  it("passes over the dead under fallen: dead", () => {
    expect(healed({}, { Bo: 60, Cy: 100 }, { fallen: "dead" })).toEqual(["Cy"]);
  });

  it("raises a party member at 0 under fallen: down, who then takes their turn", () => {
    const party = [healer({}), doing("Bo", { damage: 1 }, { health: 20 })];
    const { of, damageBy, outcome } = afterWounds(party, { fallen: "down" });
    expect(of("healed")).toMatchObject([{ target: "Bo", amount: 5, health: 5 }]);
    expect([damageBy("Bo"), outcome.fallen]).toEqual([[1], 0]);
  });

  it("never raises an enemy: at 0 they are always dead", () => {
    const enemies = [idle("Imp"), doing("Shaman", { heal: 5, to: "allies" })];
    const { of, outcome } = skirmish(doing("Ann", { damage: 100 }), enemies, { fallen: "down" });
    expect([of("healed"), outcome.kills]).toEqual([[], 1]);
  });

  it("must land like any step, when it goes to foes", () => {
    const gifts = (hit) =>
      afterWounds(doing("Ann", { steps: [{ damage: 60 }, { heal: 5, to: "foes", hit }] })).each(
        "healed",
        "target",
      );
    expect([gifts("100%"), gifts("0%")]).toEqual([["Orc"], []]);
  });
});
