import { expect, it } from "vitest";
import { groupedBy } from "../../src/engine/grouped-by.js";

it("groups keep the order of their items, and of their first ones", () => {
  expect([...groupedBy(["axe", "bow", "awl"], (word) => word[0])]).toEqual([
    ["a", ["axe", "awl"]],
    ["b", ["bow"]],
  ]);
});
