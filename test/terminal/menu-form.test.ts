import { Chalk } from "chalk";
import widthOf from "fast-string-width";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { MenuForm } from "../../src/terminal/prompts/keys/menu-form.js";

const BACK = { id: "back", label: "Back", isBack: true };
const SHELF = [
  { id: "long", label: "Longsword", hint: "15 gold" },
  { id: "axe", label: "Axe", hint: "6 gold; heavier than a sword", mark: "new" },
  BACK,
  { id: "sword", label: "Sword", hint: "10 gold" },
];

const formOf = (options, more = {}) => new MenuForm({ prompt: "Which?", options, ...more });
const drawn = (form, width = 60, height = 20) =>
  form.draw(form.typed, { width, height, chalk: new Chalk({ level: 0 }) });

describe("an arrow-key menu", () => {
  it("shows every hint and mark, starts on the suggestion, and has Back last", () => {
    expect(drawn(formOf(SHELF, { suggestion: "axe" }))).toEqual([
      "○ Longsword (15 gold)",
      "● Axe [new] (6 gold; heavier than a sword)",
      "○ Sword (10 gold)",
      "○ Back",
    ]);
  });

  it("is narrowed by typing: an exact name first, then labels, then hints", () => {
    const form = formOf(SHELF);
    form.type("sword");
    const labels = drawn(form).map((row) => row.split(" ")[1]);
    expect(labels).toEqual(["sword", "Sword", "Longsword", "Axe", "Back"]);
    expect(form.submit()).toEqual({ value: "sword" });
  });

  it("does not go back by itself when nothing matches", () => {
    const form = formOf(SHELF);
    form.type("zzz");
    expect(drawn(form)).toEqual(["Search: zzz (no match)", "○ Back"]);
    expect(form.submit().objection).toMatch(/Nothing matches/);
  });

  it.each([
    [[-1], "back"],
    [[1, 1, 1, 1], "long"],
    [[10], "back"],
    [[1, -10], "long"],
  ])("passes round its ends by one step, and stops there by a page: %j", (steps, value) => {
    const form = formOf(SHELF);
    steps.forEach((step) => form.move(step));
    expect(form.submit()).toEqual({ value });
  });

  it("has no cursor at first where the usual option cannot be undone", () => {
    const form = formOf([{ id: "accuse", label: "Accuse", isIrreversible: true }, ...SHELF]);
    expect(form.submit()).toHaveProperty("objection");
    form.move(1);
    expect(form.submit()).toEqual({ value: "accuse" });
  });

  it("always fits its room, and shows the cursor and Back", () => {
    const hints = fc.array(fc.nat(30), { minLength: 1, maxLength: 40 });
    const room = [fc.integer({ min: 20, max: 96 }), fc.integer({ min: 3, max: 25 })];
    const property = fc.property(hints, fc.nat(40), ...room, (lengths, steps, width, height) => {
      const wares = lengths.map((n, at) => ({ id: `${at}`, label: "騎士", hint: "ab ".repeat(n) }));
      const form = formOf([...wares, BACK]);
      for (let step = 0; step < steps; step++) form.move(1);
      const rows = drawn(form, width, height);
      expect(rows.length).toBeLessThanOrEqual(height);
      expect(Math.max(...rows.map((row) => widthOf(row)))).toBeLessThanOrEqual(width);
      expect([rows.join().includes("●"), rows.at(-1).slice(2)]).toEqual([true, "Back"]);
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });
});
