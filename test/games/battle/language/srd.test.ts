import { describe, expect, it } from "vitest";
import { day, doing, idle, opening, skirmish, striker, walkover } from "../table.js";

/** In listed order, and each at the first, so that no die is rolled for those. */
const SRD = { preset: "srd", firstStrike: "party", partyTarget: "first", enemyTarget: "first" };
const srd = (party, enemies, rules?) => skirmish(party, enemies, { ...SRD, ...rules });
const trait = (keys) => ({ traits: [{ name: "knack", ...keys }] });

describe("damage under srd", () => {
  const dealt = (ann, orc, faces?) =>
    srd(striker("Ann", ann), idle("Orc", orc), { faces }).damageBy("Ann");

  it("is added up by type before it is halved", () => {
    expect(dealt({ damage: "3 fire + 3 fire" }, { resist: ["fire"] })).toEqual([3]);
    expect(dealt({ damage: "3 magical fire + 3 fire" }, { resist: ["fire"] })).toEqual([3]);
  });

  it("keeps apart the parts that a defence tells apart", () => {
    const orc = { immune: ["slashing unless magical"] };
    expect(dealt({ damage: "7 slashing + 2 magical slashing" }, orc)).toEqual([2]);
  });

  it("is reduced before it is resisted", () => {
    expect(dealt({ damage: "25 fire" }, { resist: ["fire"], reduction: 5 })).toEqual([10]);
  });

  it.each([
    [{ damage: "1d8+9-1d4" }, [20, 5, 3, 6]],
    [{ damage: "1d8 + (9) - 1d4" }, [20, 5, 6, 3]],
    [{ damage: "9", ...trait({ damage: "1d8-1d4" }) }, [20, 5, 6, 3]],
    [{ damage: "1d8+9", ...trait({ damage: "-1d4" }) }, [20, 3, 5, 6]],
  ])("does not double a subtracted die on a critical: %j", (ann, faces) => {
    expect(dealt(ann, { armor: 10 }, faces)).toEqual([17]);
  });

  it("gets a bonus in an attack, and not in a saving spell", () => {
    const actions = [{ name: "burn", bonus: true, damage: 10, save: { dc: 11 } }];
    expect(dealt({ actions, ...trait({ damage: 2 }) }, {}, [1])).toEqual([10, 12]);
  });
});

describe("a reaction", () => {
  it("is one a round, and returns as one's turn starts", () => {
    const answer = (name, on) => ({ name, on, cost: "reaction", damage: 1 });
    const ann = idle("Ann", { actions: [answer("jab", "was hit"), answer("kick", "was hit")] });
    const { byRound } = srd(ann, striker("Orc", { attacks: 2 }), { rounds: 2 });
    expect(byRound("action", "name")).toEqual([["jab"], ["jab"]]);
  });

  it("is not for the surprised", () => {
    const ann = doing("Ann", { on: "was hit", cost: "reaction", damage: 1 });
    const encounter = { surprised: "party", firstStrike: "enemies" };
    expect(srd(ann, striker("Orc"), { encounter, rounds: 2 }).byRound("action", "name")).toEqual([
      [],
      ["move"],
    ]);
  });
});

describe("legendary actions", () => {
  const tail = { on: "other turn end", cost: "legendary", damage: 1 };
  const dragon = doing("Dragon", tail, { pools: { legendary: { size: 3, per: "turn" } } });

  it.each([
    [1, 1],
    [2, 2],
    [4, 3],
  ])("come one after each turn of %i heroes, while the pool lasts", (count, tails) => {
    expect(srd(idle("Ann", { count }), dragon).of("blow")).toHaveLength(tails);
  });
});

describe("concentration", () => {
  const hold = {
    name: "hold",
    spell: 1,
    concentration: true,
    status: { name: "bound", skip: true },
  };
  const held = (damage, faces, ann?) =>
    srd(
      [idle("Ann", { actions: [{ ...hold, uses: 1 }], ...ann }), idle("Bo")],
      [striker("Orc"), striker("Imp", { damage })],
      { faces },
    );

  it.each([
    [4, 10, []],
    [4, 9, ["broken"]],
    [31, 15, []],
    [31, 14, ["broken"]],
  ])("after %i damage and a save of %i ends %j", (damage, roll, ended) => {
    expect(held(damage, [roll]).each("status-ended", "cause")).toEqual(ended);
  });

  it("ends when the caster falls", () => {
    expect(held(100, []).each("status-ended", "cause")).toEqual(["broken"]);
  });

  it("is on one spell at a time", () => {
    const ann = striker("Ann", { actions: [hold] });
    const { each } = srd(ann, [idle("Orc"), idle("Imp")], { rounds: 2 });
    expect([each("status-gained", "target"), each("blow", "target")]).toEqual([["Orc"], ["Orc"]]);
  });

  it("is still tested in the next fight", () => {
    const ward = opening({
      to: "self",
      concentration: true,
      status: { name: "ward", until: "rest" },
    });
    const encounters = [walkover(), { enemies: [striker("Orc", { health: 20 })] }];
    const { each } = day(
      { party: [striker("Ann", { actions: [ward] })], encounters, rules: SRD },
      [9],
    );
    expect(each("status-ended", "cause")).toEqual(["broken"]);
  });
});

describe("a hero at 0", () => {
  const fallen = (damage, faces, rounds, bo = idle("Bo")) =>
    srd([idle("Ann", { health: 10 }), bo], doing("Orc", { damage, uses: 1 }), { faces, rounds });

  it.each([
    [[10, 9, 10, 10], ["success", "failure", "success", "stable"], 0],
    [[9, 9, 9], ["failure", "failure", "failure"], 1],
    [[1, 9], ["failure", "failure"], 1],
    [[9, 20], ["failure", "revived"], 0],
  ])("rolls death saves of %j", (faces, results, deaths) => {
    const { each, outcome } = fallen(10, faces, 8);
    expect([each("death-save", "result"), outcome.deaths]).toEqual([results, deaths]);
  });

  const medic = doing("Bo", { to: "allies", heal: 5 });

  it("can be healed after 9 damage past 0, of 10 health", () => {
    expect(fallen(19, [10], 2, medic).each("healed", "health")).toEqual([5]);
  });

  it("is dead of massive damage after 10, and past healing", () => {
    const { each, outcome } = fallen(20, [], 2, medic);
    expect([each("died", "cause"), each("healed", "health")]).toEqual([["massive damage"], []]);
    expect(outcome).toMatchObject({ anyDown: 1, anyDeath: 1, deaths: 1 });
  });

  it("fails a death save with each wound", () => {
    const cut = { name: "cut", actions: [{ on: "turn start", to: "self", damage: 5 }] };
    const orc = doing("Orc", { uses: 1, status: cut, damage: 5 });
    const { each } = srd([idle("Ann", { health: 10 }), idle("Bo")], orc, {
      rounds: 3,
      faces: [10],
    });
    expect(each("death-save", "result")).toEqual(["success", "failure"]);
  });

  it("makes no more death saves after steady, which is then not ready", () => {
    const { of } = fallen(10, [9], 5, doing("Bo", { to: "allies", steady: true }));
    expect([of("death-save").length, of("stabilised").length]).toEqual([1, 1]);
  });

  it("is steadied at 1 after a won fight", () => {
    const { each, outcome } = fallen(10, [10], 2, striker("Bo", { damage: 50 }));
    expect([each("steadied", "health"), outcome.healthLeft]).toEqual([[1], 101]);
  });
});

describe("a rest", () => {
  const hurt = (rest) => ({ enemies: [striker("Orc", { health: 20, damage: 30 })], rest });
  const rested = (rests, faces, hitDice = "4d10+8") =>
    day(
      {
        party: [striker("Ann", { hitDice })],
        encounters: [...rests.map(hurt), walkover()],
        rules: SRD,
      },
      faces,
    ).each("rested", "amount");

  it("that is short spends hit dice while their mean is not wasted", () => {
    // A die is worth 7.5, so after 12 and 11 of the 30, none is wanted.
    expect(rested(["short"], [10, 9])).toEqual([23]);
  });

  it("that is long restores all health, and half of the hit dice", () => {
    expect(rested(["short", "long", "short"], [1, 1, 1, 1, 1, 1])).toEqual([12, 48, 6]);
  });
});

describe("pace", () => {
  const novas = (pace, rests = []) => {
    const ann = doing("Ann", { damage: 10, uses: 4 }, { damage: 10 });
    const encounters = [0, 1, 2].map((at) => ({
      enemies: [idle("Orc", { health: 50 })],
      rest: rests[at],
    }));
    const { events } = day({ party: [ann], encounters, rules: { ...SRD, pace } });
    const marks = { action: "*", "fight-ended": "." };
    return events.map(({ type }) => marks[type] ?? "").join("");
  };

  it("even spends an even share of what is left, rounded up", () => {
    expect(novas("even")).toBe("**.*.*.");
  });

  it("even looks no further than a long rest", () => {
    expect(novas("even", ["long"])).toBe("****.**.**.");
  });

  it("all-in holds nothing back", () => {
    expect(novas("all-in")).toBe("****...");
  });

  it("even gives way to save a life", () => {
    const cure = { name: "cure", uses: 2, to: "allies", heal: 1, below: "1%" };
    const party = [idle("Bo", { health: 10 }), striker("Ann", { actions: [cure] })];
    const encounters = [{ enemies: [striker("Orc", { damage: 10 })] }, walkover()];
    expect(
      day({ party, encounters, rules: { ...SRD, rounds: 3 } }, [10, 10]).of("healed"),
    ).toHaveLength(2);
  });
});

describe("threat", () => {
  it("is the most damage for each point of health left, of those who can act", () => {
    const foes = [
      striker("Ogre", { health: 60, damage: 12 }),
      striker("Imp", { health: 20, damage: 3, attacks: 2 }),
      striker("Sleeper", { health: 5, damage: 50, ...trait({ skip: true }) }),
    ];
    expect(srd(striker("Ann"), foes, { partyTarget: "threat" }).targetsOf("Ann")).toEqual(["Imp"]);
  });
});

describe("spells", () => {
  const spell = (name, level, keys?) => ({ name, spell: level, damage: 1, ...keys });
  const cast = (spells, slots, rounds) =>
    srd(idle("Ann", { spellcasting: { slots, spells } }), idle("Orc"), { rounds });

  it("leave room for only a cantrip beside one that is a bonus action", () => {
    const spells = [
      spell("word", 1, { bonus: true, uses: 1 }),
      spell("bolt", 1),
      spell("spark", 0),
    ];
    expect(cast(spells, [4], 2).byRound("action", "name")).toEqual([["word", "spark"], ["bolt"]]);
  });

  it("take the lowest slot that serves, and then a higher", () => {
    const { each } = cast([spell("bolt", 2), spell("dart", 1)], [1, 1, 1], 4);
    expect(each("action", "slot")).toEqual([2, 3, 1]);
  });

  it("that are kept for a crowd are cast at fewer when nothing else is ready", () => {
    const spells = [spell("storm", 1, { minFoes: 3 }), spell("spark", 0, { uses: 1 })];
    expect(cast(spells, [1], 2).each("action", "name")).toEqual(["spark", "storm"]);
  });
});
