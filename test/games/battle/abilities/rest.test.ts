import { describe, expect, it } from "vitest";
import { day, doing, idle, striker, walkover } from "../table.js";

/** A fight that costs each member 60 health. */
const mauling = (keys?) => ({
  firstStrike: "foe",
  enemies: [doing("Bear", { damage: 60, targets: "all" }, { health: 1 })],
  ...keys,
});
const party = [striker("Ann"), idle("Bo", { health: 79 })];
const afterRest = (rest, faces?) =>
  day({ party, encounters: [mauling({ rest }), walkover()] }, faces);

describe("a rest", () => {
  it("gives each member a number of health", () => {
    const { of, outcome } = afterRest(5);
    expect(of("rested")).toEqual([
      { type: "rested", target: "Ann", amount: 5, health: 45 },
      { type: "rested", target: "Bo", amount: 5, health: 24 },
    ]);
    expect(outcome.healthLeft).toBe(69);
  });

  it("may be dice, rolled for each", () => {
    expect(afterRest("1d8+2", [1, 7]).each("rested", "amount")).toEqual([3, 9]);
  });

  it("may be a share of full health, with %, rounded down", () => {
    expect(afterRest("10%").each("rested", "amount")).toEqual([10, 7]);
    expect(afterRest("12.5 %").each("rested", "amount")).toEqual([12, 9]);
  });

  it("reads d% as a die, and no share", () => {
    expect(afterRest("1d%", [3, 4]).each("rested", "amount")).toEqual([3, 4]);
  });

  it("never passes full health", () => {
    expect(afterRest(500).each("rested", "health")).toEqual([100, 79]);
  });

  it("comes between two fights, and not after the last", () => {
    const { sequence } = day({ party, encounters: [mauling(), walkover()], rules: { rest: 5 } });
    expect(sequence("fight-started", "fight-ended", "rest-started")).toEqual([
      "fight-started",
      "fight-ended",
      "rest-started",
      "fight-started",
      "fight-ended",
    ]);
  });

  it("is not taken unless the scenario asks for one", () => {
    const { of, outcome } = afterRest(undefined);
    expect([of("rest-started"), outcome.healthLeft]).toEqual([[], 59]);
  });

  it("of the rules comes after each encounter that has none of its own", () => {
    const encounters = [mauling(), walkover({ rest: 2 }), walkover({ rest: "None" }), walkover()];
    const { each } = day({ hero: party[0], encounters, rules: { rest: 5 } });
    expect(each("rested", "amount")).toEqual([5, 2]);
  });

  it("of the rules comes after one who is met alone, too", () => {
    const enemies = [striker("Orc", { health: 20, count: 2 })];
    expect(
      day({ hero: party[0], enemies, rules: { preset: "plain", rest: 4 } }).each(
        "rested",
        "health",
      ),
    ).toEqual([94]);
  });

  it.each([
    ["dead", "does not raise", ["Ann"], 1],
    ["down", "raises", ["Ann", "Bo"], 0],
  ])("under fallen: %s %s a member at 0", (fallen, _, rested, stillFallen) => {
    const frail = [party[0], idle("Bo", { health: 9 })];
    const { each, outcome } = day({
      party: frail,
      encounters: [mauling({ rest: 5 }), walkover()],
      rules: { fallen },
    });
    expect([each("rested", "target"), outcome.fallen]).toEqual([rested, stillFallen]);
  });

  it("does not keep a fight's statuses from ending", () => {
    const ann = doing("Ann", { to: "self", bonus: true, status: { name: "rage" } }, { damage: 1 });
    const { of } = day({ party: [ann], encounters: [walkover({ rest: 1 }), walkover()] });
    expect(of("status-gained")).toHaveLength(2);
  });
});
