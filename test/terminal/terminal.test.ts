import { Chalk } from "chalk";
import { describe, expect, it } from "vitest";
import { watchablePause } from "../../src/cli/reporter-for.js";
import { art, box, detail, heading, result } from "../../src/engine/narration.js";
import { PlainRenderer } from "../../src/terminal/plain-renderer.js";
import { RichRenderer } from "../../src/terminal/rich-renderer.js";
import { wrapped } from "../../src/terminal/layout.js";

const rich = (width) => new RichRenderer(width, new Chalk({ level: 0 }));
const plain = new PlainRenderer(Infinity);
const table = {
  columns: ["ending", "games", "rate"],
  rows: [
    ["won", "30", "75.0%"],
    ["lost", "10", "25.0%"],
  ],
  bars: [1, 1 / 3],
};

describe("a line", () => {
  it("breaks between words, and inside one only when it must", () => {
    expect(wrapped("one two three abcdefghij", 7)).toEqual(["one two", "three", "abcdefg", "hij"]);
  });

  it("has its bar at the right edge, never empty while there is health", () => {
    expect(rich(24).draw(detail("1 left.", { gauge: { value: 1, full: 100 } }))).toEqual([
      "  1 left.     █░░░░░░░░░",
    ]);
  });

  it("counts a wide letter as two columns, and keeps an emoji whole", () => {
    expect(wrapped("騎士騎士騎士 👩‍👩‍👧👩‍👩‍👧", 5)).toEqual(["騎士", "騎士", "騎士", "👩‍👩‍👧👩‍👩‍👧"]);
  });

  it.each([
    [100, "██████████"],
    [99, "█████████░"],
    [50, "█████░░░░░"],
    [0, "░░░░░░░░░░"],
  ])("has a bar that says whose it is, and is full only at full health: %i", (value, bar) => {
    const gauge = { value, full: 100, label: "Ziska" };
    expect(rich(30).draw(result("Ouch.", { gauge }))).toEqual([`Ouch.         Ziska ${bar}`]);
  });

  it("puts a caption and figures beside the bar, where plain text has the whole sentence", () => {
    const gauge = { value: 21, full: 26, label: "Otto", caption: "Ouch.", change: -5 };
    const line = result("Ouch. Otto takes 5: 21 left.", { gauge });
    expect(rich(40).draw(line)).toEqual(["Ouch.             Otto -5 █████████░  21"]);
    expect(new PlainRenderer(30).draw(line)).toEqual([line.text]);
  });

  it("gives its bar a row of its own in a narrow window", () => {
    const gauge = { value: 1, full: 1, label: "Ziska" };
    expect(rich(24).draw(result("Ouch.", { gauge }))).toEqual(["Ouch.", "Ziska ██████████"]);
  });

  it("colours whole words, the longest phrase first, also across rows", () => {
    const highlights = [
      { text: "Milk", colour: "green" },
      { text: "Milk (and Tea)", colour: "blue" },
    ];
    const chalk = new Chalk({ level: 1 });
    const line = result("Milky Milk, Milk (and Tea)", { highlights });
    expect(new RichRenderer(17, chalk).draw(line)).toEqual([
      `Milky ${chalk.green("Milk")}, ${chalk.blue("Milk")}`,
      chalk.blue("(and Tea)"),
    ]);
  });

  it("keeps a line break only in a box", () => {
    const lines = [box("Yes.\nNo."), result("Yes.\nNo.")];
    expect(lines.flatMap((line) => plain.draw(line))).toEqual(["Yes.", "No.", "Yes. No."]);
  });

  it("is framed as a box", () => {
    expect(rich(11).draw(box("Go to sea"))).toEqual([
      "┌───────┐",
      "│ Go to │",
      "│ sea   │",
      "└───────┘",
    ]);
  });

  it("is left out as art when it does not fit, or is for a screen reader", () => {
    const picture = art("/--\\\n\\--/");
    expect([rich(4).draw(picture), rich(3).draw(picture), plain.draw(picture)]).toEqual([
      ["/--\\", "\\--/"],
      [],
      [],
    ]);
  });

  it("is its words alone for a screen reader", () => {
    const lines = [
      heading("Fight"),
      box("Hear."),
      result("5 left.", { gauge: { value: 5, full: 9 } }),
    ];
    expect(lines.flatMap((line) => plain.draw(line))).toEqual(["", "Fight", "Hear.", "5 left."]);
  });
});

describe("a table", () => {
  it("has columns and bars where there is room", () => {
    expect(rich(28).table(table)).toEqual([
      "ending  games   rate",
      "won        30  75.0%  ██████",
      "lost       10  25.0%  ██",
    ]);
  });

  it("counts a wide letter as two columns", () => {
    const rows = [
      ["騎士", "1"],
      ["Guard", "2"],
    ];
    expect(rich(20).table({ columns: ["foe", "n"], rows })).toEqual([
      "foe    n",
      "騎士   1",
      "Guard  2",
    ]);
  });

  it("repeats its labels in each row for a screen reader, or a narrow window", () => {
    expect(plain.table(table)[0]).toBe("ending won: games 30; rate 75.0%.");
    expect(rich(19).table(table).slice(0, 2)).toEqual(["ending won: games", "  30; rate 75.0%."]);
  });
});

describe("the pace of a battle", () => {
  it.each([10, 60, 100_000])("shows %i lines within ten seconds", (lines) => {
    const total = lines * watchablePause({}, {}, lines);
    expect(total).toBeGreaterThan(1000);
    expect(total).toBeLessThanOrEqual(10_000);
  });
});
