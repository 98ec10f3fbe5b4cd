import { describe, expect, it } from "vitest";
import { EncounterQueue } from "../../../../src/battle.js";
import { Seed } from "../../../../src/engine/dice/seed.js";

const CROWD = ["A", "B", "C"];
const allOf = (queue) => CROWD.map(() => queue.next()).join("");

describe("the queue of encounters", () => {
  it("gives each entry once, in order", () => {
    expect(allOf(new EncounterQueue(CROWD))).toBe("ABC");
  });

  it("can be shuffled into any order, and still has everyone once", () => {
    const random = new Seed("queue").dice(0);
    const orders = Array.from({ length: 60 }, () => allOf(EncounterQueue.shuffled(CROWD, random)));
    expect(new Set(orders)).toEqual(new Set(["ABC", "ACB", "BAC", "BCA", "CAB", "CBA"]));
  });

  it("says so when everyone has been met", () => {
    expect(() => new EncounterQueue([]).next()).toThrow("The hero has met everyone");
  });
});
