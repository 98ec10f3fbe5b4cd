import { describe, expect, it } from "vitest";
import { Character, FixedCap, Weapon } from "../../../../src/battle.js";
import { Dice } from "../../../../src/engine/dice/dice.js";
import { LoadedDice } from "../../../support/battle.js";
import { baker, guard, play, weapon, ziska } from "./cast.js";

describe("a character", () => {
  it("starts at full health, and is dead at 0", () => {
    const hero = ziska();
    expect([hero.health, hero.isAlive()]).toEqual([100, true]);
    hero.suffer(50);
    hero.suffer(49);
    expect([hero.health, hero.isAlive()]).toEqual([1, true]);
    hero.suffer(1);
    expect([hero.health, hero.isAlive()]).toEqual([0, false]);
  });

  it("has health from 0 to full, and never more or less", () => {
    const hero = ziska();
    const after = (health) => (hero.setHealth(health), hero.health);
    expect([after(-5), after(40), after(105)]).toEqual([0, 40, 100]);
  });

  it("is whole and back in the fight after a reset, whether dead or gone", () => {
    const [hero, citizen] = [ziska(), baker()];
    hero.setHealth(0);
    citizen.escape();
    hero.reset();
    citizen.reset();
    expect([hero.health, hero.isFighting(), citizen.isFighting()]).toEqual([100, true, true]);
  });

  it("is introduced by name, side, health, weapon and id", () => {
    expect(guard().introduce()).toEqual({
      name: "Guard",
      side: "enemy",
      health: 30,
      weapon: "pike",
      id: 2,
    });
  });

  it("does on each turn what their tactic chooses", () => {
    const surrender = { perform: (actor) => actor.setHealth(0) };
    const profile = {
      name: "Coward",
      side: "enemy",
      fullHealth: 99,
      attack: 0,
      armor: null,
      cap: new FixedCap(1),
    };
    const coward = new Character(profile, weapon("pike", "5"), { choose: () => surrender });
    expect(play(ziska(), [coward]).outcome).toMatchObject({ kills: 1, rounds: 1, healthLeft: 100 });
  });
});

describe("a weapon", () => {
  it("rolls its dice for each blow", () => {
    const [flail, dice] = [weapon("flail", "2d6+1"), new LoadedDice(1, 2, 6, 6)];
    expect([flail.damage(null, dice), flail.damage(null, dice)]).toEqual([4, 13]);
  });

  it("suits anyone, and never wears out", () => {
    const flail = weapon("flail", "9");
    const { of } = play(ziska(flail), [guard(flail)]);
    expect(of("blow").map(({ damage }) => damage)).toEqual(Array(7).fill(9));
  });

  it("has other dice for a 20, if it is given some", () => {
    const keen = new Weapon("sabre", Dice.parse("3"), Dice.parse("8"));
    expect([keen.damage(19), keen.damage(20), weapon("club", "3").damage(20)]).toEqual([3, 8, 3]);
  });
});

describe("armour", () => {
  function blowAt(armor, attack, roll) {
    const dice = new LoadedDice(roll);
    const knight = guard(weapon("lance", "100"), { armor, fullHealth: 100 });
    const { blows } = play(ziska(undefined, { attack, cap: new FixedCap(100) }), [knight], dice);
    return { ...blows("hero")[0], asked: dice.asked };
  }

  it("is passed when d20 plus attack reaches it", () => {
    expect(blowAt(15, 3, 12)).toMatchObject({ hit: true, roll: 12, damage: 10, asked: [20] });
    expect(blowAt(15, 3, 11)).toMatchObject({ hit: false, damage: 0, uncapped: 0, health: 100 });
  });

  it("always stops a 1, and never a 20", () => {
    expect(blowAt(2, 50, 1).hit).toBe(false);
    expect(blowAt(2, 50, 2).hit).toBe(true);
    expect(blowAt(99, -50, 20).hit).toBe(true);
  });

  it("is what calls for a roll: without it, every blow lands", () => {
    expect(blowAt(null, -50, 1)).toMatchObject({ hit: true, roll: null, asked: [] });
  });
});

describe("a citizen", () => {
  it("is attacked like anyone else, and never strikes, whatever they hold", () => {
    const { blows, of } = play(ziska(), [baker(weapon("cannon", "500")), guard()]);
    expect([blows("hero").length, blows("foe")]).toEqual([3, []]);
    expect(of("fight-ended")).toMatchObject([{ result: "won", heroHealth: 100 }]);
  });

  it("who escapes is alive, is not met again, and is no kill", () => {
    const runner = baker(undefined, 100);
    const { of, outcome } = play(ziska(), [runner, guard()]);
    expect([runner.isAlive(), runner.isFighting()]).toEqual([true, false]);
    expect(of("fight-ended").map(({ result }) => result)).toEqual(["escaped", "won"]);
    expect(outcome).toMatchObject({ ending: "victory", kills: 1 });
  });
});
