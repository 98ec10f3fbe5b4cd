import { describe, expect, it } from "vitest";
import { PARALYSED } from "../../../../src/games/arena/combat/conditions.js";
import { SPARE_HIT_POINTS } from "../../../../src/games/arena/combat/supplies.js";
import { warningsOf } from "../../../../src/games/arena/tournament/fight-card.js";
import { type Sketch, Sparring } from "../support/sparring.js";

const PRIEST: Sketch = {
  class: "cleric",
  level: 3,
  scores: { wisdom: 12 },
  spells: ["hold person"],
};
const WIZARD: Sketch = {
  class: "wizard",
  level: 3,
  scores: { intelligence: 12 },
  spells: ["shocking grasp", "magic missile"],
};
const monk = (level: number, more: Sketch = {}): Sketch => ({ class: "monk", level, ...more });

describe("a monk", () => {
  it("has +2 against enchantments from level 3", () => {
    const bonus = (level: number) =>
      new Sparring(PRIEST, monk(level)).do("cast hold person", 1, 1, 1).first("save")?.bonus;
    expect([bonus(2), bonus(3)]).toEqual([3, 3 + 2]);
  });

  it("who is helpless loses the class's armour", () => {
    const bout = new Sparring(monk(5, { scores: { wisdom: 18 } }));
    expect(bout.armourClass).toBe(10 + 4 + 1);
    bout.me.gain(PARALYSED, 1);
    expect(bout.armourClass).toBe(10 - 5);
  });

  it("of level 15 can kill with one wound, once, against 10, half the level and Wisdom", () => {
    const bout = new Sparring(monk(15, { scores: { wisdom: 14 } }));
    const log = bout.do("quivering palm", 15, 1, 1, 1);
    expect([log.first("save")?.difficulty, bout.foe.isDown()]).toEqual([19, true]);
    expect(new Sparring(monk(14)).open).not.toContain("quivering palm");
    expect(bout.usesOf("quivering palm")).toBe(0);
  });

  it("with an empty body is out of reach of blows and spells, until they attack", () => {
    const bout = new Sparring(monk(19), { ...WIZARD, gear: ["club"] });
    bout.do("empty body");
    expect(bout.reply("attack", 20).types).toEqual(["unaffected"]);
    bout.pass();
    expect(bout.reply("cast magic missile").types).toEqual(["action", "unaffected"]);
    expect(bout.reply("attack").events[0]).toMatchObject({
      type: "effect-ended",
      effect: "ethereal",
    });
  });

  it("keeps an empty body for a round a level", () => {
    const bout = new Sparring(monk(19));
    bout.do("empty body");
    expect([bout.wait(18).types, bout.wait(1).types]).toEqual([[], ["effect-ended"]]);
  });

  it.each<[Sketch, number]>([
    [{ gear: ["longsword"] }, 0],
    [{ gear: ["+1 longsword"] }, 9],
    [monk(4), 8],
  ])("of level 20, struck for 8 by %j, takes %i", (foe, damage) => {
    const log = new Sparring(foe, monk(20)).do(foe.class ? "steady attack" : "attack", 18, 8);
    expect(log.damage).toBe(damage);
  });
});

describe("a bard's later songs", () => {
  const bard = (level: number, perform: number) =>
    new Sparring({ class: "bard", level, skills: { perform }, scores: { constitution: 14 } });

  it("give greatness from level 9, with 12 ranks", () => {
    const bout = bard(9, 12);
    bout.do("inspire greatness", 10, 3);
    expect(bout.me.left(SPARE_HIT_POINTS)).toBe(13 + 2 * 2);
    expect([bout.figures.attacks[0], bout.me.save("fortitude", [])]).toEqual([6 + 2, 3 + 2 + 1]);
    expect([
      bout.usesOf("inspire courage"),
      bard(9, 11).open.includes("inspire greatness"),
    ]).toEqual([8, false]);
  });

  it("give heroics from level 15, with 18 ranks", () => {
    const bout = bard(15, 18);
    bout.do("inspire heroics");
    expect([bout.armourClass, bout.me.save("will", [])]).toEqual([14, 9 + 4]);
    expect(bard(14, 17).open).not.toContain("inspire heroics");
  });
});

it("a raging barbarian of level 14 has +4 more against enchantments", () => {
  const bout = new Sparring({ class: "barbarian", level: 14 });
  const will = () =>
    [[], ["saves against enchantment" as const]].map((kind) => bout.me.save("will", kind));
  expect(will()).toEqual([4, 4]);
  bout.do("rage");
  expect(will()).toEqual([4 + 3, 4 + 3 + 4]);
});

describe("a druid", () => {
  const druid = (gear: string[]): Sketch => ({
    class: "druid",
    level: 5,
    scores: { wisdom: 12 },
    spells: ["produce flame"],
    gear,
  });

  it.each([
    [["hide armour", "heavy wooden shield"], 2],
    [["full plate"], 0],
    [["light steel shield"], 0],
  ])("in %j has %i of a spell and a shape", (gear, count) => {
    const { open, me } = new Sparring(druid(gear));
    expect(open.filter((id) => /produce flame|bear shape/.test(id))).toHaveLength(count);
    expect(warningsOf(me.profile)).toHaveLength(count === 0 ? 1 : 0);
  });
});

describe("a spell with gestures", () => {
  it.each([
    [["morningstar", "heavy steel shield"], "unarmed strike"],
    [["morningstar", "dagger"], "unarmed strike"],
    [["morningstar", "light steel shield"], "morningstar"],
    [["quarterstaff"], "quarterstaff"],
  ])("cast with %j leaves %s in hand", (gear, weapon) => {
    const bout = new Sparring({ ...PRIEST, gear });
    bout.do("cast hold person", 20);
    expect(bout.figures.weapon).toBe(weapon);
  });

  it("leaves one strike for the next attack, which draws the weapon by itself", () => {
    const bout = new Sparring({ ...PRIEST, level: 8, gear: ["morningstar", "heavy steel shield"] });
    bout.do("cast hold person", 20);
    bout.wait();
    expect(bout.do("attack").all("attack")).toMatchObject([{ with: "morningstar" }]);
  });

  it("costs a move, to draw the weapon again", () => {
    const bout = new Sparring({ ...PRIEST, gear: ["morningstar", "heavy steel shield"] });
    bout.do("cast hold person", 20);
    bout.wait();
    bout.do("draw weapon");
    expect([bout.figures.weapon, bout.turn.hasMoved]).toEqual(["morningstar", true]);
  });
});

describe("a touch spell that misses", () => {
  const missed = () => {
    const bout = new Sparring(WIZARD);
    bout.do("cast shocking grasp", 1);
    bout.wait();
    return bout;
  };

  it("holds its charge until a touch lands", () => {
    const bout = missed();
    bout.do("shocking grasp again", 1);
    bout.wait();
    expect(bout.do("shocking grasp again", 15).damage).toBe(6);
    bout.wait();
    expect(bout.open).not.toContain("shocking grasp again");
  });

  it("is lost to the next spell", () => {
    const bout = missed();
    bout.do("cast magic missile");
    expect(bout.me.conditions).toEqual([]);
  });
});
