import { describe, expect, it } from "vitest";
import { idle, skirmish, striker } from "../table.js";

describe("regenerate", () => {
  it("is health regained at the start of each of the fighter's turns", () => {
    const troll = striker("Troll", { regenerate: 3 });
    const { of, sequence } = skirmish(striker("Ann"), troll, { rounds: 2 });
    expect(of("regenerated")).toMatchObject([
      { target: "Troll", amount: 3, health: 93 },
      { target: "Troll", amount: 3, health: 86 },
    ]);
    expect(sequence("blow", "regenerated").slice(0, 3)).toEqual(["blow", "regenerated", "blow"]);
  });

  it("never passes full health", () => {
    const { of } = skirmish(striker("Ann"), idle("Troll", { regenerate: 25 }));
    expect(of("regenerated")).toMatchObject([{ amount: 10, health: 100 }]);
  });

  it("is not told at full health", () => {
    expect(skirmish(idle("Ann"), idle("Troll", { regenerate: 3 })).of("regenerated")).toEqual([]);
  });

  it("raises nobody from 0, since they have no turn", () => {
    const party = [idle("Ann", { health: 10, regenerate: 3 }), idle("Bo")];
    const { of, outcome } = skirmish(party, striker("Orc"), { rounds: 3, fallen: "down" });
    expect([of("regenerated"), outcome.fallen]).toEqual([[], 1]);
  });
});
