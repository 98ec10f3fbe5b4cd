import { describe, expect, it } from "vitest";
import { expectAsReference, PARTY_CASES, setupOf } from "./party-cases.js";

describe("the party cases", () => {
  it.each(PARTY_CASES)("%s has the reference's rates and means", (name) => {
    expectAsReference(name, 2000);
  });

  it("party-owlbear is won with a chance of exactly 57.09%", async () => {
    const { endings } = await setupOf("party-owlbear").solve();
    expect((100 * endings.victory).toFixed(2)).toBe("57.09");
  });
});
