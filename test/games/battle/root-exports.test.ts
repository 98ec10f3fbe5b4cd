import { describe, expect, it } from "vitest";
import {
  Character,
  Dice,
  EncounterQueue,
  FullHealthCap,
  Seed,
  ShareOfHealthCap,
  Weapon,
} from "../../../src/index.js";
import { LoadedDice } from "../../support/battle.js";

const mace = new Weapon("mace", Dice.parse("1d8+2"));

function character(name, side, more?) {
  const cap = new FullHealthCap();
  return new Character(
    { name, side, fullHealth: 20, attack: 0, armor: null, cap, weapons: [mace], ...more },
    mace,
  );
}

describe("the package root's", () => {
  it("Character takes a turn at a target, outside any game", () => {
    const [hero, guard, blows] = [
      character("Ziska", "hero", { attack: 3 }),
      character("Guard", "enemy", { armor: 15 }),
      [],
    ];
    const dice = new LoadedDice(12, 5, 11, 8);
    hero.takeTurn(guard, dice, (blow) => blows.push(blow));
    hero.takeTurn(guard, dice, (blow) => blows.push(blow));
    guard.takeTurn(hero, dice, (blow) => blows.push(blow));
    expect(blows).toMatchObject([
      { type: "blow", by: "hero", hit: true, roll: 12, uncapped: 7, damage: 7, health: 13 },
      { type: "blow", by: "hero", hit: false, roll: 11, uncapped: 0, damage: 0, health: 13 },
      { type: "blow", by: "foe", hit: true, roll: null, uncapped: 10, damage: 10, health: 10 },
    ]);
  });

  it("Character is in the fight until they are dead", () => {
    const guard = character("Guard", "enemy", { fullHealth: 3 });
    expect([guard.isInTheFight(), guard.introduce()]).toMatchObject([
      true,
      { name: "Guard", side: "enemy", health: 3, weapon: "mace" },
    ]);
    character("Ziska", "hero").takeTurn(guard, new LoadedDice(8), () => {});
    expect([guard.isInTheFight(), guard.isAlive(), guard.health]).toEqual([false, false, 0]);
  });

  it("ShareOfHealthCap takes millionths, or a percent by name", () => {
    const caps = [new ShareOfHealthCap(570_000), ShareOfHealthCap.percent(57)];
    expect(caps.flatMap((cap) => [cap.limit(99, 100), cap.limit(3, 100)])).toEqual([57, 3, 57, 3]);
  });

  it("FullHealthCap lets one blow kill", () => {
    expect([new FullHealthCap().limit(99, 20), new FullHealthCap().limit(19, 20)]).toEqual([
      20, 19,
    ]);
  });

  it("EncounterQueue holds characters", () => {
    const foes = ["A", "B", "C"].map((name) => character(name, "enemy"));
    const queue = EncounterQueue.shuffled(foes, new Seed("queue").dice(0));
    expect(foes.map(() => queue.next().name).sort()).toEqual(["A", "B", "C"]);
    expect(new EncounterQueue(foes).next()).toBe(foes[0]);
  });
});
