import { describe, expect, it } from "vitest";
import { odds, simulate } from "../../../src/index.js";
import { casePath } from "../../support/command.js";
import { expectAsReference, PARTY_CASES } from "./party-cases.js";

describe("the party cases", () => {
  it.each(PARTY_CASES)("%s has the reference's rates and means", async (name) => {
    const options = { scenario: casePath(name), seed: name, runs: 2000, workers: 1 };
    expectAsReference(name, await simulate(options));
  });

  it("party-owlbear is won with a chance of exactly 57.09%", async () => {
    const { endings } = await odds({ scenario: casePath("party-owlbear") });
    expect((100 * endings.victory).toFixed(2)).toBe("57.09");
  });
});
