import { describe, expect, it } from "vitest";
import { healthLine } from "../../src/text/health-line.js";
import * as narration from "../../src/engine/narration.js";
import { Refusal, refusalOf, refuse } from "../../src/engine/refusal.js";
import {
  capitalised,
  counted,
  filled,
  normalizeName,
  grouped,
  sanitize,
  listed,
} from "../../src/text/words.js";

describe("words", () => {
  it("count things", () => {
    expect([counted(0, "run"), counted(1, "run"), counted(2000, "enemy", "enemies")]).toEqual([
      "0 runs",
      "1 run",
      "2,000 enemies",
    ]);
  });

  it("group digits in threes, however many there are", () => {
    expect([999, 1000, 12345, -1234567, 10n ** 21n].map(grouped)).toEqual([
      "999",
      "1,000",
      "12,345",
      "-1,234,567",
      "1,000,000,000,000,000,000,000",
    ]);
  });

  it("list things", () => {
    expect([[], ["a"], ["a", "b"], ["a", "b", "c"]].map((items) => listed(items))).toEqual([
      "",
      "a",
      "a and b",
      "a, b and c",
    ]);
    expect(listed(["a", "b"], "or")).toBe("a or b");
  });

  it("fill in blanks once, and leave the unknown ones", () => {
    expect(filled("{hero} {foe} {constructor}", { hero: "{foe}", foe: "$&" })).toBe(
      "{foe} $& {constructor}",
    );
  });

  it("start a sentence", () => {
    expect(capitalised("éclair time")).toBe("Éclair time");
  });

  it("are the same in any letter case, spacing or way of writing an accent", () => {
    expect(normalizeName("  JOSE\u0301 \t Knight ")).toBe("jos\u00e9 knight");
  });

  it("lose the power to steer a terminal", () => {
    expect(sanitize("a\x1B[2Jb\x9Bc\u202Ed\ne\u2028Ž")).toBe("a\uFFFD[2Jb\uFFFDc\uFFFDd e Ž");
  });
});

describe("narration", () => {
  it.each(["heading", "story", "detail", "result", "box", "art"])(
    "makes a line of the kind %s",
    (kind) => {
      expect(narration[kind]("Text.", { mood: "bad" })).toEqual({
        kind,
        text: "Text.",
        mood: "bad",
      });
    },
  );

  it("gives health in words, with a bar beside them", () => {
    const line = {
      kind: "result",
      text: "You have 5 of 1,000 health.",
      gauge: { value: 5, full: 1000 },
    };
    expect(healthLine("You have", 5, 1000)).toEqual(line);
  });

  it("hands an event to the teller of its type", () => {
    const tellers = { up: ({ by }) => [`up ${by}`], down: () => ["down"] };
    expect(narration.tell(tellers, { type: "up", by: 2 })).toEqual(["up 2"]);
  });
});

describe("a refusal", () => {
  it("can be told from a fault", () => {
    expect(refusalOf(() => refuse("No."))).toBe("No.");
    expect(refusalOf(() => "fine")).toBeUndefined();
    expect(() => refusalOf(() => JSON.parse("{"))).toThrow(SyntaxError);
    expect(String(new Refusal("No."))).toBe("Refusal: No.");
  });
});
