import { describe, expect, it } from "vitest";
import { figures, sketched, type Sketch, Sparring } from "../support/sparring.js";

const BLASTER: Sketch = {
  class: "wizard",
  level: 5,
  scores: { intelligence: 16 },
  spells: ["fireball"],
};

describe("a barbarian", () => {
  it.each([
    [1, 14, 2],
    [11, 16, 3],
    [20, 18, 4],
  ])(
    "of level %i rages to Strength %i, with %i more hit points a level",
    (level, strength, more) => {
      const bout = new Sparring({ class: "barbarian", level });
      const [health, will] = [bout.me.health, bout.me.profile.save("will")];
      bout.do("rage");
      const { profile } = bout.me;
      expect([
        profile.score("strength"),
        bout.me.health - health,
        profile.save("will") - will,
        bout.armourClass,
      ]).toEqual([strength, more * level, more, 8]);
      expect(bout.turn.isOver()).toBe(false);
    },
  );

  it.each([
    [16, 8],
    [17, 10],
  ])(
    "of level %i rages once, for 3 rounds and Constitution, and is left with Strength %i",
    (level, strength) => {
      const bout = new Sparring({ class: "barbarian", level });
      expect(bout.do("rage").first("effect-began")?.rounds).toBe(6);
      bout.wait(6);
      expect([bout.me.profile.score("strength"), bout.open.includes("rage")]).toEqual([
        strength,
        false,
      ]);
    },
  );

  it("falls when the rage that held them up ends", () => {
    const bout = new Sparring({ class: "barbarian" });
    bout.do("rage");
    bout.wound(bout.me, 13);
    bout.wait(4);
    expect(bout.me.health).toBe(1);
    expect([bout.wait().first("slain")?.to, bout.me.isDown()]).toEqual(["gladiator", true]);
  });

  it("in a rage has no wands and no Combat Expertise, but can drink", () => {
    const bout = new Sparring({
      class: "barbarian",
      feats: ["combat expertise"],
      skills: { "use magic device": 1 },
      gear: ["wand of daze", "potion of blur"],
    });
    const barred = ["use wand of daze", "combat expertise 1"];
    expect(bout.open).toEqual(expect.arrayContaining(barred));
    bout.do("rage");
    expect(bout.open.filter((id) => [...barred, "use potion of blur"].includes(id))).toEqual([
      "use potion of blur",
    ]);
  });

  it("shrugs off 1 damage at level 7, and 5 at 19", () => {
    expect(
      [6, 7, 10, 19].map(
        (level) =>
          new Sparring({ gear: ["club"] }, { class: "barbarian", level }).do("attack", 15, 6)
            .damage,
      ),
    ).toEqual([6, 5, 4, 1]);
  });
});

it.each([
  ["barbarian", 1, 10],
  ["barbarian", 2, 13],
  ["rogue", 3, 10],
  ["rogue", 4, 13],
] as const)("a flat-footed %s of level %i has armour class %i", (name, level, armorClass) => {
  const bout = new Sparring({}, { class: name, level, scores: { dexterity: 16 } });
  bout.foe.flatFooted = true;
  expect(bout.do("attack").first("attack")).toMatchObject({ armorClass });
});

describe("a rogue's sneak attack", () => {
  const stab = (foe: Sketch, flatFooted: boolean, ...faces: number[]) => {
    const bout = new Sparring(
      { class: "rogue", level: 5, gear: ["dagger"] },
      { level: 20, ...foe },
    );
    bout.foe.flatFooted = flatFooted;
    return bout.do("attack", ...faces).damage;
  };

  it("adds a d6 for every two levels against the flat-footed", () =>
    expect([stab({}, true), stab({}, false)]).toEqual([2 + 6, 2]));
  it("is rolled once on a critical hit", () => expect(stab({}, true, 20, 20)).toBe(4 + 6));
  it("is stopped by concealment", () =>
    expect(stab({ gear: ["minor cloak of displacement"] }, true)).toBe(2));
});

it.each<[Sketch, number, number]>([
  [{ class: "rogue", level: 2 }, 0, 10],
  [{ class: "rogue", level: 2, gear: ["chainmail"] }, 5, 10],
  [{ class: "rogue", level: 10 }, 0, 5],
  [{ class: "monk", level: 2, gear: ["sling"] }, 0, 10],
  [{ class: "monk", level: 9, gear: ["sling"] }, 0, 5],
  [{ class: "ranger", level: 8 }, 5, 10],
  [{ class: "ranger", level: 9 }, 0, 10],
])("of a fireball of 10, %j takes %i on a save and %i without", (foe, saved, failed) => {
  expect(
    [20, 1].map((face) => new Sparring(BLASTER, foe).do("cast fireball", face).damage),
  ).toEqual([saved, failed]);
});

describe("a paladin", () => {
  const paladin: Sketch = { class: "paladin", level: 6, scores: { charisma: 16 }, gear: ["club"] };

  it("smites the evil with the first blow, twice a bout at level 6", () => {
    const bout = new Sparring(paladin, { level: 20, alignment: "evil" });
    const log = bout.do("smite evil");
    expect([log.bonuses, log.damage, bout.usesOf("smite evil")]).toEqual([[9, 1], 8 + 2, 1]);
  });

  it("wastes a smite on anyone else", () => {
    const bout = new Sparring(paladin, { level: 20, alignment: "neutral" });
    expect([bout.do("smite evil").bonuses, bout.usesOf("smite evil")]).toEqual([[6, 1], 1]);
  });

  it("heals level times Charisma by touch, in parts", () => {
    const bout = new Sparring(paladin);
    bout.wound(bout.me, 5);
    expect(bout.do("lay on hands").first("healed")?.amount).toBe(5);
    bout.wound(bout.me, 30);
    bout.wait();
    expect(bout.do("lay on hands").first("healed")?.amount).toBe(13);
  });

  it("adds Charisma to saves from level 2, and knows no fear from 3", () => {
    expect([1, 2].map((level) => sketched({ ...paladin, level }).save("will"))).toEqual([0, 3]);
    expect(
      new Sparring({ skills: { intimidate: 2 } }, paladin)
        .do("demoralise", 20, 1)
        .first("unaffected"),
    ).toBeDefined();
  });
});

describe("a monk", () => {
  it.each([
    [1, [-2, -2], "1d6"],
    [5, [2, 2], "1d8"],
    [9, [6, 6, 1], "1d10"],
    [12, [9, 9, 9, 4], "2d6"],
    [16, [12, 12, 12, 7, 2], "2d8"],
    [20, [15, 15, 15, 10, 5], "2d10"],
  ])("of level %i flurries at %j for %s", (level, attacks, dice) => {
    expect(figures({ class: "monk", level })).toMatchObject({ attacks, dice });
  });

  it("has smaller fists if small, and flurries a staff at plain Strength", () => {
    expect(figures({ class: "monk", race: "halfling", level: 20 }).dice).toBe("2d8");
    expect(
      figures({ class: "monk", scores: { strength: 18 }, gear: ["quarterstaff"] }),
    ).toMatchObject({ attacks: [2, 2], damageBonus: 4 });
  });

  it("adds Wisdom and level to armour class, even flat-footed, but not in armour", () => {
    const monk: Sketch = { class: "monk", level: 10, scores: { wisdom: 16 } };
    const bout = new Sparring({ gear: ["net"] }, monk);
    bout.foe.flatFooted = true;
    expect(bout.do("attack").first("attack")?.armorClass).toBe(15);
    expect(figures({ ...monk, gear: ["padded armour"] })).toMatchObject({
      armorClass: 11,
      attacks: [7, 2],
    });
  });

  it("stuns once a level, and from level 7 heals twice the level", () => {
    const bout = new Sparring({ class: "monk", level: 7 });
    bout.wound(bout.me, 20);
    expect([
      bout.usesOf("stunning fist"),
      bout.do("wholeness of body").first("healed")?.amount,
    ]).toEqual([7, 14]);
  });

  it("of level 13 turns away a spell that fails to reach 23", () => {
    expect(
      new Sparring(BLASTER, { class: "monk", level: 13, gear: ["sling"] })
        .do("cast fireball", 17)
        .events.at(-1),
    ).toMatchObject({ type: "check", difficulty: 23, passed: false });
  });
});

describe("a bard", () => {
  it.each([
    [1, 1],
    [8, 2],
    [14, 3],
    [20, 4],
  ])("of level %i inspires +%i", (level, heart) => {
    const bout = new Sparring({ class: "bard", level, skills: { perform: 3 } });
    bout.do("inspire courage");
    expect([
      bout.figures.attacks[0]! - bout.me.profile.baseAttack,
      bout.figures.damageBonus,
    ]).toEqual([heart, heart]);
  });

  it("needs 3 ranks of Perform", () => {
    expect(new Sparring({ class: "bard", skills: { perform: 2 } }).open).not.toContain(
      "inspire courage",
    );
  });
});

describe("a ranger", () => {
  it("deals 2 more to a favoured enemy for each step, and a half-elf counts as an elf", () => {
    const hit = (race: Sketch["race"]) =>
      new Sparring({ class: "ranger", enemies: ["elf", "elf", "orc"] }, { race, level: 9 }).do(
        "attack",
        15,
      ).damage;
    expect([hit("half-elf"), hit("half-orc"), hit("human")]).toEqual([6, 4, 2]);
  });

  it("has the feats of a style, in light armour only", () => {
    const blades = ["longsword", "short sword"];
    expect(
      figures({ class: "ranger", level: 6, style: "two weapons", gear: blades }).attacks,
    ).toEqual([4, -1, 4, -1]);
    expect(
      figures({ class: "ranger", level: 2, style: "archery", gear: ["longbow"] }).attacks,
    ).toEqual([0, 0]);
    expect(
      figures({ class: "ranger", level: 2, style: "archery", gear: ["longbow", "hide armour"] })
        .attacks,
    ).toEqual([-1]);
  });
});

describe("a druid", () => {
  const druid: Sketch = {
    class: "druid",
    level: 8,
    gear: ["+5 hide armour", "amulet of health +4", "potion of blur"],
    spells: ["flare"],
  };

  it.each([
    ["black", [10, 10, 5], "1d4", 4, 13],
    ["brown", [13, 13, 8], "1d8", 8, 15],
  ])(
    "as a %s bear strikes at %j for %s+%i, with armour class %i",
    (bear, attacks, dice, damageBonus, armorClass) => {
      const bout = new Sparring(druid);
      const { health } = bout.figures;
      bout.do(`${bear} bear shape`);
      expect(bout.figures).toMatchObject({ attacks, dice, damageBonus, armorClass, health });
    },
  );

  it("as a bear has no spells or gear until back in their own shape", () => {
    const bout = new Sparring(druid);
    bout.do("brown bear shape");
    bout.wait();
    expect(bout.open.filter((id) => /^(cast|use) /.test(id))).toEqual([]);
    bout.do("return to own shape");
    expect([bout.armourClass, bout.usesOf("black bear shape")]).toEqual([18, 2]);
  });

  it("has no shape before level 5", () =>
    expect(new Sparring({ ...druid, level: 4 }).open.join()).not.toContain("shape"));
});

describe("race", () => {
  const enchanter: Sketch = { ...BLASTER, spells: ["daze"] };

  it.each([
    ["human", 0],
    ["dwarf", 2],
    ["elf", 2],
    ["half-elf", 2],
    ["halfling", 1],
  ] as const)("gives a %s +%i against an enchantment", (race, bonus) => {
    expect(new Sparring(enchanter, { race }).do("cast daze").first("save")).toMatchObject({
      bonus,
    });
  });

  it("gives a dwarf +1 against orcs, and the waraxe in one hand", () => {
    const dwarf: Sketch = { race: "dwarf", gear: ["dwarven waraxe", "buckler"] };
    expect(
      (["half-orc", "elf"] as const).map(
        (race) => new Sparring(dwarf, { race }).do("attack").bonuses,
      ),
    ).toEqual([[2], [1]]);
  });

  it("gives an elf the longbow, and a halfling +1 with a sling", () => {
    expect(figures({ race: "elf", class: "wizard", gear: ["longbow"] }).attacks).toEqual([0]);
    expect(figures({ race: "halfling", gear: ["sling"] }).attacks).toEqual([3]);
  });
});
