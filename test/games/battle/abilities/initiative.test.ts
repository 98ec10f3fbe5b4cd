import { describe, expect, it } from "vitest";
import battle from "../../../../src/games/battle/rulebook.js";
import { LoadedDice, manyGames, scenarioOf, watch } from "../../../support/battle.js";
import { byName, day, expectShare, skirmish, striker, walkover } from "../table.js";

const party = [striker("Ann"), striker("Bo", { initiative: 3 })];
const enemies = [striker("Orc", { initiative: -1 }), striker("Imp")];
const ranked = (faces, rules?) =>
  skirmish(party, enemies, { firstStrike: "initiative", faces, ...rules });

describe("initiative", () => {
  it("orders everyone from the highest d20 + initiative down", () => {
    const { each, sides } = ranked([10, 8, 13, 2]);
    expect(each("blow", "actor")).toEqual(["Orc", "Bo", "Ann", "Imp"]);
    expect([each("initiative", "order"), sides]).toEqual([
      [["Orc", "Bo", "Ann", "Imp"]],
      [20, 20, 20, 20],
    ]);
  });

  it("leaves nothing to chance where there is no tie", () => {
    const scenario = scenarioOf({
      party,
      encounters: [{ enemies }],
      rules: { firstStrike: "initiative", rounds: 1 },
    });
    const dice = new LoadedDice(2, 8, 15, 20);
    const before = dice.state();
    const { events } = watch(battle.prepare(scenario), dice);
    expect([byName(events).each("blow", "actor"), dice.state()]).toEqual([
      ["Imp", "Orc", "Bo", "Ann"],
      before,
    ]);
  });

  it("is rolled once a fight, and holds for all of its rounds", () => {
    const order = ["Imp", "Ann", "Orc", "Bo"];
    expect(ranked([15, 1, 9, 20], { rounds: 2 }).byRound("blow", "actor")).toEqual([order, order]);
  });

  it("is rolled anew for the next fight", () => {
    const written = {
      hero: party[0],
      encounters: [walkover(), walkover()],
      rules: { firstStrike: "initiative" },
    };
    expect(day(written, [9, 3, 3, 9]).each("initiative", "order")).toEqual([
      ["Ann", "Rat"],
      ["Rat", "Ann"],
    ]);
  });

  it("is rolled by each of a count", () => {
    const imps = striker("Imp", { count: 2 });
    const { each } = skirmish(party[0], imps, { firstStrike: "initiative", faces: [10, 3, 17] });
    expect(each("blow", "actor")).toEqual(["Imp", "Ann", "Imp"]);
  });

  it("breaks ties evenly", () => {
    const setup = {
      party: [striker("A"), striker("B")],
      encounters: [{ enemies: [striker("C")] }],
    };
    const scenario = scenarioOf({ ...setup, rules: { firstStrike: "initiative", rounds: 1 } });
    const allTens = (dice) => Object.assign(dice, { roll: () => 10 });
    const orders = manyGames(scenario, 900, "ties", allTens).map(({ events }) =>
      byName(events).each("initiative", "order").join().replaceAll(",", ""),
    );
    for (const order of ["ABC", "ACB", "BAC", "BCA", "CAB", "CBA"])
      expectShare(orders, (seen) => seen === order, 1 / 6);
  });

  it("may be asked for, or left out, by one encounter", () => {
    const rolls = (rule, own, faces?) =>
      skirmish(party[0], enemies[1], {
        firstStrike: rule,
        encounter: { firstStrike: own },
        faces,
      }).each("blow", "actor");
    expect([rolls("hero", "initiative", [1, 2]), rolls("initiative", "hero")]).toEqual([
      ["Imp", "Ann"],
      ["Ann", "Imp"],
    ]);
  });

  it("does nothing under any other firstStrike", () => {
    expect(skirmish(party, enemies, { firstStrike: "hero" }).each("blow", "actor")).toEqual([
      "Ann",
      "Bo",
      "Orc",
      "Imp",
    ]);
  });
});
