import { describe, expect, it } from "vitest";
import { DEAFENED } from "../../../../src/games/arena/combat/conditions.js";
import { initiativeOf } from "../../../../src/games/arena/combat/initiative.js";
import { featNamed, FEATS } from "../../../../src/games/arena/features/feats.js";
import { lackingFor } from "../../../../src/games/arena/training/feat-lesson.js";
import { figures, plain, sketched, type Sketch, Sparring } from "../support/sparring.js";

const TWO_BLADES = { level: 11, gear: ["longsword", "short sword"] };
const TWO_WEAPON_FEATS = [
  "two-weapon fighting",
  "improved two-weapon fighting",
  "greater two-weapon fighting",
];
const WIZARD: Sketch = {
  class: "wizard",
  level: 5,
  scores: { intelligence: 14 },
  spells: ["burning hands", "daze"],
};

const strike = (feats: string[], weapon = "longsword") =>
  new Sparring({ feats, gear: [weapon] }).do("attack");
const difficulty = (feats: string[], spell: string) =>
  new Sparring({ ...WIZARD, feats }, {}).do(`cast ${spell}`).first("save")?.difficulty;

const SWORDSMAN: Sketch = { level: 20, gear: ["longsword"] };
const SORCERER: Sketch = {
  class: "sorcerer",
  level: 12,
  scores: { charisma: 16 },
  spells: ["magic missile"],
};
const ROGUE: Sketch = { class: "rogue", level: 13, gear: ["dagger"] };
const UNARMED: Sketch = { level: 20 };

const PROOFS: Record<string, () => void> = {
  "combat reflexes"() {
    const openings = (feats: string[]) => {
      const watcher = { ...SWORDSMAN, feats, scores: { dexterity: 14 } };
      const bout = new Sparring({ level: 20, gear: ["longbow"] }, watcher);
      return bout.do("attack").all("opportunity").length;
    };
    expect([openings([]), openings(["combat reflexes"])]).toEqual([1, 3]);
  },
  "blind-fight"() {
    const blurred = { level: 20, gear: ["minor cloak of displacement"] };
    const bout = () => new Sparring({ feats: ["blind-fight"], gear: ["club"] }, blurred);
    // One in five, twice over, is 4 in a hundred.
    expect([4, 5].map((roll) => bout().do("attack", 15, roll).damage)).toEqual([0, 2]);
  },
  "improved trip"() {
    const bout = new Sparring({ feats: ["improved trip"], gear: ["club"] }, SWORDSMAN);
    const log = bout.do("trip", 15, 10, 13);
    expect(log.types).toEqual(["attack", "contest", "effect-began", "attack", "damage"]);
    expect([log.first("contest")?.bonus, log.all("attack")[1]?.armorClass]).toEqual([4, 6]);
  },
  "improved disarm"() {
    const bout = new Sparring({ feats: ["improved disarm"], gear: ["club"] }, SWORDSMAN);
    expect(bout.do("disarm", 1, 20).events).toMatchObject([{ bonus: 1 + 4, passed: false }]);
  },
  "improved unarmed strike"() {
    const bout = new Sparring({ feats: ["improved unarmed strike"] }, SWORDSMAN);
    expect(bout.do("attack", 1).types).toEqual(["attack"]);
  },
  "deflect arrows"() {
    const wounds = (gear: string[]) =>
      new Sparring({ level: 11, gear: ["longbow"] }, { level: 20, feats: ["deflect arrows"], gear })
        .do("attack")
        .all("damage").length;
    expect([wounds([]), wounds(["longbow"])]).toEqual([2, 3]);
  },
  "two-weapon defence"() {
    const armour = (gear: string[]) => figures({ feats: ["two-weapon defence"], gear }).armorClass;
    expect([armour(["club", "dagger"]), armour(["club"])]).toEqual([11, 10]);
  },
  "rapid reload"() {
    const shots = (weapon: string) =>
      figures({ level: 6, feats: ["rapid reload"], gear: [weapon] });
    expect([shots("light crossbow").attacks, shots("heavy crossbow").attacks]).toEqual([
      [6, 1],
      [6],
    ]);
  },
  "empower spell"() {
    const bout = new Sparring({ ...SORCERER, feats: ["empower spell"] }, UNARMED);
    const id = "cast empowered magic missile from a higher slot";
    // Five missiles of 2 + 1, and half as much again, from one of seven level 3 slots.
    expect([bout.do(id).damage, bout.usesOf(id), bout.usesOf("cast magic missile")]).toEqual([
      22, 6, 7,
    ]);
  },
  "maximise spell"() {
    const bout = new Sparring({ ...SORCERER, feats: ["maximise spell"] }, UNARMED);
    expect(bout.do("cast maximised magic missile from a higher slot").damage).toBe(25);
  },
  "quicken spell"() {
    const id = "cast quickened ray of frost from a higher slot";
    const wizard = (copies: number): Sketch => ({
      class: "wizard",
      level: 7,
      scores: { intelligence: 10 },
      feats: ["quicken spell"],
      spells: Array(copies).fill("ray of frost"),
    });
    // Levels 0 to 3 have 4, 4, 3 and 2 slots, so only a 14th copy is in a level 4 slot.
    expect(new Sparring(wizard(13), UNARMED).open).not.toContain(id);
    const bout = new Sparring(wizard(14), UNARMED);
    expect([bout.do(id, 19).damage, bout.turn.isOver()]).toEqual([2, false]);
  },
  "still spell"() {
    const bout = new Sparring(
      { ...SORCERER, feats: ["still spell"], gear: ["full plate"] },
      UNARMED,
    );
    expect(bout.do("cast stilled magic missile from a higher slot", 1).damage).toBe(14);
  },
  "silent spell"() {
    const bout = new Sparring({ ...SORCERER, feats: ["silent spell"] }, UNARMED);
    bout.me.gain(DEAFENED, 5);
    expect(bout.do("cast silent magic missile from a higher slot", 1).damage).toBe(14);
  },
  "crippling strike"() {
    const bout = new Sparring({ ...ROGUE, feats: ["crippling strike"] }, UNARMED);
    expect(bout.do("attack").all("drained")).toEqual([]);
    bout.wait();
    bout.foe.flatFooted = true;
    expect(bout.do("attack").all("drained")).toMatchObject(
      Array(2).fill({ ability: "strength", amount: 2 }),
    );
  },
  "defensive roll"() {
    const bout = new Sparring({ ...ROGUE, feats: ["defensive roll"] }, { gear: ["longsword"] });
    bout.wound(bout.me, bout.me.health - 5);
    expect(bout.reply("attack", 15, 8, 10).first("save")).toMatchObject({
      difficulty: 8,
      passed: true,
    });
    expect(bout.me.health).toBe(1);
    bout.pass();
    expect(bout.reply("attack", 15, 1).types).toEqual(["attack", "damage"]);
  },
  "slippery mind"() {
    const bard: Sketch = {
      class: "bard",
      level: 6,
      scores: { charisma: 12 },
      spells: ["hideous laughter"],
    };
    const bout = new Sparring(bard, { class: "rogue", level: 13, feats: ["slippery mind"] });
    bout.do("cast hideous laughter", 1);
    bout.pass();
    expect(bout.pass(20).events).toMatchObject([
      { type: "save" },
      { type: "effect-ended", effect: "laughing" },
    ]);
  },
  toughness: () => expect(new Sparring({ feats: ["toughness", "toughness"] }).me.health).toBe(16),
  "great fortitude": () =>
    expect(sketched({ feats: ["great fortitude"] }).save("fortitude")).toBe(4),
  "lightning reflexes": () =>
    expect(
      new Sparring(WIZARD, { feats: ["lightning reflexes"] }).do("cast burning hands").first("save")
        ?.bonus,
    ).toBe(2),
  "iron will": () =>
    expect(
      new Sparring(WIZARD, { feats: ["iron will"] }).do("cast daze").first("save")?.bonus,
    ).toBe(2),
  dodge: () =>
    expect(new Sparring({}, { feats: ["dodge"] }).do("attack").first("attack")?.armorClass).toBe(
      11,
    ),
  "improved initiative": () =>
    expect(initiativeOf(sketched({ feats: ["improved initiative"] }))).toBe(4),
  "power attack"() {
    const results = [["greatsword"], ["longsword", "buckler"], ["dagger"], []].map((gear) => {
      const bout = new Sparring({ level: 3, feats: ["power attack"], gear });
      expect(bout.open).not.toContain("power attack 4");
      bout.do("power attack 3");
      const log = bout.do("attack");
      return [log.bonuses[0], log.first("damage")?.wound.bonus];
    });
    expect(results).toEqual([
      [0, 6],
      [0, 3],
      [0, 0],
      [0, 3],
    ]);
  },
  "combat expertise"() {
    const bout = new Sparring({ level: 10, feats: ["combat expertise"] });
    expect(bout.open).not.toContain("combat expertise 6");
    bout.do("combat expertise 5");
    expect([bout.do("attack").bonuses, bout.armourClass]).toEqual([[5, 0], 15]);
  },
  "improved feint"() {
    const bout = new Sparring(
      { class: "rogue", level: 3, feats: ["improved feint"] },
      { level: 2 },
    );
    bout.do("feint", 20, 1);
    expect(bout.do("attack").first("damage")?.wound.sneakDice).toBe(2);
  },
  "weapon finesse"() {
    const attack = (gear: string[]) =>
      figures({ feats: ["weapon finesse"], scores: { dexterity: 18 }, gear }).attacks[0];
    expect(
      [["rapier"], ["dagger"], ["rapier", "heavy steel shield"], ["longsword"]].map(attack),
    ).toEqual([5, 5, 3, 1]);
  },
  "two-weapon fighting"() {
    const feats = TWO_WEAPON_FEATS.slice(0, 1);
    expect(figures({ ...TWO_BLADES, feats }).attacks).toEqual([9, 4, -1, 9]);
    expect(figures({ feats, gear: ["longsword", "longsword"] }).attacks).toEqual([-3, -3]);
    expect(figures({ feats, gear: ["quarterstaff"] }).attacks).toEqual([-1, -1]);
  },
  "improved two-weapon fighting": () =>
    expect(figures({ ...TWO_BLADES, feats: TWO_WEAPON_FEATS.slice(0, 2) }).attacks).toEqual([
      9, 4, -1, 9, 4,
    ]),
  "greater two-weapon fighting": () =>
    expect(new Sparring({ ...TWO_BLADES, feats: TWO_WEAPON_FEATS }).do("attack").bonuses).toEqual([
      9, 4, -1, 9, 4, -1,
    ]),
  "point blank shot"() {
    const logs = ["longbow", "dagger"].map((weapon) => strike(["point blank shot"], weapon));
    expect(logs.map((log) => [log.bonuses[0], log.damage])).toEqual([
      [2, 3],
      [1, 2],
    ]);
  },
  "rapid shot": () =>
    expect(["longbow", "light crossbow"].map((bow) => strike(["rapid shot"], bow).bonuses)).toEqual(
      [[-1, -1], [1]],
    ),
  "stunning fist"() {
    const bout = new Sparring(
      { level: 8, feats: ["stunning fist", "improved unarmed strike"], scores: { wisdom: 14 } },
      { level: 20, gear: ["longsword"], scores: { dexterity: 14 } },
    );
    const log = bout.do("stunning fist", 15, 2, 1);
    expect([log.first("save")?.difficulty, log.all("attack")[1]?.armorClass]).toEqual([16, 8]);
    expect(bout.pass().first("turn-lost")).toBeDefined();
    bout.pass();
    expect([
      bout.reply("attack", 1, 1, 1, 1).first("attack")?.with,
      bout.usesOf("stunning fist"),
    ]).toEqual(["unarmed strike", 1]);
    bout.wait();
    bout.do("pick up weapon");
    expect(bout.do("attack").first("attack")?.with).toBe("longsword");
  },
  "combat casting"() {
    const log = new Sparring(
      { ...WIZARD, feats: ["combat casting"] },
      { level: 20, gear: ["club"] },
    ).do("cast daze");
    expect(log.first("check")).toMatchObject({
      check: "casting defensively",
      bonus: 4,
      difficulty: 15,
    });
  },
  "spell penetration"() {
    const bout = new Sparring(
      { ...WIZARD, feats: ["spell penetration"] },
      { class: "monk", level: 13, gear: ["sling"] },
    );
    expect(bout.do("cast burning hands", 16).first("check")).toMatchObject({
      bonus: 7,
      difficulty: 23,
      passed: true,
    });
  },
  "weapon focus": () =>
    expect(
      ["longsword", "club"].map((weapon) => strike(["weapon focus (longsword)"], weapon).bonuses),
    ).toEqual([[2], [1]]),
  "greater weapon focus": () =>
    expect(
      strike(["weapon focus (longsword)", "greater weapon focus (longsword)"]).bonuses,
    ).toEqual([3]),
  "weapon specialisation": () =>
    expect(strike(["weapon specialisation (longsword)"]).damage).toBe(4),
  "greater weapon specialisation": () =>
    expect(
      strike(["weapon specialisation (longsword)", "greater weapon specialisation (longsword)"])
        .damage,
    ).toBe(6),
  "improved critical"() {
    const threatens = (weapon: string, face: number) =>
      !!new Sparring({ feats: [`improved critical (${weapon})`], gear: [weapon] })
        .do("attack", face)
        .first("threat");
    expect([threatens("club", 19), threatens("longsword", 17), threatens("rapier", 15)]).toEqual([
      true,
      true,
      true,
    ]);
    expect([threatens("club", 18), threatens("longsword", 16), threatens("rapier", 14)]).toEqual([
      false,
      false,
      false,
    ]);
  },
  "spell focus": () =>
    expect(
      ["burning hands", "daze"].map((spell) => difficulty(["spell focus (evocation)"], spell)),
    ).toEqual([14, 12]),
  "greater spell focus": () =>
    expect(
      difficulty(["spell focus (evocation)", "greater spell focus (evocation)"], "burning hands"),
    ).toBe(15),
};

describe("in a fight", () => {
  it.each([...new Set(FEATS.map(({ family, name }) => family ?? name))])(
    "%s does what it says",
    (feat) => PROOFS[feat]!(),
  );
});

describe("a feat", () => {
  it.each<[string, Sketch, string | undefined]>([
    ["power attack", { scores: { strength: 12 } }, "strength 13"],
    ["power attack", { scores: { strength: 13 } }, undefined],
    ["weapon finesse", { class: "rogue" }, "base attack +1"],
    ["weapon focus (greatsword)", { class: "wizard", level: 2 }, "training with the greatsword"],
    [
      "weapon specialisation (club)",
      { class: "barbarian", level: 4, feats: ["weapon focus (club)"] },
      "fighter level 4",
    ],
    ["weapon specialisation (club)", { level: 4 }, "weapon focus (club)"],
    [
      "improved two-weapon fighting",
      { level: 6, feats: ["two-weapon fighting"], scores: { dexterity: 16 } },
      "dexterity 17",
    ],
  ])("%s, for %j, lacks %s", (feat, sketch, lacking) => {
    expect(lackingFor(featNamed(feat), plain(sketch))).toBe(lacking);
  });
});
