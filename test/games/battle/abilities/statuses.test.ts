import { describe, expect, it } from "vitest";
import { day, doing, idle, opening, skirmish, striker, walkover } from "../table.js";

/** Ann puts the status on the orc at the start of the fight. */
function cursed(status, { orc = striker("Orc"), ann = {}, ...rules } = {}) {
  const actions = [opening({ status: { name: "curse", ...status }, hit: "100%" })];
  return skirmish(idle("Ann", { actions, ...ann }), orc, rules);
}

describe("a status", () => {
  const daze = { damage: 1, status: { name: "dazed" } };

  it("is put on each target that the step lands on", () => {
    const foes = ["A", "B", "C"].map((name) => idle(name, { armor: 10 }));
    const { of } = skirmish(doing("Ann", { ...daze, targets: 3 }), foes, { faces: [10, 9, 15] });
    const gained = { type: "status-gained", actor: "Ann", status: "dazed" };
    expect(of("status-gained")).toEqual([
      { ...gained, target: "A" },
      { ...gained, target: "C" },
    ]);
    expect(of("status-avoided")).toEqual([]);
  });

  it("alone in a step must land too, and does no blow", () => {
    const { status } = daze;
    const attempt = (step, faces) =>
      skirmish(doing("Ann", { status, ...step }), idle("Orc", { armor: 10 }), { faces });
    expect(attempt({}, [9]).each("status-avoided", "cause")).toEqual(["missed"]);
    expect(attempt({ save: { dc: 9 } }, [9]).each("status-avoided", "cause")).toEqual(["saved"]);
    expect(attempt({}, [10]).sequence("blow", "status-gained")).toEqual(["status-gained"]);
  });

  it("alone in a step goes only to those who lack it, and is not ready when all have it", () => {
    const ann = doing("Ann", { status: daze.status }, { damage: 1 });
    const { byRound } = skirmish(ann, [idle("A"), idle("B")], { rounds: 3 });
    expect(byRound("status-gained", "target")).toEqual([["A"], ["B"], []]);
    expect(byRound("blow", "target")).toEqual([[], [], ["A"]]);
  });

  it("beside damage or heal goes also to those who have it", () => {
    const twice = (step) =>
      skirmish(doing("Ann", step), [striker("A"), idle("B")], {
        rounds: 2,
        firstStrike: "foe",
      }).each("status-gained", "target");
    expect(twice(daze)).toEqual(["A", "A"]);
    expect(twice({ status: daze.status, heal: 1, below: "100%" })).toEqual(["Ann", "Ann"]);
  });

  it("is not put on one whom the blow kills", () => {
    const { of } = skirmish(doing("Ann", daze), [idle("Imp", { health: 1 }), idle("Orc")]);
    expect(of("status-gained")).toEqual([]);
  });

  it("lasts its turns, which are the bearer's and are counted at the end of each", () => {
    const { damageBy, byRound } = cursed({ damage: -3, turns: 2 }, { rounds: 3 });
    expect(damageBy("Orc")).toEqual([7, 7, 10]);
    expect(byRound("status-ended", "cause")).toEqual([[], ["expired"], []]);
  });

  it("counts the turn in which the bearer gives it to themselves", () => {
    const actions = [opening({ to: "self", status: { name: "rage", damage: 5, turns: 2 } })];
    expect(
      skirmish(striker("Ann", { actions }), idle("Orc"), { rounds: 3 }).damageBy("Ann"),
    ).toEqual([15, 15, 10]);
  });

  it("lasts the whole fight if it has no turns", () => {
    expect(cursed({ damage: -9 }, { rounds: 30 }).damageBy("Orc")).toEqual(Array(30).fill(1));
  });

  it("ends with the fight", () => {
    const actions = [opening({ to: "self", status: { name: "rage", damage: 5 } })];
    expect(
      day({ party: [striker("Ann", { actions })], encounters: [walkover(), walkover()] }).each(
        "blow",
        "uncapped",
      ),
    ).toEqual([15, 10]);
  });

  it("does not end when its bearer falls", () => {
    const orc = doing("Orc", {
      damage: 100,
      uses: 1,
      status: { name: "weak", damage: -3, turns: 1 },
    });
    const party = [striker("Ann"), doing("Bo", { heal: 60, to: "allies" })];
    const { byRound } = skirmish(party, orc, { firstStrike: "foe", fallen: "down", rounds: 3 });
    expect(byRound("blow", "damage")).toEqual([[100], [7], [10]]);
  });

  const twoCurses = (first, second) => {
    const steps = [first, second].map((status) => ({ damage: 0, status }));
    return skirmish(idle("Ann", { actions: [opening({ steps })] }), striker("Orc"), {
      rounds: 2,
    }).damageBy("Orc");
  };

  it("replaces one of the same name, in any letter case", () => {
    expect(twoCurses({ name: "weak", damage: -5 }, { name: "Weak", damage: -1, turns: 1 })).toEqual(
      [9, 10],
    );
  });

  it("adds to those of other names", () => {
    expect(twoCurses({ name: "weak", damage: -5 }, { name: "sick", damage: -1, turns: 1 })).toEqual(
      [4, 5],
    );
  });

  it("starts its turns again when it is given again", () => {
    const ann = doing("Ann", {
      damage: 0,
      uses: 2,
      status: { name: "weak", damage: -1, turns: 2 },
    });
    expect(skirmish(ann, striker("Orc"), { rounds: 4 }).damageBy("Orc")).toEqual([9, 9, 9, 10]);
  });
});

describe("a status's", () => {
  it("attack is added to the bearer's, and to that of their steps", () => {
    const hits = (orc, roll) =>
      cursed({ attack: -2 }, { orc, ann: { armor: 10 }, faces: [roll] }).blowsOf("Orc")[0].hit;
    const [plain, step] = [striker("Orc", { attack: 1 }), doing("Orc", { damage: 1, attack: 4 })];
    expect([hits(plain, 10), hits(plain, 11), hits(step, 7), hits(step, 8)]).toEqual([
      false,
      true,
      false,
      true,
    ]);
  });

  it("armor is added to the bearer's", () => {
    const scene = {
      orc: idle("Orc", { armor: 10 }),
      ann: { damage: 1, attacks: 2 },
      faces: [6, 7],
    };
    expect(cursed({ armor: -3 }, scene).each("blow", "hit")).toEqual([false, true]);
  });

  it("armor does nothing for someone who has none", () => {
    const { blowsOf } = cursed({ armor: 50 }, { ann: { damage: 1 } });
    expect(blowsOf("Ann")).toMatchObject([{ hit: true, roll: null }]);
  });

  it("saves is added to the bearer's", () => {
    const steps = [
      { status: { name: "curse", saves: -3 } },
      { damage: 1, save: { dc: 9, ability: "dex" } },
    ];
    const { of } = skirmish(doing("Ann", { steps }), idle("Orc", { saves: { dex: 5 } }), {
      faces: [6],
    });
    expect(of("blow")[0].save).toMatchObject({ bonus: 2, passed: false });
  });

  it("damage is added to each of the bearer's blows", () => {
    expect(cursed({ damage: 2 }, { orc: striker("Orc", { attacks: 2 }) }).damageBy("Orc")).toEqual([
      12, 12,
    ]);
  });

  it.each([
    ["advantage", "better", 15],
    ["disadvantage", "worse", 4],
  ])("%s has the bearer's attacks take the %s of two d20", (key, _, roll) => {
    expect(
      cursed({ [key]: true }, { ann: { armor: 10 }, faces: [4, 15] }).each("blow", "roll"),
    ).toEqual([roll]);
  });

  it("exposed gives advantage to attacks at the bearer, and not to theirs", () => {
    const scene = {
      orc: striker("Orc", { armor: 10 }),
      ann: { damage: 1, armor: 10 },
      faces: [4, 15, 3],
    };
    expect(cursed({ exposed: true }, scene).each("blow", "roll")).toEqual([15, 3]);
  });

  it("exposed and the attacker's disadvantage cancel out", () => {
    const scene = {
      orc: idle("Orc", { armor: 10 }),
      ann: { damage: 1, disadvantage: true },
      faces: [4],
    };
    expect(cursed({ exposed: true }, scene).each("blow", "roll")).toEqual([4]);
  });

  it("skip takes away the bearer's actions, bonus ones too, but not the rest of their turn", () => {
    const orc = doing("Orc", { damage: 1, bonus: true }, { damage: 10 });
    const { byRound, of } = cursed({ skip: true, turns: 1, bleed: 1 }, { orc, rounds: 2 });
    expect([byRound("blow", "damage"), byRound("bled", "damage")]).toEqual([
      [[], [1, 10]],
      [[1], []],
    ]);
    expect(of("turn-skipped")).toEqual([{ type: "turn-skipped", actor: "Orc", status: "curse" }]);
  });

  it("bleed is dice lost at the start of each turn", () => {
    const { of, sequence } = cursed({ bleed: "1d4" }, { rounds: 2, faces: [3, 1] });
    const bled = { type: "bled", target: "Orc", status: "curse" };
    expect(of("bled")).toEqual([
      { ...bled, damage: 3, health: 97 },
      { ...bled, damage: 1, health: 96 },
    ]);
    expect(sequence("bled", "blow")).toEqual(["bled", "blow", "bled", "blow"]);
  });

  it("one who has bled to death rolls no save to shake it off", () => {
    const status = { name: "cut", bleed: 1000, shake: { dc: 0 } };
    const ann = idle("Ann", { actions: [opening({ status, hit: "100%" })] });
    const { sequence } = skirmish(ann, [idle("Orc"), idle("Imp")]);
    expect(sequence("bled", "status-ended")).toEqual(["bled"]);
  });

  it("bleed passes all defences and caps", () => {
    const { each } = cursed({ bleed: 50 }, { orc: idle("Orc", { reduction: 9 }), heroCap: "5%" });
    expect(each("bled", "health")).toEqual([50]);
  });

  it("bleed can kill, and then there is no more bleeding, no action, and no skipping", () => {
    const steps = [
      { name: "cut", bleed: 100 },
      { name: "gash", bleed: 1, skip: true },
    ].map((status) => ({ status }));
    const { sequence, outcome } = skirmish(doing("Ann", { steps }), [striker("Orc"), idle("Imp")]);
    expect([sequence("bled", "blow", "turn-skipped"), outcome.kills]).toEqual([["bled"], 1]);
  });

  it("avoid is a save against getting it", () => {
    const orc = idle("Orc", { saves: { con: 2 } });
    const after = (roll) => cursed({ avoid: { dc: 12, ability: "con" } }, { orc, faces: [roll] });
    expect(after(9).sequence("status-gained", "status-avoided")).toEqual(["status-gained"]);
    expect(after(10).of("status-gained")).toEqual([]);
    expect(after(10).each("status-avoided", "cause")).toEqual(["saved"]);
  });

  it("shake is a save at the end of each turn to end it", () => {
    const orc = striker("Orc", { saves: { con: 2 } });
    const status = { damage: -3, shake: { dc: 12, ability: "con" } };
    const { damageBy, of } = cursed(status, { orc, rounds: 3, faces: [9, 10] });
    expect(damageBy("Orc")).toEqual([7, 7, 10]);
    expect(of("status-ended")).toEqual([
      { type: "status-ended", target: "Orc", status: "curse", cause: "shaken" },
    ]);
  });
});
