import { describe, expect, it } from "vitest";
import { CLASSES, type ClassName } from "../../../../src/games/arena/character/classes.js";
import { adjustedScores, rollPhysique } from "../../../../src/games/arena/character/physique.js";
import type { RaceName } from "../../../../src/games/arena/character/races.js";
import { EDITIONS } from "../../../../src/games/arena/editions/editions.js";
import { profileOf } from "../../../../src/games/arena/features/ruleset.js";
import { spellNamed, SPELLS } from "../../../../src/games/arena/magic/spells.js";
import { built } from "../../../../src/games/arena/scenario/build.js";
import { casterOf } from "../../../../src/games/arena/store/equipped.js";
import { wealthOf } from "../../../../src/games/arena/training/outfitter.js";
import { LoadedDice, plain, sketched } from "../support/sparring.js";
import { respelled, type Row, table } from "../support/tables.js";

const BASE_ATTACK: Record<string, number[]> = {
  full: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20],
  "three-quarters": [0, 1, 2, 3, 3, 4, 5, 6, 6, 7, 8, 9, 9, 10, 11, 12, 12, 13, 14, 15],
  half: [0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10],
};
const GOOD_SAVE = [2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10, 11, 11, 12];
const POOR_SAVE = [0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6];
const LEVELS = BASE_ATTACK.full!;

const figuresIn = (row: Row) => [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map((level) => row[`l${level}`]!);
const usual = (name: string, level: number, race: RaceName = "dwarf") =>
  built({ name: "Test", class: name as ClassName, race, gear: [] }, level, EDITIONS[2]);

describe.each(table("classes"))("a $class", (row) => {
  const name = row.class as ClassName;
  const profiles = LEVELS.map((level) =>
    profileOf({ ...plain({ class: name }), level }, EDITIONS[2]),
  );

  it("has the base attack of the table at every level", () => {
    expect(profiles.map((profile) => profile.baseAttack)).toEqual(
      BASE_ATTACK[row.attack_progression!],
    );
  });

  it.each([
    ["fortitude", "Fort"],
    ["reflex", "Ref"],
    ["will", "Will"],
  ] as const)("has the %s save of the table at every level", (save, short) => {
    expect(profiles.map((profile) => profile.save(save))).toEqual(
      row.good_saves!.includes(short) ? GOOD_SAVE : POOR_SAVE,
    );
  });

  it("starts with a full hit die, and the skills and gold of the table", () => {
    const { skillPoints, skills, gold } = CLASSES[name];
    expect(`d${profiles[0]!.hitPoints}`).toBe(row.hit_die);
    expect([`${skillPoints}`, skills.join("; ")]).toEqual([
      row.skill_points,
      row.duel_class_skills!.toLowerCase(),
    ]);
    expect(gold.join("x").replace(/x1$/, "")).toBe(row.starting_gold_gp);
  });
});

describe.each(table("races"))("a $race", (row) => {
  const race = row.race as RaceName;

  it("has its scores adjusted, and its size", () => {
    const scores = adjustedScores(plain().scores, {
      ...plain({ race }),
      age: Number(row.adult_age),
    });
    expect(Object.values(scores)).toEqual(
      ["str", "dex", "con", "int", "wis", "cha"].map((key) => 10 + Number(row[key])),
    );
    expect(sketched({ race }).size).toBe(row.size === "Small" ? 1 : 0);
  });

  it.each(["male", "female"] as const)(
    "has the %s height, weight and age that the dice give",
    (gender) => {
      const dice = new LoadedDice();
      dice.roll = () => 1;
      const ones = (text: string) => parseInt(text);
      expect(rollPhysique({ race, gender, class: "wizard" }, dice)).toEqual({
        height: Number(row[`${gender}_base_height_in`]) + 2,
        weight:
          Number(row[`${gender}_base_weight_lb`]) + 2 * ones(row[`${gender}_weight_multiplier`]!),
        age: Number(row.adult_age) + ones(row.age_dice_cleric_druid_monk_wizard!),
      });
    },
  );
});

describe("scores", () => {
  it.each([
    [34, 10, 10],
    [35, 9, 11],
    [53, 7, 12],
    [70, 4, 13],
  ])("of a human of %i are %i in body and %i in mind", (age, strength, wisdom) => {
    expect(adjustedScores(plain().scores, { ...plain(), age })).toMatchObject({ strength, wisdom });
  });

  it("leave a half-orc an Intelligence of 3", () => {
    const rolled = { ...plain().scores, intelligence: 3 };
    expect(adjustedScores(rolled, plain({ race: "half-orc" })).intelligence).toBe(3);
  });

  it("give at least 1 hit point a level", () => {
    expect(sketched({ class: "wizard", level: 3, scores: { constitution: 1 } }).hitPoints).toBe(3);
  });

  it("rise by 1 every fourth level", () => {
    expect([3, 4, 7, 8, 20].map((level) => usual("fighter", level).scores.strength)).toEqual([
      16, 17, 17, 18, 21,
    ]);
  });
});

describe("feats", () => {
  it.each([
    ["rogue", "dwarf", 1, 1],
    ["rogue", "human", 1, 2],
    ["rogue", "dwarf", 12, 5],
    ["rogue", "dwarf", 20, 10],
    ["monk", "dwarf", 6, 5],
    ["fighter", "dwarf", 2, 3],
    ["fighter", "human", 20, 19],
    ["wizard", "dwarf", 20, 11],
  ] as const)("of a %s %s of level %i number %i", (name, race, level, count) => {
    expect(usual(name, level, race).feats).toHaveLength(count);
  });
});

describe("spell slots", () => {
  const EVERY_SPELL = SPELLS.map(({ name }) => name);
  const casterWith = (name: string, level: number, score: number) => {
    const scores = { intelligence: score, wisdom: score, charisma: score };
    return casterOf({ ...plain({ class: name as ClassName, scores }), level, known: EVERY_SPELL });
  };

  it("are those of the table, with a domain slot, and with bonus slots for a score of 19", () => {
    const bonus = [0, 1, 1, 1, 1, 0, 0, 0, 0, 0];
    for (const row of table("spell-slots")) {
      const domain = Number(row.domain_slot_per_level_1_up);
      const expected = figuresIn(row).map((cell, level) =>
        cell ? Number(cell) + bonus[level]! + (level > 0 ? domain : 0) : 0,
      );
      const slots = casterWith(row.class!, Number(row.level), 19).slots();
      expect(
        expected.map((_, level) => slots[level] ?? 0),
        `${row.class} ${row.level}`,
      ).toEqual(expected);
    }
  });

  it("grow by two at the lowest levels for a score of 22", () => {
    expect(casterWith("wizard", 5, 22).slots()).toEqual([4, 5, 4, 2]);
  });

  it("hold only lower spells when the score is too low, and none below 10", () => {
    expect(
      casterWith("wizard", 5, 11)
        .castable(3)
        .map(({ levels }) => levels.arcane),
    ).not.toContain(2);
    expect(casterWith("wizard", 5, 9).slots()).toEqual([0, 0, 0, 0]);
  });

  it("come to a paladin at level 4, at half the level", () => {
    expect([3, 4, 11].map((level) => casterWith("paladin", level, 12).level)).toEqual([0, 2, 5]);
  });
});

describe("spells known", () => {
  it("are those of the table, as far as spells exist", () => {
    for (const row of table("spells-known")) {
      const list = row.class === "bard" ? "bard" : "arcane";
      const known = usual(row.class!, Number(row.level)).known.map(
        (name) => spellNamed(name).levels[list],
      );
      const exist = (level: number) => SPELLS.filter(({ levels }) => levels[list] === level).length;
      const counts = figuresIn(row).map((_, level) => known.filter((of) => of === level).length);
      expect(counts).toEqual(
        figuresIn(row).map((cell, level) => Math.min(Number(cell), exist(level))),
      );
    }
  });

  it("in a wizard's book are every level 0 spell, 3 and the Intelligence bonus, then 2 a level", () => {
    const book = (level: number) =>
      built(
        { name: "Test", class: "wizard", race: "human", scores: { intelligence: 12 } },
        level,
        EDITIONS[2],
      ).known;
    expect([book(1).length, book(3).length]).toEqual([4 + 4, 4 + 4 + 4]);
  });
});

it("every spell has the school, levels, casting time and resistance of the table", () => {
  const lists = {
    bard: "bard",
    cleric: "cleric",
    druid: "druid",
    paladin: "paladin",
    ranger: "ranger",
    arcane: "sorcerer_wizard",
  };
  for (const row of table("spells")) {
    const spell = spellNamed(respelled(row.name!));
    const levels = Object.entries(lists)
      .filter(([, column]) => row[column])
      .map(([list, column]) => [list, Number(row[column])]);
    expect([spell.school, spell.levels, !!spell.slow, !!spell.resistible]).toEqual([
      row.school,
      Object.fromEntries(levels),
      row.casting_time === "1 round",
      row.spell_resistance === "yes",
    ]);
  }
});

it("wealth by level is that of the table", () => {
  const rows = table("wealth").slice(1);
  expect(rows.map(({ level }) => wealthOf("monk", Number(level)))).toEqual(
    rows.map((row) => 100 * Number(row.character_wealth_gp)),
  );
});
