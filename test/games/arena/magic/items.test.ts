import { describe, expect, it } from "vitest";
import { initiativeOf } from "../../../../src/games/arena/combat/initiative.js";
import type { AbilityId } from "../../../../src/games/arena/stats/abilities.js";
import { CATALOGUE } from "../../../../src/games/arena/store/catalogue.js";
import { casterOf } from "../../../../src/games/arena/store/equipped.js";
import { gearAfter } from "../../../../src/games/arena/store/item-powers.js";
import { figures, plain, sketched, type Sketch, Sparring } from "../support/sparring.js";

const WIZARD: Sketch = { class: "wizard", level: 17, scores: { intelligence: 20 } };
const [FAIL, HIT] = [1, 19];

function used(item: string, sketch: Sketch = {}): Sparring {
  const bout = new Sparring({ ...sketch, gear: [item, ...(sketch.gear ?? [])] });
  bout.do(`use ${item}`);
  return bout;
}

const healed = (item: string) => {
  const bout = new Sparring({ level: 20, gear: [item] });
  bout.wound(bout.me, 50);
  return bout.do(`use ${item}`).first("healed")?.amount;
};
const missChance = (bout: Sparring) => bout.reply("attack", HIT, 1).first("mishap")?.chance;
const lasts = (item: string) =>
  new Sparring({ gear: [item] }).do(`use ${item}`).first("effect-began")?.rounds;

/** Each is handed an item of the family, and the bonus in its name. */
type Proof = (item: string, plus: number) => void;

const drunk =
  (ability: AbilityId): Proof =>
  (item) =>
    expect(used(item).me.profile.score(ability)).toBe(14);
const worn =
  (ability: AbilityId): Proof =>
  (item, plus) =>
    expect(sketched({ gear: [item] }).score(ability)).toBe(10 + (plus || 2));
const guards: Proof = (item, plus) =>
  expect(new Sparring({}, { gear: [item] }).do("attack").first("attack")?.armorClass).toBe(
    10 + (plus || 2),
  );
const wards: Proof = (item, plus) => expect(used(item).armourClass).toBe(10 + (plus || 4));
const oils: Proof = (item, plus) =>
  expect(used(item, { gear: ["masterwork dagger"] }).figures).toMatchObject({
    attacks: [1 + (plus || 1)],
    damageBonus: plus || 1,
  });

const rod =
  (adjective: string, damage: number): Proof =>
  (item) => {
    const bout = new Sparring(
      {
        ...WIZARD,
        gear: [item],
        spells: ["polar ray", "cone of cold", ...Array(4).fill("fireball")],
      },
      { level: 20, scores: { constitution: 30 } },
    );
    const reach = item.startsWith("lesser") ? 1 : item.startsWith("greater") ? 3 : 2;
    expect(bout.open.filter((id) => id.includes(adjective))).toHaveLength(reach);
    for (let use = 0; use < 3; use++) {
      expect([bout.do(`cast ${adjective} fireball`, FAIL).damage, bout.turn.isOver()]).toEqual([
        damage,
        adjective !== "quickened",
      ]);
      bout.wait();
    }
    expect(bout.open.filter((id) => id.includes("fireball"))).toEqual(["cast fireball"]);
  };

const PROOFS: Record<string, Proof> = {
  "potion of cure light wounds": (item) => expect(healed(item)).toBe(2 + 1),
  "potion of cure moderate wounds": (item) => expect(healed(item)).toBe(4 + 3),
  "potion of cure serious wounds": (item) => expect(healed(item)).toBe(6 + 5),
  "potion of mage armour": wards,
  "potion of shield of faith": wards,
  "potion of barkskin": wards,
  "potion of aid"(item) {
    const bout = used(item);
    bout.wound(bout.me, 6);
    expect([bout.figures.attacks, bout.me.health]).toEqual([[2], 10 + 5 - 6]);
  },
  "potion of bear's endurance": (item) => expect(used(item).me.health).toBe(12),
  "potion of bull's strength": drunk("strength"),
  "potion of cat's grace": drunk("dexterity"),
  "potion of eagle's splendour": drunk("charisma"),
  "potion of fox's cunning"(item) {
    expect(
      used(item, { ...WIZARD, spells: ["fireball"] })
        .do("cast fireball")
        .first("save")?.difficulty,
    ).toBe(20);
  },
  "potion of owl's wisdom": drunk("wisdom"),
  "potion of blur": (item) => expect([missChance(used(item)), lasts(item)]).toEqual([20, 30]),
  "potion of displacement": (item) =>
    expect([missChance(used(item)), lasts(item)]).toEqual([50, 5]),
  "potion of haste": (item) =>
    expect([used(item).figures.attacks, lasts(item)]).toEqual([[2, 2], 5]),
  "potion of heroism": (item) => expect(used(item).figures.attacks).toEqual([3]),
  "oil of magic weapon": oils,
  "oil of greater magic weapon": oils,
  "oil of keen edge": (item) =>
    expect(
      ["longsword", "club"].map(
        (weapon) =>
          used(item, { gear: [weapon] })
            .do("attack", weapon === "club" ? 19 : 17)
            .all("threat").length,
      ),
    ).toEqual([1, 0]),
  "rod of empower": rod("empowered", 30),
  "rod of maximise": rod("maximised", 60),
  "rod of quicken": rod("quickened", 20),
  "rod of withering"(item) {
    const bout = new Sparring({ gear: [item] });
    const log = bout.do(`use ${item}`, HIT, FAIL, 3, 4);
    bout.do(`use ${item}`, HIT, FAIL, 1, 2);
    const { profile } = bout.foe;
    expect([
      log.first("save")?.difficulty,
      log.damage,
      profile.score("strength"),
      profile.score("constitution"),
    ]).toEqual([17, 0, 6, 4]);
  },
  "rod of flailing"(item) {
    const bout = used(item);
    expect(bout.figures).toMatchObject({ weapon: "dire flail", damageBonus: 3, armorClass: 14 });
    expect([bout.me.profile.save("will"), bout.open.includes(`use ${item}`)]).toEqual([4, false]);
  },
  "ring of protection": guards,
  "ring of force shield": guards,
  "amulet of natural armour": guards,
  "bracers of armour": guards,
  "ring of evasion": (item) =>
    expect(
      new Sparring({ ...WIZARD, spells: ["fireball"] }, { gear: [item] }).do("cast fireball", 20)
        .damage,
    ).toBe(0),
  "ring of wizardry"(item) {
    const level = Number(item.at(-1));
    const slots = (sketch: Sketch, gear: string[]) =>
      casterOf(plain({ ...sketch, gear, spells: ["daze"] })).slots()[level]!;
    const cleric: Sketch = { class: "cleric", level: 17 };
    expect([
      slots(WIZARD, [item]) - slots(WIZARD, []),
      slots(cleric, [item]) - slots(cleric, []),
    ]).toEqual([4, 0]);
  },
  "amulet of mighty fists": (item, plus) =>
    expect([[], ["club"]].map((held) => figures({ gear: [item, ...held] }).damageBonus)).toEqual([
      plus,
      0,
    ]),
  "cloak of resistance": (item, plus) => expect(sketched({ gear: [item] }).save("will")).toBe(plus),
  "gauntlets of ogre power": worn("strength"),
  "belt of giant strength": worn("strength"),
  "gloves of dexterity": worn("dexterity"),
  "amulet of health": worn("constitution"),
  "headband of intellect": worn("intelligence"),
  "periapt of wisdom": worn("wisdom"),
  "cloak of charisma": worn("charisma"),
  "minor cloak of displacement": (item) =>
    expect(missChance(new Sparring({ gear: [item] }))).toBe(20),
  "major cloak of displacement": (item) =>
    expect([missChance(used(item)), lasts(item)]).toEqual([50, 15]),
  "boots of speed": (item) =>
    expect([used(item).turn.isOver(), used(item).figures.attacks, lasts(item)]).toEqual([
      false,
      [2, 2],
      10,
    ]),
  "monk's belt": (item) =>
    expect([
      figures({ class: "monk", level: 3, gear: [item] }),
      figures({ gear: [item] }),
    ]).toMatchObject([
      { dice: "1d10", armorClass: 11 },
      { dice: "1d8", armorClass: 11 },
    ]),
  "stone of good luck"(item) {
    const profile = sketched({ gear: [item] });
    expect([profile.save("will"), profile.skill("bluff"), initiativeOf(profile)]).toEqual([
      1, 1, 1,
    ]);
  },
  "brooch of shielding"(item) {
    const bout = new Sparring(
      { ...WIZARD, spells: Array(7).fill("magic missile") },
      { level: 20, gear: [item] },
    );
    expect([1, 2, 3, 4, 5, 6, 7].map(() => bout.do("cast magic missile").damage)).toEqual([
      0, 0, 0, 0, 0, 0, 4,
    ]);
    expect(gearAfter(bout.foe.profile.character.gear, bout.foe)).toEqual({});
  },
};

const on = (...shelves: string[]) => CATALOGUE.filter(({ shelf }) => shelves.includes(shelf));

describe("in a fight", () => {
  it.each(on("potions and oils", "rods", "rings", "worn items"))(
    "$name does what it says",
    ({ name, family }) => {
      PROOFS[family]!(name, Number(/\+(\d)/.exec(name)?.[1] ?? 0));
    },
  );

  it("every scroll and wand releases its spell", () => {
    for (const { name } of on("scrolls", "wands")) {
      const bout = new Sparring(
        { level: 20, skills: { "use magic device": 40 }, gear: [name] },
        { level: 4 },
      );
      const { events } = bout.do(`use ${name}`);
      expect(events.slice(0, 2), name).toMatchObject([
        { type: "action" },
        { type: "check", passed: true },
      ]);
      expect(events.length, name).toBeGreaterThan(2);
    }
  });

  it("every weapon strikes, and every armour and shield guards, by its grade", () => {
    for (const { name, arm, protection } of CATALOGUE.filter(
      (item) => item.shelf !== "rods" && (item.arm ?? item.protection),
    )) {
      const [plus, base] = [
        Number(/^\+(\d)/.exec(name)?.[1] ?? 0),
        name.replace(/^(\+\d|masterwork) /, ""),
      ];
      const [graded, ordinary] = [figures({ gear: [name] }), figures({ gear: [base] })];
      if (protection) expect(graded.armorClass - ordinary.armorClass, name).toBe(plus);
      if (arm)
        expect([
          graded.weapon,
          graded.damageBonus,
          graded.attacks[0]! - ordinary.attacks[0]!,
        ]).toEqual([base, plus, plus || Number(name !== base)]);
    }
  });
});

describe("a wand", () => {
  it("works at its own level and difficulty, provokes nothing, and keeps its charges count", () => {
    const bout = new Sparring(
      { class: "wizard", gear: ["wand of fireball"] },
      { level: 20, gear: ["club"] },
    );
    const log = bout.do("use wand of fireball", FAIL);
    expect([log.first("save")?.difficulty, log.damage, log.all("opportunity")]).toEqual([
      14,
      10,
      [],
    ]);
    expect(gearAfter(bout.me.profile.character.gear, bout.me)).toEqual({
      "wand 1": { name: "wand of fireball", spent: 1 },
    });
  });

  it("of another class needs Use Magic Device at 20", () => {
    expect(new Sparring({ gear: ["wand of fireball"] }).open).not.toContain("use wand of fireball");
    expect(
      new Sparring({ gear: ["wand of fireball"], skills: { "use magic device": 2 } })
        .do("use wand of fireball", 17)
        .events.at(-1),
    ).toMatchObject({ difficulty: 20, passed: false });
  });
});

describe("a scroll", () => {
  const scroll = { gear: ["scroll of fireball"] };

  it("above the reader's level needs a check, and is gone either way", () => {
    const bout = new Sparring({ ...WIZARD, level: 1, ...scroll });
    expect(bout.do("use scroll of fireball", 4).events.at(-1)).toMatchObject({
      bonus: 1,
      difficulty: 6,
      passed: false,
    });
    expect(gearAfter(bout.me.profile.character.gear, bout.me)).toEqual({});
  });

  it("needs a high enough score, or Use Magic Device at 20 and its level", () => {
    expect(new Sparring({ class: "wizard", ...scroll }).open).not.toContain(
      "use scroll of fireball",
    );
    expect(
      new Sparring({ ...scroll, skills: { "use magic device": 2 } })
        .do("use scroll of fireball")
        .first("check")?.difficulty,
    ).toBe(25);
  });
});

it("a potion invites a blow", () => {
  expect(
    new Sparring({ gear: ["potion of blur"] }, { gear: ["club"] })
      .do("use potion of blur")
      .events.map(({ type }) => type),
  ).toEqual(["action", "opportunity", "attack", "damage", "action", "check", "action"]);
});

describe("a metamagic rod", () => {
  const gear = ["rod of quicken", "rod of empower"];

  it("quickens one spell a round", () => {
    const bout = new Sparring({ ...WIZARD, gear, spells: ["shield", "blur"] });
    bout.do("cast quickened shield");
    expect(bout.open.filter((id) => id.includes("blur"))).toEqual([
      "cast blur",
      "cast empowered blur",
    ]);
  });

  it("costs a sorcerer a full round, and quickens nothing", () => {
    const { turn } = new Sparring({
      class: "sorcerer",
      scores: { charisma: 12 },
      gear,
      spells: ["magic missile"],
    });
    const spells = turn.openActions().filter(({ listing }) => listing.menu === "spell");
    expect(spells.map(({ listing }) => [listing.name, listing.takes])).toEqual([
      ["magic missile", "standard"],
      ["empowered magic missile", "full-round"],
    ]);
  });
});
