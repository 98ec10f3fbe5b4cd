import { describe, expect, it } from "vitest";
import { ENDINGS } from "../../../../src/games/battle/language/endings.js";
import { MOMENTS } from "../../../../src/games/battle/language/moments.js";
import { day, doing, idle, opening, skirmish, striker, walkover } from "../table.js";

const note = (on, keys?) => ({ name: "note", on, to: "self", gain: { bonus: 0 }, ...keys });
const noting = (on, keys?) => ({ traits: [{ name: "alert", actions: [note(on, keys)] }] });

/** Each blow as its striker's initial, the note as `*`, and the end of a fight as `.` */
function trace({ events }) {
  const marks = { blow: ({ actor }) => actor[0], "fight-ended": () => ".", rested: () => "z" };
  const markOf = (event) => (event.name === "note" ? "*" : (marks[event.type]?.(event) ?? ""));
  return events.map(markOf).join("");
}

const atBo = { target: "weakest" };
const spell = { actions: [{ name: "zap", spell: 0, damage: 1 }] };
const gaze = { actions: [{ name: "gaze", damage: 1, save: { dc: 11 } }] };

// Ann, Bo and the orc each strike once, and the orc at Ann. Each row says what differs.
const EXAMPLES = {
  action: ["*BO."],
  "bonus action": ["*ABO."],
  demand: ["*BO.", { ann: { actions: [{ name: "call", use: ["note"] }] } }],
  "fight start": ["*ABO."],
  "turn start": ["*ABO."],
  "after action": ["A*BO."],
  "turn end": ["A*BO."],
  "foe turn start": ["AB*O."],
  "foe turn end": ["ABO*."],
  "other turn end": ["AB*O*."],
  "foe casts": ["AB*O.", { orc: spell }],
  attacked: ["AB*O.", { orc: { hit: "0%" } }],
  "ally attacked": ["AB*O.", { orc: { ...atBo, hit: "0%" } }],
  "about to miss": ["*ABO.", { orc: { armor: 11 }, faces: [10, 10] }],
  "about to be hit": ["AB*O."],
  "ally about to be hit": ["AB*O.", { orc: atBo }],
  "about to hit": ["*ABO."],
  "about to fail a save": ["AB*O.", { orc: gaze, faces: [10] }],
  "about to take damage": ["AB*O."],
  "ally about to take damage": ["AB*O.", { orc: atBo }],
  "about to drop": ["AB*O.", { orc: { damage: 100 } }],
  "took damage": ["ABO*."],
  "was healed": [
    "ABO*.",
    { orc: { actions: [{ name: "cut", steps: [{ damage: 60 }, { heal: 1, to: "foes" }] }] } },
  ],
  "dropped to 0": ["ABO*.", { orc: { damage: 100 } }],
  "dropped someone": ["A*.", { orc: { health: 10 } }],
  "has struck": ["A*BO.", { ann: { hit: "0%" } }],
  "was struck": ["ABO*.", { orc: { hit: "0%" } }],
  hit: ["A*BO."],
  "was hit": ["ABO*."],
  "was missed": ["ABO*.", { orc: { hit: "0%" } }],
};

function staged(on, { ann, orc, faces } = {}) {
  const isAimed = Object.values(MOMENTS).find(({ word }) => word === on).aims;
  const watcher = striker("Ann", { ...noting(on, isAimed && { when: "target is orc" }), ...ann });
  return trace(skirmish([watcher, striker("Bo", { health: 50 })], striker("Orc", orc), { faces }));
}

describe("the moment", () => {
  it.each(Object.entries(EXAMPLES))("%s comes in its place", (on, [expected, stage]) => {
    expect(staged(on, stage)).toBe(expected);
  });

  it.each([
    ["foe casts"],
    ["attacked", { orc: gaze, faces: [1] }],
    ["ally attacked"],
    ["about to miss", { orc: { armor: 11 }, faces: [11, 1] }],
    ["about to be hit", { orc: { hit: "0%" } }],
    ["ally about to be hit"],
    ["about to hit", { ann: { hit: "0%" } }],
    ["about to fail a save", { orc: gaze, faces: [11] }],
    ["about to take damage", { ann: { reduction: 10 } }],
    ["about to drop", { orc: { damage: 100 }, ann: { shield: 1 } }],
    ["took damage", { orc: { damage: 100 } }],
    ["dropped to 0", { orc: { damage: 99 } }],
    ["dropped someone", { orc: { health: 11 } }],
    ["hit", { ann: { hit: "0%" } }],
    ["was hit", { orc: { hit: "0%" } }],
    ["was missed"],
    ["demand"],
  ])("%s does not come in a case just short of it", (on, stage) => {
    expect(staged(on, stage)).not.toContain("*");
  });

  it("status ends comes when that status ends", () => {
    const status = { name: "fuse", turns: 2, actions: [note("status ends")] };
    const ann = striker("Ann", { actions: [opening({ to: "self", status })] });
    expect(trace(skirmish(ann, striker("Orc"), { rounds: 2 }))).toBe("AOA*O.");
  });

  it.each([
    ["fight end", "A.*zA."],
    ["rest", "A.*zA."],
  ])("%s comes between fights, and not after the last", (on, expected) => {
    const encounters = [walkover({ rest: 1 }), walkover({ rest: 1 })];
    expect(trace(day({ party: [striker("Ann", noting(on))], encounters }))).toBe(expected);
  });

  it("is never without an example here", () => {
    const shown = [...Object.keys(EXAMPLES), "status ends", "fight end", "rest"];
    expect(Object.values(MOMENTS).map(({ word }) => word)).toEqual(shown);
  });

  it("took damage is not answered when it is one's own doing", () => {
    const actions = [
      opening({ to: "self", damage: 5 }),
      { name: "spite", on: "took damage", damage: 7 },
    ];
    const { of } = skirmish(idle("Ann", { actions }), striker("Orc"));
    expect(of("blow").map(({ target, damage }) => target + damage)).toEqual([
      "Ann5",
      "Ann10",
      "Orc7",
    ]);
  });

  it("attacked may fell the attacker, whose attack then fails", () => {
    const ann = doing("Ann", { on: "attacked", damage: 100 });
    expect(skirmish(ann, striker("Orc")).outcome.healthLeft).toBe(100);
  });
});

describe("a status with until", () => {
  /** Ann gives it to the orc in her first turn. `(` and `)` are the edges of a turn, `x` its end. */
  function lasting(ending) {
    const edges = [note("turn start", { name: "(" }), note("turn end", { name: ")" })];
    const hex = opening({ sure: true, status: { name: "hex", ...ending } });
    const { events } = skirmish(
      [idle("Ann", { actions: [hex, ...edges] }), idle("Bo", { actions: edges })],
      idle("Orc", { actions: edges }),
      { rounds: 2 },
    );
    const markOf = ({ type, name, actor }) =>
      ({ "(": `(${actor?.[0]}`, ")": ")" })[name] ?? (type === "status-ended" ? "x" : "");
    return events.map(markOf).join("");
  }

  const ENDS = {
    "turn end": "(A)x(B)(O)(A)(B)(O)",
    "bearer turn start": "(A)(B)x(O)(A)(B)(O)",
    "bearer turn end": "(A)(B)(O)x(A)(B)(O)",
    "giver turn start": "(A)(B)(O)x(A)(B)(O)",
    "giver turn end": "(A)(B)(O)(A)x(B)(O)",
  };

  it.each(Object.entries(ENDS))("%s ends exactly then", (until, expected) => {
    expect(lasting({ until })).toBe(expected);
  });

  it("giver turn start outlasts the turn of a giver who goes last", () => {
    const orc = doing("Orc", {
      uses: 1,
      sure: true,
      status: { name: "weak", damage: -4, until: "giver turn start" },
    });
    const party = [striker("Ann", { attacks: 2 })];
    expect(skirmish(party, orc, { rounds: 3 }).damageBy("Ann")).toEqual([10, 10, 6, 6, 10, 10]);
  });

  it("bearer turn end, given to oneself, lasts through the next turn", () => {
    const status = { name: "rage", damage: 1, until: "bearer turn end" };
    const ann = striker("Ann", { actions: [opening({ to: "self", status })] });
    expect(skirmish(ann, idle("Orc"), { rounds: 3 }).damageBy("Ann")).toEqual([11, 11, 10]);
  });

  it.each([
    [undefined, [11, 10, 10, 10]],
    ["rest", [11, 11, 10, 10]],
    ["long rest", [11, 11, 11, 10]],
  ])("%s lasts over the fights before that", (until, expected) => {
    const status = { name: "rage", damage: 1, until };
    const ann = striker("Ann", { actions: [opening({ to: "self", status, when: "foes = 1" })] });
    const encounters = [
      walkover(),
      walkover({ rest: "short" }),
      walkover({ rest: "long" }),
      walkover(),
    ];
    encounters[3].enemies.push(idle("Cat", { health: 1 }));
    expect(
      day({ party: [ann], encounters })
        .each("blow", "rolled")
        .slice(0, 4),
    ).toEqual(expected);
  });

  it("has an example of each word", () => {
    expect(Object.keys(ENDINGS)).toEqual([...Object.keys(ENDS), "rest", "long rest"]);
  });

  it("while ends as soon as its test fails", () => {
    expect(lasting({ while: "giver turns < 2" })).toBe("(A)(B)(O)x(A)(B)(O)");
  });
});
