import { expect, it } from "vitest";
import { isRecord } from "../../src/engine/record.js";

it("a record is an object that is no list", () => {
  expect([{}, [], null, "text"].map(isRecord)).toEqual([true, false, false, false]);
});
