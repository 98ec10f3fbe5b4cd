import { describe, expect, it } from "vitest";
import type { ClassName } from "../../../../src/games/arena/character/classes.js";
import { SPARE_HIT_POINTS } from "../../../../src/games/arena/combat/supplies.js";
import { spellNamed, SPELLS } from "../../../../src/games/arena/magic/spells.js";
import { type Sketch, Sparring } from "../support/sparring.js";

const GIFTED = { intelligence: 20, wisdom: 20, charisma: 20 };
const GIANT: Sketch = { level: 20, scores: { constitution: 30 } };
const [FAIL, PASS, HIT, MISS] = [1, 20, 19, 1];

/** A caster who has the spell ready. Every damage die shows 2. */
function ready(spell: string, level: number, foe: Sketch = GIANT, more: Sketch = {}): Sparring {
  const { arcane, cleric, druid } = spellNamed(spell).levels;
  const name: ClassName =
    arcane !== undefined
      ? "wizard"
      : cleric !== undefined
        ? "cleric"
        : druid !== undefined
          ? "druid"
          : "ranger";
  return new Sparring({ class: name, level, scores: GIFTED, spells: [spell], ...more }, foe);
}

function after(spell: string, level: number, ...faces: number[]): Sparring {
  const bout = ready(spell, level);
  bout.do(`cast ${spell}`, ...faces);
  return bout;
}

const DAMAGE: [spell: string, level: number, faces: number[], damage: number][] = [
  ["ray of frost", 1, [HIT], 2],
  ["ray of frost", 1, [MISS], 0],
  ["ray of frost", 1, [20, 20], 4],
  ["magic missile", 1, [], 3],
  ["magic missile", 4, [], 6],
  ["magic missile", 20, [], 15],
  ["burning hands", 3, [FAIL], 6],
  ["burning hands", 20, [PASS], 5],
  ["shocking grasp", 2, [HIT], 4],
  ["shocking grasp", 20, [HIT], 10],
  ["inflict light wounds", 2, [HIT, FAIL], 4],
  ["inflict light wounds", 20, [HIT, PASS], 3],
  ["scorching ray", 6, [], 8],
  ["scorching ray", 7, [], 16],
  ["scorching ray", 20, [], 24],
  ["fireball", 5, [FAIL], 10],
  ["fireball", 20, [FAIL], 20],
  ["fireball", 20, [PASS], 10],
  ["searing light", 5, [HIT], 4],
  ["searing light", 20, [HIT], 10],
  ["flame strike", 9, [FAIL], 18],
  ["flame strike", 20, [PASS], 15],
  ["cone of cold", 9, [FAIL], 18],
  ["cone of cold", 20, [PASS], 15],
  ["slay living", 9, [HIT, PASS], 15],
  ["disintegrate", 11, [HIT, FAIL], 44],
  ["disintegrate", 20, [HIT, FAIL], 80],
  ["disintegrate", 20, [HIT, PASS], 10],
  ["harm", 11, [HIT, FAIL], 110],
  ["harm", 20, [HIT, PASS], 75],
  ["finger of death", 13, [PASS], 19],
  ["polar ray", 20, [HIT], 40],
  ["meteor swarm", 17, [], 4 * 16],
  ["meteor swarm", 17, [MISS, PASS], 6 + 3 * 16],
  ["shout", 7, [PASS], 5],
  ["sound burst", 3, [2, PASS], 2],
  ["implosion", 17, [PASS], 0],
];

const HEALING: [spell: string, level: number, healed: number][] = [
  ["cure minor wounds", 20, 1],
  ["cure light wounds", 3, 5],
  ["cure light wounds", 20, 7],
  ["cure moderate wounds", 20, 14],
  ["cure serious wounds", 20, 21],
  ["cure critical wounds", 20, 28],
  ["heal", 11, 110],
  ["heal", 20, 150],
];

/** What changes, and for how many rounds. */
const BOONS: [spell: string, level: number, gains: Record<string, number>, rounds: number][] = [
  ["resistance", 1, { will: 1, reflex: 1 }, 10],
  ["mage armour", 1, { armour: 4 }, 600],
  ["shield", 2, { armour: 4 }, 20],
  ["bless", 2, { attack: 1 }, 20],
  ["divine favour", 1, { attack: 1, damage: 1 }, 10],
  ["divine favour", 20, { attack: 3, damage: 3 }, 10],
  ["shield of faith", 5, { armour: 2 }, 50],
  ["shield of faith", 18, { armour: 5 }, 180],
  ["magic weapon", 4, { attack: 1, damage: 1 }, 20],
  ["bull's strength", 3, { attack: 2, damage: 2 }, 30],
  ["cat's grace", 3, { armour: 2, reflex: 2, skill: 2 }, 30],
  ["barkskin", 3, { armour: 2 }, 300],
  ["barkskin", 6, { armour: 3 }, 600],
  ["barkskin", 20, { armour: 5 }, 2000],
  ["haste", 5, { attack: 1, armour: 1, reflex: 1, strikes: 1 }, 5],
  ["heroism", 5, { attack: 2, will: 2, reflex: 2, skill: 2 }, 500],
  ["greater heroism", 11, { attack: 4, will: 4, reflex: 4, skill: 4, spare: 11 }, 110],
  ["divine power", 7, { attack: 2 + 3, damage: 3, strikes: 1, spare: 7 }, 7],
];

function measures({ figures, me }: Sparring): Record<string, number> {
  const { profile } = me;
  return {
    attack: figures.attacks[0]!,
    strikes: figures.attacks.length,
    damage: figures.damageBonus,
    armour: figures.armorClass,
    will: profile.save("will"),
    reflex: profile.save("reflex"),
    skill: profile.skill("tumble"),
    spare: me.left(SPARE_HIT_POINTS),
  };
}

const turnsLost = (bout: Sparring, rounds: number) => bout.wait(rounds).all("turn-lost").length;

const OTHERS: Record<string, () => void> = {
  daze() {
    const lost = [4, 5].map((level) => {
      const bout = ready("daze", 1, { level });
      bout.do("cast daze", FAIL);
      return turnsLost(bout, 3);
    });
    expect(lost).toEqual([1, 0]);
  },
  flare: () =>
    expect([FAIL, PASS].map((face) => after("flare", 1, face).reply("attack").bonuses[0])).toEqual([
      19, 20,
    ]),
  "ray of enfeeblement": () =>
    expect(
      [4, 20].map((level) =>
        after("ray of enfeeblement", level, HIT, 3).foe.profile.score("strength"),
      ),
    ).toEqual([5, 2]),
  "produce flame"() {
    const bout = ready("produce flame", 2);
    expect(bout.do("cast produce flame").damage).toBe(4);
    bout.wait();
    expect(bout.do("produce flame again").damage).toBe(4);
    bout.wait();
    expect(bout.open).not.toContain("produce flame again");
  },
  "hideous laughter"() {
    const bout = after("hideous laughter", 3, FAIL);
    expect(turnsLost(bout, 3)).toBe(3);
    expect([
      bout.do("attack").first("attack")?.armorClass,
      bout.open.includes("coup de grace"),
    ]).toEqual([6, false]);
    expect(bout.reply("attack", 1, 1, 1, 1).bonuses[0]).toBe(16);
    bout.wait();
    bout.do("stand up");
    expect(bout.do("attack").bonuses).toEqual([20]);
  },
  "acid arrow": () =>
    expect([3, 18].map((level) => after("acid arrow", level, HIT).wait(9).damage)).toEqual([
      4,
      6 * 4,
    ]),
  blur: () =>
    expect(
      [20, 21].map((face) => after("blur", 3).reply("attack", HIT, face).all("mishap").length),
    ).toEqual([1, 0]),
  "sound burst": () => expect(turnsLost(after("sound burst", 3, 2, FAIL), 3)).toBe(1),
  "hold person"() {
    const bout = after("hold person", 5, FAIL);
    expect(bout.pass(FAIL).first("turn-lost")).toBeDefined();
    bout.pass();
    expect(bout.do("attack").first("attack")?.armorClass).toBe(10 - 5 - 4);
    expect(bout.pass(PASS).first("turn-lost")).toBeDefined();
    expect(turnsLost(bout, 1)).toBe(0);
  },
  "call lightning"() {
    const bout = ready("call lightning", 5);
    expect([bout.do("cast call lightning").damage, bout.wait().damage]).toEqual([0, 6]);
    expect([
      bout.do("call lightning again", FAIL).damage,
      bout.usesOf("call lightning again"),
    ]).toEqual([6, 3]);
  },
  stoneskin() {
    const bout = ready("stoneskin", 7, { level: 1, scores: { strength: 30 }, gear: ["javelin"] });
    bout.do("cast stoneskin");
    const blows = [1, 2, 3, 4, 5, 6, 7, 8].map(
      () => [bout.reply("attack", HIT, 1).damage, bout.pass()][0],
    );
    expect(blows).toEqual([1, 1, 1, 1, 1, 1, 1, 11]);
  },
  shout: () =>
    expect(ready("shout", 7).do("cast shout", FAIL).first("effect-began")).toMatchObject({
      effect: "deafened",
      rounds: 4,
    }),
  "slay living": () => expect(after("slay living", 9, HIT, FAIL).foe.isDown()).toBe(true),
  "finger of death": () => expect(after("finger of death", 13, FAIL).foe.isDown()).toBe(true),
  implosion: () => expect(after("implosion", 17, FAIL).foe.isDown()).toBe(true),
  "fire storm"() {
    const bout = after("fire storm", 20);
    bout.pass();
    expect(bout.pass(FAIL).damage).toBe(40);
  },
  "power word kill"() {
    const kills = [101, 100].map((health) => {
      const bout = ready("power word kill", 17);
      bout.wound(bout.foe, bout.foe.health - health);
      bout.do("cast power word kill");
      return bout.foe.isDown();
    });
    expect(kills).toEqual([false, true]);
  },
  harm() {
    const bout = ready("harm", 11, {});
    bout.do("cast harm", HIT, FAIL);
    expect(bout.foe.health).toBe(1);
  },
  heal() {
    const bout = ready("heal", 11, { level: 20, gear: ["rod of withering"] });
    bout.reply("use rod of withering", HIT, FAIL);
    bout.reply("cast heal");
    expect(bout.me.profile.score("strength")).toBe(10);
  },
  shield() {
    const bout = ready("shield", 1, { class: "wizard", scores: GIFTED, spells: ["magic missile"] });
    bout.do("cast shield");
    expect(bout.reply("cast magic missile").events.at(-1)?.type).toBe("unaffected");
  },
  "shocking grasp": () =>
    expect(
      ["leather armour", "chainmail"].map((suit) =>
        ready("shocking grasp", 1, { gear: [suit] })
          .do("cast shocking grasp")
          .first("attack"),
      ),
    ).toMatchObject([
      { bonus: 0, armorClass: 10 },
      { bonus: 3, armorClass: 10 },
    ]),
};

describe("in a fight", () => {
  it.each(DAMAGE)("%s at level %i, on the rolls %j, deals %i", (spell, level, faces, damage) => {
    expect(ready(spell, level).do(`cast ${spell}`, ...faces).damage).toBe(damage);
  });

  it.each(HEALING)("%s at level %i heals %i", (spell, level, healed) => {
    const bout = ready(spell, level, GIANT, { scores: { ...GIFTED, constitution: 30 } });
    bout.wound(bout.me, bout.me.health - 1);
    bout.do(`cast ${spell}`);
    expect(bout.me.health).toBe(1 + healed);
  });

  it.each(BOONS)("%s at level %i gives %j for %i rounds", (spell, level, gains, rounds) => {
    const bout = ready(spell, level);
    const before = measures(bout);
    const changes = () =>
      Object.fromEntries(
        Object.entries(measures(bout))
          .map(([key, now]) => [key, now - before[key]!])
          .filter(([, gain]) => gain),
      );
    bout.do(`cast ${spell}`);
    bout.wait(rounds - 1);
    bout.pass();
    expect(changes()).toEqual(gains);
    bout.pass();
    expect(changes()).toEqual({});
  });

  it.each(Object.keys(OTHERS))("%s does what it says", (spell) => OTHERS[spell]!());

  it("no spell goes untried", () => {
    const tried = [...DAMAGE, ...HEALING, ...BOONS]
      .map(([spell]) => spell)
      .concat(Object.keys(OTHERS));
    expect(SPELLS.map(({ name }) => name).filter((name) => !tried.includes(name))).toEqual([]);
  });
});

describe("casting", () => {
  const ARMED: Sketch = { level: 20, gear: ["club"] };

  it("sets a difficulty of 10, the spell's level and the modifier", () => {
    expect(ready("fireball", 5).do("cast fireball").first("save")?.difficulty).toBe(18);
  });

  it("spends a prepared spell", () => {
    expect(after("fireball", 5).open).not.toContain("cast fireball");
  });

  it("lets a sorcerer cast a known spell from every slot that is high enough", () => {
    const bout = new Sparring(
      { class: "sorcerer", level: 4, scores: { charisma: 11 }, spells: ["magic missile"] },
      GIANT,
    );
    let casts = 0;
    for (; bout.open.includes("cast magic missile"); casts++) bout.do("cast magic missile");
    expect(casts).toBe(6 + 3);
  });

  it("lets a good cleric, and no other, turn a prepared spell into a cure", () => {
    const cleric = (alignment: Sketch["alignment"]) => ready("bless", 3, GIANT, { alignment });
    expect(cleric("evil").open).not.toContain("cast cure light wounds");
    const bout = cleric("good");
    expect(bout.open).not.toContain("cast cure moderate wounds");
    bout.do("cast cure light wounds");
    expect(bout.open).not.toContain("cast bless");
  });

  it("within reach is done defensively, and wasted on a failed check", () => {
    const cast = (face: number) =>
      ready("magic missile", 1, ARMED, { skills: { concentration: 4 } }).do(
        "cast magic missile",
        face,
      );
    expect([cast(12).damage, cast(11).damage, cast(11).all("opportunity")]).toEqual([3, 0, []]);
  });

  it("risks the blow when that is safer, and then has to keep concentration", () => {
    const log = ready("fireball", 5, { gear: ["club"] }).do("cast fireball", HIT, 4, 16);
    expect(log.events.at(-1)).toMatchObject({
      check: "concentration",
      difficulty: 10 + 4 + 3,
      passed: false,
    });
  });

  it("is safe from a foe who is flat-footed", () => {
    const bout = ready("magic missile", 1, ARMED);
    bout.foe.flatFooted = true;
    expect(bout.do("cast magic missile").events.map(({ type }) => type)).toEqual([
      "action",
      "damage",
    ]);
  });

  it("for a whole round is lost to a blow", () => {
    const bout = after("call lightning", 5);
    bout.reply("attack", HIT, 2, 1, MISS, MISS, MISS);
    expect(bout.pass().damage).toBe(0);
  });

  it("fails in armour by the sum of the percentages, if the spell is arcane and has gestures", () => {
    const fails = (spell: string, face: number, more: Sketch = {}) =>
      !!ready(spell, 5, GIANT, { gear: ["chain shirt", "buckler"], ...more })
        .do(`cast ${spell}`, face)
        .first("mishap");
    expect([fails("shield", 25), fails("shield", 26), fails("blur", 1), fails("bless", 1)]).toEqual(
      [true, false, false, false],
    );
    expect([5, 6].map((face) => fails("heroism", face, { class: "bard" }))).toEqual([true, false]);
  });

  it("fails one time in five for the deaf", () => {
    const bout = ready("shout", 7, { class: "cleric", level: 20, spells: ["resistance"] });
    bout.do("cast shout", FAIL);
    expect(bout.reply("cast resistance", 20).first("mishap")).toMatchObject({
      cause: "deafness",
      chance: 20,
    });
  });

  it("does not stack a spell with itself, or two morale bonuses", () => {
    const bout = ready("haste", 11, GIANT, {
      spells: ["haste", "haste", "heroism", "greater heroism"],
    });
    for (const spell of ["haste", "haste", "greater heroism", "heroism"]) bout.do(`cast ${spell}`);
    expect(bout.figures.attacks).toEqual([10, 10]);
  });

  it("leaves the paralysed open to a coup de grace", () => {
    const bout = after("hold person", 5, FAIL);
    bout.pass(FAIL);
    bout.pass();
    const log = bout.do("coup de grace", 3, 3, FAIL);
    expect([log.damage, log.first("save")?.difficulty, bout.foe.isDown()]).toEqual([6, 16, true]);
  });
});
