import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { PAGE, withTables } from "../../scripts/language-tables.js";

it("the manual's page on the language has the source's own tables", async () => {
  const page = readFileSync(PAGE, "utf8");
  expect(page).toBe(await withTables(page));
});
