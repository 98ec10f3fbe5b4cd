import { describe, expect, it } from "vitest";
import { rollInitiative } from "../../../../src/games/arena/combat/initiative.js";
import { figures, Sparring } from "../support/sparring.js";

const SWORDSMAN = { scores: { strength: 16 }, gear: ["longsword", "heavy steel shield"] };
const MAILED = { level: 20, gear: ["chainmail"], scores: { dexterity: 12 } };

describe("an attack", () => {
  it("hits on the armour class: 12 + 4 against 16, for 1d8+3", () => {
    const log = new Sparring(SWORDSMAN, MAILED).do("attack", 12, 5);
    expect(log.first("attack")).toMatchObject({ roll: 12, bonus: 4, armorClass: 16, hit: true });
    expect(log.damage).toBe(8);
  });

  it("misses one below it", () => {
    const log = new Sparring(SWORDSMAN, MAILED).do("attack", 11);
    expect([log.first("attack")?.hit, log.damage]).toEqual([false, 0]);
  });

  it("always misses on a 1, and always hits on a 20", () => {
    expect(new Sparring({ level: 20 }).do("attack", 1).first("attack")?.hit).toBe(false);
    expect(
      new Sparring({}, { gear: ["+5 full plate"] }).do("attack", 20).first("attack")?.hit,
    ).toBe(true);
  });

  it("that is confirmed rolls dice and bonus again", () => {
    expect(new Sparring(SWORDSMAN, MAILED).do("attack", 19, 12, 5, 7).damage).toBe(5 + 3 + 7 + 3);
    expect(new Sparring({ gear: ["scythe"] }).do("attack", 20, 20).damage).toBe(4 * 4);
  });

  it("that is not confirmed is an ordinary hit", () => {
    expect(new Sparring(SWORDSMAN, MAILED).do("attack", 19, 11, 5).damage).toBe(8);
  });

  it("in the threat range is no threat if it misses", () => {
    expect(
      new Sparring(SWORDSMAN, { gear: ["+5 full plate", "tower shield"] })
        .do("attack", 19)
        .all("threat"),
    ).toEqual([]);
  });

  it("deals at least 1, which damage reduction can then take", () => {
    const weakling = { scores: { strength: 3 } };
    expect(new Sparring(weakling).do("attack", 19, 1).damage).toBe(1);
    expect(
      new Sparring(weakling, { class: "barbarian", level: 7 }).do("attack", 19, 1).damage,
    ).toBe(0);
  });

  it("stops when the foe falls", () => {
    expect(
      new Sparring({ level: 20, gear: ["+5 greatsword"], scores: { strength: 20 } }, {}).do(
        "attack",
      ).bonuses,
    ).toHaveLength(1);
  });
});

describe("armour class", () => {
  it("adds armour, shield, capped Dexterity, size, hide and deflection", () => {
    const gear = [
      "+1 breastplate",
      "heavy steel shield",
      "ring of protection +2",
      "amulet of natural armour +1",
    ];
    expect(figures({ race: "gnome", scores: { dexterity: 20 }, gear }).armorClass).toBe(
      10 + 6 + 2 + 3 + 1 + 1 + 2,
    );
  });

  it.each([
    [16, 10],
    [6, 8],
  ])("when flat-footed, with Dexterity %i and Dodge, is %i", (dexterity, armorClass) => {
    const bout = new Sparring({}, { scores: { dexterity }, feats: ["dodge"] });
    bout.foe.flatFooted = true;
    expect(bout.do("attack").first("attack")).toMatchObject({ armorClass });
  });

  it("counts only the better of two bonuses of one type", () => {
    expect(
      figures({
        gear: [
          "ring of protection +1",
          "ring of protection +3",
          "bracers of armour +2",
          "chain shirt",
        ],
      }).armorClass,
    ).toBe(17);
  });
});

describe("a weapon", () => {
  const strong = { strength: 18, dexterity: 14 };

  it.each([
    [["greatsword"], [5], "2d6", 6],
    [["longsword"], [5], "1d8", 6],
    [["longsword", "buckler"], [5], "1d8", 4],
    [["rapier"], [5], "1d6", 4],
    [["dagger"], [5], "1d4", 4],
    [["masterwork dagger"], [6], "1d4", 4],
    [["+3 dagger"], [8], "1d4", 7],
    [["javelin"], [3], "1d6", 4],
    [["longbow"], [3], "1d8", 0],
    [["composite longbow (strength 2)"], [3], "1d8", 2],
    [["composite longbow (strength 5)"], [1], "1d8", 4],
    [["light crossbow"], [3], "1d8", 0],
    [["spiked chain"], [1], "2d4", 6],
    [["bastard sword"], [5], "1d10", 6],
    [["bastard sword", "buckler"], [1], "1d10", 4],
    [["longsword", "tower shield"], [3], "1d8", 4],
    [["longsword", "short sword"], [1, -3], "1d8", 4],
    [["longsword", "longsword"], [-1, -5], "1d8", 4],
  ])("%j strikes at %j for %s and %i", (gear, attacks, dice, damageBonus) => {
    expect(figures({ scores: strong, gear })).toMatchObject({ attacks, dice, damageBonus });
  });

  it("strikes again at base attack 6, 11 and 16", () => {
    expect([5, 6, 11, 16].map((level) => figures({ level }).attacks)).toEqual([
      [5],
      [6, 1],
      [11, 6, 1],
      [16, 11, 6, 1],
    ]);
  });

  it("in the off hand gets half the Strength bonus", () => {
    const log = new Sparring({ scores: strong, gear: ["longsword", "short sword"] }).do(
      "attack",
      15,
      1,
      15,
      1,
    );
    expect(log.all("damage").map(({ wound }) => wound.amount)).toEqual([5, 3]);
  });

  it("can be used alone, without the penalties", () => {
    expect(
      new Sparring({ gear: ["longsword", "short sword"] }).do("steady attack").bonuses,
    ).toEqual([1]);
  });

  it("is smaller, and surer, in small hands", () => {
    expect(figures({ race: "gnome", gear: ["greatsword"] })).toMatchObject({
      attacks: [2],
      dice: "1d10",
    });
  });

  it("suffers the check penalty of unfamiliar armour, 1 less if masterwork", () => {
    expect(
      ["full plate", "masterwork full plate"].map(
        (suit) => figures({ class: "wizard", gear: [suit] }).attacks,
      ),
    ).toEqual([[-6], [-5]]);
  });

  it("light crossbow reloads and shoots in one turn, and invites a blow", () => {
    const bout = new Sparring(
      { level: 6, gear: ["light crossbow"] },
      { level: 20, gear: ["club"] },
    );
    expect(bout.do("attack", 1, 1).types).toEqual(["opportunity", "attack", "attack"]);
    bout.wait();
    expect(bout.do("attack", 1, 1).events.map(({ type }) => type)).toEqual([
      "reloaded",
      "opportunity",
      "attack",
      "attack",
    ]);
  });

  it("heavy crossbow shoots every second turn", () => {
    const bout = new Sparring({ gear: ["heavy crossbow"] });
    expect([1, 2, 3, 4].map(() => (bout.wait(), bout.do("attack").bonuses.length))).toEqual([
      1, 0, 1, 0,
    ]);
  });

  it("net entangles on a touch", () => {
    const bout = new Sparring({ gear: ["net"] }, { gear: ["full plate"] });
    expect(bout.do("attack", 13).first("attack")).toMatchObject({ armorClass: 10, hit: true });
    expect(bout.reply("attack").bonuses).toEqual([-1]);
    expect([bout.foe.profile.score("dexterity"), bout.foe.health]).toEqual([6, 10]);
  });

  it("whip hurts only the unarmoured", () => {
    expect(
      [[], ["padded armour"]].map(
        (gear) => new Sparring({ gear: ["whip"] }, { gear }).do("attack", 19).damage,
      ),
    ).toEqual([2, 0]);
  });

  it("shield guards nothing for a round after a bash; spikes on a suit cost nothing", () => {
    const bout = new Sparring({ gear: ["spiked heavy steel shield", "spiked leather armour"] });
    expect([bout.do("bash armour spikes").first("damage")?.wound.dice, bout.armourClass]).toEqual([
      "1d6",
      14,
    ]);
    bout.wait();
    expect([
      bout.do("bash heavy shield spikes").first("damage")?.wound.dice,
      bout.armourClass,
    ]).toEqual(["1d6", 12]);
    bout.wait();
    expect(bout.armourClass).toBe(14);
  });
});

describe("defence", () => {
  it.each([
    [0, 12, 14],
    [5, 13, 16],
  ])(
    "with %i ranks of Tumble is %i fighting defensively, and %i in total",
    (tumble, guarded, total) => {
      const bout = new Sparring({ skills: { tumble } });
      bout.do("fighting defensively 4");
      expect([bout.do("attack").bonuses, bout.armourClass]).toEqual([[-3], guarded]);
      bout.wait();
      bout.do("total defence");
      expect(bout.armourClass).toBe(total);
      bout.wait();
      expect(bout.armourClass).toBe(10);
    },
  );
});

describe("a turn", () => {
  it("stays open after a free action, of which each kind comes once", () => {
    const bout = new Sparring({ level: 2, feats: ["power attack"] });
    bout.do("power attack 1");
    expect([bout.turn.isOver(), bout.open.includes("power attack 2")]).toEqual([false, false]);
    bout.do("attack");
    expect(bout.turn.isOver()).toBe(true);
  });

  it("has one strike left after a move", () => {
    const bout = new Sparring({ level: 11, feats: ["improved feint"] });
    bout.do("feint");
    expect(bout.do("attack").bonuses).toEqual([11]);
  });

  it("is spent by two moves", () => {
    const bout = new Sparring({ feats: ["improved feint"] });
    bout.do("feint");
    bout.do("feint");
    expect(bout.turn.isOver()).toBe(true);
  });
});

describe("initiative", () => {
  it.each([
    ["the higher total", 14, [10, 11], "gladiator"],
    ["the higher bonus in a tie", 6, [12, 10], "challenger"],
    ["another roll in a full tie", 10, [7, 7, 3, 4], "challenger"],
  ])("goes to %s", (_, dexterity, faces, side) => {
    const { me, foe, dice } = new Sparring({ scores: { dexterity } });
    dice.faces = faces;
    expect(rollInitiative(me, foe)[0].side).toBe(side);
  });
});

describe("skills", () => {
  it("Intimidate has to beat level and Wisdom, and shakes for a round", () => {
    const spar = () =>
      new Sparring({ skills: { intimidate: 4 } }, { level: 3, scores: { wisdom: 12 } });
    expect(spar().do("demoralise", 10, 10).first("contest")?.passed).toBe(false);
    const bout = spar();
    bout.do("demoralise", 11, 10);
    expect([bout.reply("attack").bonuses, bout.foe.profile.save("will")]).toEqual([[1], 0]);
    bout.pass();
    expect(bout.reply("attack").bonuses).toEqual([3]);
  });

  it("Bluff has to beat Sense Motive and base attack, and opens the foe to one blow", () => {
    const bout = new Sparring(
      { level: 6, skills: { bluff: 4 } },
      { level: 5, scores: { dexterity: 18 }, skills: { "sense motive": 2 } },
    );
    expect(bout.do("feint", 14, 10).first("contest")).toMatchObject({
      bonus: 4,
      against: { bonus: 7 },
      passed: true,
    });
    bout.wait();
    expect(
      bout
        .do("attack")
        .all("attack")
        .map(({ armorClass }) => armorClass),
    ).toEqual([10, 14]);
  });

  it("a feint is stale after the next turn", () => {
    const bout = new Sparring({ skills: { bluff: 2 } }, { scores: { dexterity: 18 } });
    bout.do("feint", 20, 1);
    bout.wait(2);
    expect(bout.do("attack").first("attack")?.armorClass).toBe(14);
  });
});
