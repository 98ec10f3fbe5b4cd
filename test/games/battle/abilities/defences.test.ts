import { describe, expect, it } from "vitest";
import { doing, idle, skirmish, striker } from "../table.js";

const taken = (damage, defences) =>
  skirmish(striker("Ann", { damage }), idle("Orc", defences)).damageBy("Ann")[0];

describe("defences", () => {
  it("reduction is taken from every blow", () => {
    const { damageBy } = skirmish(striker("Ann", { attacks: 2 }), idle("Orc", { reduction: 3 }));
    expect(damageBy("Ann")).toEqual([7, 7]);
  });

  it("reduction is taken once from a blow of several parts", () => {
    expect(taken("5 fire + 5 cold", { reduction: 3 })).toBe(7);
  });

  it("reduction leaves no less than 0", () => {
    expect(taken(2, { reduction: 3 })).toBe(0);
  });

  it("resist halves a type, rounded down", () => {
    expect(taken("7 fire", { resist: ["cold", "fire"] })).toBe(3);
  });

  it("immune leaves none of a type", () => {
    expect(taken("7 fire", { immune: ["fire"] })).toBe(0);
  });

  it("vulnerable doubles a type", () => {
    expect(taken("7 fire", { vulnerable: ["fire"] })).toBe(14);
  });

  it("leave other types, and damage without a type, alone", () => {
    const defences = { resist: ["acid"], immune: ["fire"], vulnerable: ["poison"] };
    expect([taken("7 cold", defences), taken(7, defences)]).toEqual([7, 7]);
  });

  it("match in any letter case", () => {
    expect(taken("8 Fire", { resist: ["FIRE"] })).toBe(4);
  });

  it("apply in the order immune, resist, vulnerable", () => {
    const both = { resist: ["fire"], vulnerable: ["fire"] };
    expect([taken("7 fire", both), taken("7 fire", { ...both, immune: ["fire"] })]).toEqual([6, 0]);
  });
});

describe("immune, with the name of a status", () => {
  const ann = doing("Ann", { status: { name: "Dazed" } });

  it("keeps that status off, and no other", () => {
    const gains = (immune) => skirmish(ann, idle("Orc", { immune })).of("status-gained").length;
    expect([gains(["dazed"]), gains(["asleep"])]).toEqual([0, 1]);
  });

  it("makes a step with nothing else pass the fighter over", () => {
    const { of } = skirmish(ann, [idle("Ghost", { immune: ["dazed"], saves: 1 }), idle("Orc")]);
    expect([of("status-avoided"), of("status-gained")]).toEqual([
      [],
      [{ type: "status-gained", actor: "Ann", target: "Orc", status: "Dazed" }],
    ]);
  });
});
