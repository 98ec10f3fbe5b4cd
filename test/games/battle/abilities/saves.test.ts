import { describe, expect, it } from "vitest";
import { doing, idle, skirmish } from "../table.js";

function blast(save, target, roll, step?) {
  const ann = doing("Ann", { damage: 11, save, ...step });
  return skirmish(ann, idle("Orc", target), { faces: [roll], criticals: "double-dice" });
}
const lands = (...scene) => blast(...scene).of("blow")[0].hit;

describe("a step with save", () => {
  it("lands unless the target's d20 and save reach the dc", () => {
    expect([lands({ dc: 13 }, { saves: 2 }, 10), lands({ dc: 13 }, { saves: 2 }, 11)]).toEqual([
      true,
      false,
    ]);
  });

  it("pays no heed to armour, and is never critical", () => {
    const ann = doing("Ann", { damage: "1d1", save: { dc: 30 } });
    const rules = { criticals: "double-dice", faces: [1, 20] };
    expect(skirmish(ann, idle("Orc", { armor: 99 }), rules).damageBy("Ann")).toEqual([1]);
  });

  it("has no special 1 or 20", () => {
    expect([lands({ dc: 5 }, { saves: 4 }, 1), lands({ dc: 21 }, {}, 20)]).toEqual([false, true]);
  });

  it("does nothing to one who saves", () => {
    expect(blast({ dc: 10 }, {}, 10).of("blow")).toMatchObject([{ damage: 0, health: 100 }]);
  });

  it("with half, does half damage to one who saves, rounded down", () => {
    const damageAt = (roll) => blast({ dc: 10, half: true }, {}, roll).damageBy("Ann");
    expect([damageAt(9), damageAt(10)]).toEqual([[11], [5]]);
  });

  it("with half, has not landed on one who saves: no status, and nothing further", () => {
    const riders = { status: { name: "burnt" }, then: { damage: 1 } };
    const { of } = blast({ dc: 10, half: true }, {}, 10, riders);
    expect([of("blow"), of("status-gained")]).toMatchObject([[{ hit: false, damage: 5 }], []]);
  });

  it("tells the roll, and the damage before the save", () => {
    const [blow] = blast({ dc: 13, ability: "dex", half: true }, { saves: 2 }, 12).of("blow");
    const save = { ability: "dex", dc: 13, roll: 12, bonus: 2, passed: true };
    expect(blow).toMatchObject({ roll: null, rolled: 11, uncapped: 5, save });
  });
});

describe("a fighter's saves", () => {
  const bonusOf = (saves, ability) =>
    blast({ dc: 9, ability }, { saves }, 1).of("blow")[0].save.bonus;

  it("may be one number for every ability", () => {
    expect([bonusOf(3, "dex"), bonusOf(3, undefined)]).toEqual([3, 3]);
  });

  it("may be one number for each ability, in any letter case", () => {
    const saves = { Dex: 4, con: -1 };
    expect([bonusOf(saves, "dex"), bonusOf(saves, "CON")]).toEqual([4, -1]);
  });

  it("are 0 where they are left out", () => {
    expect([bonusOf({ dex: 4 }, "wis"), bonusOf({ dex: 4 }), bonusOf(undefined, "dex")]).toEqual([
      0, 0, 0,
    ]);
  });
});
