import { describe, expect, it } from "vitest";
import { MODIFIERS } from "../../../../src/games/battle/language/modifiers.js";
import { day, doing, idle, opening, skirmish, striker, walkover } from "../table.js";

const trait = (keys) => ({ traits: [{ name: "knack", ...keys }] });
const acting = (action) => ({ actions: [{ name: "move", ...action }] });
const blast = acting({ damage: 10, save: { dc: 11, ability: "dex", half: true } });
const armored = { armor: 10 };

/** The damage of each blow in a round in which Ann strikes for 10, and the orc does nothing. */
function blows({ ann, orc, ...rules }) {
  return skirmish(striker("Ann", ann), idle("Orc", orc), rules).each("blow", "damage");
}

const own = (keys, stage?) => ({ ...stage, ann: { ...stage?.ann, ...trait(keys) } });
const theirs = (keys, stage?) => ({ ...stage, orc: { ...stage?.orc, ...trait(keys) } });
const fire = { ann: { damage: "10 fire" } };

const EXAMPLES = [
  ["attack", [10], own({ attack: "1d4" }, { orc: armored, faces: [7, 3] })],
  ["attack", [0], own({ attack: "-1d4" }, { orc: armored, faces: [12, 3] })],
  ["armor", [0], theirs({ armor: 2 }, { orc: armored, faces: [11] })],
  ["baseArmor", [0], theirs({ baseArmor: 13 }, { orc: armored, faces: [12] })],
  [
    "baseArmor",
    [10],
    theirs({ baseArmor: 13, traits: [{ baseArmor: 16 }] }, { orc: armored, faces: [16] }),
  ],
  ["saves", [5], theirs({ saves: "1d4" }, { ann: blast, faces: [8, 3] })],
  ["saves", [10], theirs({ saves: { con: 9 } }, { ann: blast, faces: [10] })],
  ["damage", [14], own({ damage: "1d6" }, { faces: [4] })],
  ["damage", [12], own({ damage: "4 fire" }, { orc: { resist: ["fire"] } })],
  ["spellDamage", [8], own({ spellDamage: 3 }, { ann: acting({ spell: 0, damage: 5 }) })],
  ["spellDamage", [10], own({ spellDamage: 3 })],
  ["crit", [15], own({ crit: { chance: "100%", times: 1.55 } })],
  ["crit", [20], own({ crit: { chance: "100%" } })],
  [
    "crit",
    [7],
    own({ crit: { from: 19 } }, { ann: { damage: "1d6+1" }, orc: armored, faces: [19, 2, 4] }),
  ],
  [
    "crit",
    [3],
    own(
      { crit: { from: 19 } },
      { ann: { damage: "1d6+1", crit: { from: 18 } }, orc: armored, faces: [17, 2] },
    ),
  ],
  [
    "crit",
    [15],
    own({ crit: { chance: "60%" } }, { ann: { crit: { chance: "40%", times: 1.5 } } }),
  ],
  ["crit", [12], own({ crit: { chance: "100%", times: 1.5 } }, { orc: { reduction: 3 } })],
  ["reduction", [7], theirs({ reduction: 3 })],
  ["reduction", [7], theirs({ reduction: "25%" })],
  ["reduction", [13], theirs({ reduction: -3 })],
  ["reduction", [15], theirs({ reduction: "-50%" })],
  ["resist", [5], theirs({ resist: ["all"] }, fire)],
  ["immune", [0], theirs({ immune: ["all"] })],
  ["vulnerable", [20], theirs({ vulnerable: ["all"] })],
  ["reduction", [6], theirs({ reduction: "1d4" }, { faces: [4] })],
  ["reduction", [3], theirs({ reduction: "50%" }, { orc: { reduction: 2 } })],
  [
    "reduction",
    [3 + 2],
    theirs({ reduction: { fire: 7, cold: "50%" } }, { ann: { damage: "10 fire + 5 cold" } }),
  ],
  ["resist", [5], theirs({ resist: ["fire"] }, fire)],
  ["immune", [0], theirs({ immune: ["fire"] }, fire)],
  ["vulnerable", [20], theirs({ vulnerable: ["fire"] }, fire)],
  ["absorb", [0], theirs({ absorb: ["fire"] }, fire)],
  ["advantage", [10], own({ advantage: true }, { orc: armored, faces: [2, 10] })],
  ["disadvantage", [0], own({ disadvantage: true }, { orc: armored, faces: [10, 2] })],
  ["exposed", [10], theirs({ exposed: true }, { orc: armored, faces: [2, 10] })],
  ["guarded", [0], theirs({ guarded: true }, { orc: armored, faces: [10, 2] })],
  [
    "guarded",
    [10],
    theirs({ guarded: true }, { ann: { advantage: true }, orc: armored, faces: [10] }),
  ],
  ["helpless", [5], theirs({ helpless: true }, { ann: { damage: "1d6" }, faces: [2, 3] })],
  ["saveAdvantage", [5], theirs({ saveAdvantage: true }, { ann: blast, faces: [2, 11] })],
  ["saveDisadvantage", [10], theirs({ saveDisadvantage: true }, { ann: blast, faces: [11, 2] })],
  ["failsSaves", [10], theirs({ failsSaves: true, when: "blow is dex" }, { ann: blast })],
  ["evasion", [0], theirs({ evasion: true }, { ann: blast, faces: [11] })],
  ["evasion", [5], theirs({ evasion: true }, { ann: blast, faces: [10] })],
  ["magical", [10], own({ magical: true }, { ...fire, orc: { immune: ["fire unless magical"] } })],
  ["weakened", [5], own({ weakened: true })],
  ["weakened", [2], own({ weakened: true }, { ann: blast, faces: [11] })],
  ["skip", [], own({ skip: true })],
  [
    "slowed",
    [10],
    own({ slowed: true }, { ann: { attacks: 2, ...acting({ bonus: true, damage: 1 }) } }),
  ],
  [
    "noReactions",
    [10],
    theirs({ noReactions: true }, { orc: acting({ on: "was hit", cost: "reaction", damage: 1 }) }),
  ],
  ["noSpells", [10], own({ noSpells: true }, { ann: acting({ spell: 0, damage: 1 }) })],
  [
    "noHealing",
    [50, 50],
    theirs({ noHealing: true }, { ann: { damage: 50 }, orc: { regenerate: 9 }, rounds: 3 }),
  ],
  ["spares", [], own({ spares: true, when: "target is orc" })],
  ["untouchable", [], theirs({ untouchable: true, when: "melee" })],
  ["untouchable", [10], theirs({ untouchable: true, when: "melee" }, { ann: { ranged: true } })],
];

describe("the modifier", () => {
  it.each(EXAMPLES)("%s leaves blows of %j", (_, expected, stage) => {
    expect(blows(stage)).toEqual(expected);
  });

  it("turncoat turns its bearer on their own side, and is left alone meanwhile", () => {
    const orcs = [striker("Orc", trait({ turncoat: true })), idle("Imp")];
    expect(skirmish(striker("Ann"), orcs).each("blow", "target")).toEqual(["Imp", "Imp"]);
  });

  it("absorb heals by what was rolled", () => {
    const ann = doing("Ann", { steps: [{ damage: 30 }, { damage: "10 fire" }] });
    expect(skirmish(ann, idle("Orc", { absorb: ["fire"] })).each("regenerated", "health")).toEqual([
      80,
    ]);
  });

  it("slowed does not count an attack outside one's turn", () => {
    const ann = { ...trait({ slowed: true }), ...acting({ on: "was hit", attack: 0, damage: 1 }) };
    const { damageBy } = skirmish(striker("Ann", ann), striker("Orc"), { rounds: 2 });
    expect(damageBy("Ann")).toEqual([10, 1, 10, 1]);
  });

  it("is never without an example here", () => {
    expect([...new Set(EXAMPLES.map(([key]) => key)), "turncoat"]).toEqual(Object.keys(MODIFIERS));
  });

  it("holds only while its trait's test does, as for a boss who enrages", () => {
    const orc = striker("Orc", trait({ when: "health < 50%", damage: 5 }));
    const { damageBy } = skirmish(striker("Ann", { damage: 25 }), orc, { rounds: 3 });
    expect(damageBy("Orc")).toEqual([10, 10, 15]);
  });
});

describe("a designer's key", () => {
  it("shield takes damage first, before temporary health, and returns for each fight", () => {
    const ann = striker("Ann", { shield: 4, actions: [opening({ temporary: 9 })] });
    const fight = { enemies: [striker("Orc", { health: 20 })] };
    const { blowsOf } = day({ party: [ann], encounters: [fight, fight] });
    expect(blowsOf("Orc")).toMatchObject([
      { absorbed: 10, health: 100 },
      { absorbed: 7, health: 97 },
    ]);
  });

  it("shield does not save one from a blow that is more than it and all health", () => {
    expect(
      skirmish(idle("Ann", { shield: 20 }), striker("Orc", { damage: 500 })).of("blow"),
    ).toMatchObject([{ damage: 120, absorbed: 20, health: 0 }]);
  });

  const mage = (mana, nova) =>
    idle("Mage", {
      pools: { mana },
      actions: [
        { name: "nova", damage: 30, cost: { mana: 20 }, ...nova },
        { name: "spark", damage: 8 },
      ],
    });
  const turnsOf = (ann, rounds) =>
    skirmish(ann, idle("Orc", { health: 999 }), { rounds }).damageBy("Mage");

  it("cooldown and cost hold an action back", () => {
    expect(turnsOf(mage(50, { cooldown: 2 }), 7)).toEqual([30, 8, 8, 30, 8, 8, 8]);
  });

  it("pools regain per turn", () => {
    // 30 at the start, then 15, 20, 5, 10, 15 and 20.
    expect(turnsOf(mage({ size: 30, regain: 5, per: "turn" }), 7)).toEqual([
      30, 8, 30, 8, 8, 8, 30,
    ]);
  });

  it.each([
    [20, [30, 8, 8, 30]],
    [{ size: 20, per: "fight" }, [30, 30, 30, 30]],
    [{ size: 20, regain: 10, per: "fight" }, [30, 8, 30, 30]],
    [{ size: 20, per: "rest" }, [30, 8, 30, 30]],
  ])("pools of %j return over a day", (mana, expected) => {
    const encounters = [
      walkover(),
      walkover({ rest: "short" }),
      walkover({ rest: "long" }),
      walkover(),
    ];
    expect(day({ party: [mage(mana)], encounters }).each("blow", "rolled")).toEqual(expected);
  });

  it("count may be dice", () => {
    const { of } = skirmish(idle("Ann"), striker("Orc", { count: "1d4+1" }), { faces: [2] });
    expect(of("blow")).toHaveLength(3);
  });
});

describe("a defence that some damage passes", () => {
  const DAMAGES = ["", "magical", "silvered", "adamantine"].map(
    (quality) => `10 ${quality} slashing`,
  );
  const ALL = "bludgeoning, piercing, and slashing from nonmagical attacks";

  it.each([
    [["slashing"], [0, 0, 0, 0]],
    [["slashing unless magical"], [0, 10, 0, 0]],
    [["slashing unless silvered or adamantine"], [0, 0, 10, 10]],
    [["slashing from nonmagical attacks"], [0, 10, 0, 0]],
    [["nonmagical attacks"], [0, 10, 0, 0]],
    [[`${ALL} that aren't silvered`], [0, 10, 10, 0]],
    [[`Fire; ${ALL} not made with Adamantine weapons`], [0, 10, 0, 10]],
    [
      "slashing, piercing, and bludgeoning from nonmagical weapons that aren't silvered".split(
        ", ",
      ),
      [0, 10, 10, 0],
    ],
    [["piercing from nonmagical attacks"], [10, 10, 10, 10]],
  ])("may be written %j", (immune, expected) => {
    expect(DAMAGES.flatMap((damage) => blows({ ann: { damage }, orc: { immune } }))).toEqual(
      expected,
    );
  });

  it("keeps the other types of a stat block's line whole", () => {
    const orc = { resist: [`cold, fire; ${ALL}`] };
    expect(blows({ ann: { damage: "10 magical cold + 10 magical fire" }, orc })).toEqual([10]);
  });

  it("is passed by a spell", () => {
    const ann = acting({ spell: 0, damage: "7 slashing" });
    expect(blows({ ann, orc: { immune: [ALL] } })).toEqual([7]);
  });
});
