import { describe, expect, it } from "vitest";
import { Refusal, refusalOf, refuse } from "../../src/engine/refusal.js";
import { asError, inRun, isRulesError, RulesError } from "../../src/engine/rules-error.js";

describe("an error of the rules", () => {
  it("is known by its stack, which a copy from another thread keeps", () => {
    const errors = [structuredClone(new RulesError("No.")), new TypeError("No."), {}];
    expect(errors.map(isRulesError)).toEqual([true, false, false]);
  });

  it.each([
    [null, "null"],
    [{ code: 7 }, '{"code":7}'],
    [undefined, "undefined"],
    [7n, "a value of the type bigint"],
  ])("is made of a thrown %s", (thrown, words) => {
    expect(asError(thrown)).toEqual(new RulesError(`it threw ${words}`));
  });

  it("gains the seed and the run that make it happen again", () => {
    const error = inRun(new TypeError("No."), "oak", 3);
    expect([error.name, error.message]).toEqual(["TypeError", "No. (seed oak, run 3)"]);
    expect(error.stack).toMatch(/^TypeError: No\.[^]*\(seed oak, run 3\)$/);
  });

  it("stays as it is if it is a refusal", () => {
    expect(inRun(new Refusal("No."), "oak", 3).message).toBe("No.");
  });
});

describe("an attempt", () => {
  it("gives the message of its refusal, if it has one", () => {
    expect([refusalOf(() => refuse("No.")), refusalOf(() => 7)]).toEqual(["No.", undefined]);
  });

  it("throws any other error on", () => {
    expect(() => refusalOf(() => JSON.parse("{"))).toThrow(SyntaxError);
  });
});
