import { describe, expect, it } from "vitest";
import { DISARMED, ENTANGLED, PRONE } from "../../../../src/games/arena/combat/conditions.js";
import { EDITIONS } from "../../../../src/games/arena/editions/editions.js";
import { type Sketch, Sparring } from "../support/sparring.js";

const SWORDSMAN: Sketch = { gear: ["longsword"] };
const openings = (log: ReturnType<Sparring["do"]>) => log.all("opportunity").length;

describe("an opening for the foe", () => {
  const GIVEN: [string, Sketch, string, typeof PRONE?][] = [
    ["shooting", { gear: ["longbow"] }, "attack"],
    ["an untrained punch", {}, "attack"],
    ["standing up", SWORDSMAN, "stand up", PRONE],
    ["picking up a weapon", SWORDSMAN, "pick up weapon", DISARMED],
  ];

  it.each(GIVEN)("comes of %s, but not in edition 1", (_, me, action, condition) => {
    const given = [EDITIONS[2], EDITIONS[1]].map((edition) => {
      const bout = new Sparring({ level: 20, ...me }, { level: 20, ...SWORDSMAN }, edition);
      if (condition) bout.me.gain(condition, Infinity);
      return openings(bout.do(action));
    });
    expect(given).toEqual([1, 0]);
  });

  it("is taken on someone who stands up while they are still prone", () => {
    const bout = new Sparring({ level: 5 }, SWORDSMAN);
    bout.me.gain(PRONE, Infinity);
    expect(bout.do("stand up").first("attack")?.armorClass).toBe(6);
  });

  it("does not come of a monk's punch, and is not taken by an archer", () => {
    expect(openings(new Sparring({ class: "monk" }, SWORDSMAN).do("attack"))).toBe(0);
    expect(openings(new Sparring({}, { gear: ["longbow"] }).do("attack"))).toBe(0);
  });

  it("stops the shot if it fells the archer", () => {
    const log = new Sparring({ class: "wizard", gear: ["sling"] }, SWORDSMAN).do("attack", 15, 8);
    expect(log.all("attack").map(({ by }) => by)).toEqual(["challenger"]);
  });
});

describe("a trip", () => {
  const flail: Sketch = { level: 6, scores: { strength: 14 }, gear: ["flail"] };

  it("is a touch and a test of Strength, in place of the first strike", () => {
    const bout = new Sparring(flail, { level: 20, gear: ["full plate"] });
    const log = bout.do("trip", 2, 10, 11);
    expect(log.all("attack")).toMatchObject([
      { with: "trip", bonus: 8, armorClass: 10, hit: true },
      { with: "flail", bonus: 3, armorClass: 18 - 4 },
    ]);
  });

  it.each<[Sketch, number]>([
    [{ scores: { dexterity: 16 } }, 3],
    [{ race: "dwarf" }, 4],
    [{ race: "halfling" }, -4],
  ])("is resisted by %j with %i", (foe, bonus) => {
    expect(new Sparring(flail, foe).do("trip").first("contest")?.against.bonus).toBe(bonus);
  });

  it("that fails lets the foe trip back", () => {
    const bout = new Sparring(flail);
    bout.do("trip", 10, 1, 20, 20, 1);
    expect([bout.me.conditions, bout.foe.conditions]).toEqual([["prone"], []]);
  });

  it("gives an opening, unless the weapon is made for it", () => {
    const tries = [flail, { level: 6, ...SWORDSMAN }].map((me) => new Sparring(me, SWORDSMAN));
    expect(tries.map((bout) => openings(bout.do("trip")))).toEqual([0, 1]);
  });
});

describe("a disarm", () => {
  it("sets attack against attack, 4 better in two hands and 4 worse with a light weapon", () => {
    const bout = new Sparring({ gear: ["greatsword"] }, { gear: ["dagger"] });
    expect(bout.do("disarm", 1).first("contest")).toMatchObject({
      bonus: 5,
      against: { bonus: -3 },
    });
    expect(bout.foe.conditions).toEqual(["disarmed"]);
  });

  it("is spoilt by a wound from the opening that it gives", () => {
    expect(new Sparring(SWORDSMAN, SWORDSMAN).do("disarm", 15).all("contest")).toEqual([]);
  });

  it("that fails lets the foe disarm back, and needs a foe with a weapon", () => {
    const bout = new Sparring(SWORDSMAN, SWORDSMAN);
    bout.do("disarm", 1, 1, 20, 20, 1);
    expect(bout.me.conditions).toEqual(["disarmed"]);
    expect(new Sparring(SWORDSMAN, {}).open).not.toContain("disarm");
  });
});

describe("someone in a net", () => {
  const netted = (me: Sketch) => {
    const bout = new Sparring(me, { gear: ["longbow"] });
    bout.me.gain(ENTANGLED, Infinity);
    return bout;
  };

  // The net itself takes 4 Dexterity.
  it.each([
    ["escape the net", 19, 18],
    ["burst the net", 20, 19],
  ])("can %s on a %i, and not on a %i", (action, enough, tooLittle) => {
    const after = [enough, tooLittle].map((roll) => {
      const bout = netted({ scores: { strength: 20, dexterity: 16 } });
      bout.do(action, roll);
      return bout.me.conditions;
    });
    expect(after).toEqual([[], ["entangled"]]);
  });

  it("needs a Concentration of 15 to cast", () => {
    const wizard: Sketch = {
      class: "wizard",
      scores: { intelligence: 11 },
      spells: ["magic missile"],
    };
    expect([15, 14].map((roll) => netted(wizard).do("cast magic missile", roll).damage)).toEqual([
      3, 0,
    ]);
  });
});

describe("threats and feints", () => {
  it("need no ranks", () => {
    expect(new Sparring().open).toEqual(expect.arrayContaining(["feint", "demoralise"]));
  });

  it.each([
    ["halfling", "human", -4],
    ["human", "gnome", 4],
    ["gnome", "halfling", 0],
  ] as const)("of a %s against a %s are %i surer", (race, other, bonus) => {
    const log = new Sparring({ race }, { race: other }).do("demoralise");
    expect(log.first("contest")?.bonus).toBe(bonus);
  });
});
