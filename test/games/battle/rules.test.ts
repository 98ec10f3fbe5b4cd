import { describe, expect, it } from "vitest";
import { GAME_OVER_RULES } from "../../../src/games/battle/domain/game-over-rules.js";
import { Weapon } from "../../../src/games/battle/domain/weapon.js";
import { STANDARD_PARTS } from "../../../src/games/battle/setup/parts.js";
import battle, { battleWith } from "../../../src/games/battle/rulebook.js";
import { fight, LoadedDice, manyGames, scenarioOf } from "../../support/battle.js";

const hero = { name: "Ziska", health: 100, weapon: "mace", damage: 10 };
const guard = { name: "Guard", health: 30, weapon: "pike", damage: 5 };
const baker = { name: "Baker", health: 12 };
const NO_CAPS = { heroCap: "100%", enemyCap: "100%" };

const damages = (blows) => blows.map(({ damage }) => damage);
const shareOf = (games, isSo) => games.filter(isSo).length / games.length;
const foesOf = ({ events }) => events.filter(({ foe }) => foe).map(({ foe }) => foe);

describe("a scenario's fight", () => {
  it("opens with the foe's blow under firstStrike: foe", () => {
    const { of } = fight({ hero, enemies: [guard], rules: { firstStrike: "foe" } });
    expect(of("blow").map(({ by }) => by)).toEqual(["foe", "hero", "foe", "hero", "foe", "hero"]);
  });

  it("opens on a fair coin, tossed anew for each fight, under firstStrike: random", () => {
    const scenario = scenarioOf({
      hero,
      enemies: [{ ...guard, count: 2 }],
      rules: { firstStrike: "random" },
    });
    const openers = ({ events }) =>
      events.filter((_, at) => events[at - 1]?.foe).map(({ by }) => by);
    const share = shareOf(manyGames(scenario, 2000), (game) => openers(game).join() === "hero,foe");
    expect(share).toBeCloseTo(1 / 4, 1);
  });

  it.each(["hero", "foe"])(
    "spends no dice on what is certain, with firstStrike: %s",
    (firstStrike) => {
      const random = new LoadedDice();
      const before = random.state();
      fight({ hero, enemies: [guard], rules: { firstStrike } }, random);
      expect(random.state()).toEqual(before);
    },
  );
});

describe("the caps", () => {
  const cannons = {
    hero: { ...hero, damage: 500 },
    enemies: [{ ...guard, health: 100, damage: 500 }],
    rules: { preset: "ziska" },
  };

  it("let a blow of the hero's take at most 39% of the target's full health", () => {
    expect(damages(fight(cannons).blows("hero"))).toEqual([39, 39]);
  });

  it("let a blow at the hero take at most 59% of his full health", () => {
    expect(fight(cannons).blows("foe")).toMatchObject([
      { damage: 59, uncapped: 500, health: 41 },
      { damage: 59, health: 0 },
    ]);
  });

  it("hold for his blows at a citizen too, rounded down", () => {
    expect(
      damages(
        fight(
          { hero, enemies: [guard], citizens: [baker], rules: { preset: "ziska" } },
          citizensFirst(),
        ).blows("hero"),
      ),
    ).toEqual([4, 4, 4]);
  });

  it.each([
    ["57%", 57],
    ["29", 29],
    ["58.99%", 58],
    ["100%", 100],
  ])("make %s of 100 exactly %i", (heroCap, most) => {
    expect(fight({ ...cannons, rules: { heroCap } }).blows("hero")[0].damage).toBe(most);
  });
});

/** Dice whose shuffle turns the line-up round. */
function citizensFirst(...faces) {
  return Object.assign(new LoadedDice(...faces), { shuffled: (foes) => foes.toReversed() });
}

describe("armour", () => {
  const firstBlow = (faces, attacker, armor, rules) => {
    const enemies = [{ ...guard, health: 100, armor, damage: 100 }];
    const random = new LoadedDice(...faces);
    const { blows } = fight(
      { hero: { ...hero, ...attacker }, enemies, rules: { ...NO_CAPS, ...rules } },
      random,
    );
    return { ...blows("hero")[0], asked: random.asked };
  };

  it("is passed when d20 plus attack reaches it", () => {
    expect(firstBlow([12], { attack: 3 }, 15)).toMatchObject({
      hit: true,
      roll: 12,
      damage: 10,
      asked: [20],
    });
    expect(firstBlow([11], { attack: 3 }, 15)).toMatchObject({
      hit: false,
      damage: 0,
      uncapped: 0,
      health: 100,
    });
  });

  it("counts a missing attack as 0", () => {
    expect([firstBlow([15], {}, 15).hit, firstBlow([14], {}, 15).hit]).toEqual([true, false]);
  });

  it("takes the dice twice from a 20 under double-dice, and only then", () => {
    const [sword, criticals] = [{ damage: "1d8+3" }, { criticals: "double-dice" }];
    expect(firstBlow([20, 4, 7], sword, 10, criticals).damage).toBe(14);
    expect(firstBlow([19, 4, 7], sword, 10, criticals).damage).toBe(7);
    expect(firstBlow([20, 4, 7], sword, 10).damage).toBe(7);
  });
});

describe("weapons", () => {
  const armory = [
    { weapon: "Ladle", damage: 2 },
    { weapon: "flail", damage: 9 },
  ];
  const bare = { name: "Looter", health: 30 };

  it("come from the armory by name, in any letter case, unless damage is given", () => {
    const { blows } = fight({
      hero: { ...hero, weapon: "flail", damage: 11 },
      enemies: [{ ...bare, weapon: "LADLE" }],
      armory,
    });
    expect([blows("hero")[0].damage, blows("foe")[0].damage]).toEqual([11, 2]);
  });

  it("need no name", () => {
    expect(fight({ hero, enemies: [{ ...bare, damage: 1 }] }).foes[0].weapon).toBeNull();
  });

  it("are drawn evenly and independently by whoever has none, each of a count too", () => {
    const games = manyGames(
      scenarioOf({ hero: { ...bare, health: 900 }, enemies: [{ ...bare, count: 2 }], armory }),
      4000,
    );
    const held = (game) =>
      [game.events[0].hero, ...foesOf(game)].map(({ weapon }) => weapon).join();
    expect(new Set(games.map(held)).size).toBe(8);
    expect(
      Math.abs(shareOf(games, (game) => held(game) === "Ladle,flail,Ladle") - 1 / 8),
    ).toBeLessThan(0.02);
  });
});

describe("a citizen", () => {
  const street = (citizen, rules) => ({ hero, enemies: [guard], citizens: [citizen], rules });

  it("is attacked like anyone else, and never strikes, whatever they hold", () => {
    const { blows, foes, of } = fight(
      street({ ...baker, weapon: "cannon", damage: 500 }),
      citizensFirst(),
    );
    expect(foes).toMatchObject([{ name: "Baker", side: "citizen", health: 12, weapon: "cannon" }]);
    expect(blows("foe")).toEqual([]);
    expect(of("fight-ended")).toMatchObject([
      { type: "fight-ended", result: "won", heroHealth: 100 },
    ]);
  });

  it("who escapes is not met again, and is no kill", () => {
    const { of, foes, outcome } = fight(street(baker, { citizenEscape: "100%" }), citizensFirst());
    expect(of("fight-ended").map(({ result }) => result)).toEqual(["escaped", "won"]);
    expect(foes.map(({ name }) => name)).toEqual(["Baker", "Guard"]);
    expect(outcome).toMatchObject({ ending: "victory", kills: 1 });
  });

  it("has the chance to escape on each of their turns", () => {
    // Met first half the time; three blows kill, so there are two turns to get away in.
    const games = manyGames(
      scenarioOf(street(baker, { preset: "ziska", citizenEscape: "40%" })),
      4000,
    );
    const killed = shareOf(games, ({ outcome }) => outcome.ending === "innocent-killed");
    expect(Math.abs(killed - 0.5 * 0.6 ** 2)).toBeLessThan(0.02);
  });
});

describe("the order of meeting", () => {
  const crowd = { hero, enemies: ["A", "B", "C"].map((name) => ({ ...guard, name })) };
  const orders = (written) =>
    new Set(
      manyGames(scenarioOf(written), 100).map((game) =>
        foesOf(game)
          .map(({ name }) => name)
          .join(""),
      ),
    );

  it("is shuffled", () => {
    expect(orders(crowd).size).toBe(6);
  });

  it("is the enemies as written, and then the citizens, under order: listed", () => {
    expect([...orders({ ...crowd, citizens: [baker], rules: { order: "listed" } })]).toEqual([
      "ABC",
    ]);
  });
});

describe("the game is over", () => {
  it("before any fight when the enemies have a count of 0", () => {
    const { outcome, foes } = fight({ hero, enemies: [{ ...guard, count: 0 }], citizens: [baker] });
    expect([outcome, foes]).toEqual([
      { ending: "victory", kills: 0, healthLeft: 100, lastFoe: null, rounds: 0, fallen: 0 },
      [],
    ]);
  });

  it("by the domain's rules", () => {
    expect(STANDARD_PARTS.gameOverRules).toBe(GAME_OVER_RULES);
  });

  it("in one of three endings, which every scenario declares", () => {
    expect(battle.prepare(scenarioOf({ hero, enemies: [] }))).toMatchObject({
      endings: ["victory", "hero-dead", "innocent-killed"],
      measures: ["kills", "healthLeft", "lastFoe", "rounds", "fallen"],
    });
  });
});

describe("a variant of the battle", () => {
  const guards = { hero, enemies: [{ ...guard, count: 3 }] };
  const variant = (parts) => battleWith("variant", { ...STANDARD_PARTS, ...parts });

  it("can bring a game-over rule", () => {
    const retreat = { ending: "retreat", isMet: (score) => score.healthLeft <= 80 };
    const rulebook = variant({ gameOverRules: [...STANDARD_PARTS.gameOverRules, retreat] });
    expect(fight(guards, undefined, rulebook).outcome).toMatchObject({
      ending: "retreat",
      kills: 2,
    });
    expect(rulebook.prepare(scenarioOf(guards)).endings).toContain("retreat");
  });

  it("can bring a cap policy", () => {
    const cap = (_, target) => ({ limit: (damage) => (target === "hero" ? 1 : damage) });
    expect(fight(guards, undefined, variant({ cap })).outcome.healthLeft).toBe(94);
  });

  it("can bring a weapon", () => {
    class Whetted extends Weapon {
      damage = (roll, random) => super.damage(roll, random) + 1;
    }
    const rulebook = variant({ weapon: (...made) => new Whetted(...made) });
    expect(fight(guards, undefined, rulebook).blows("foe")[0].damage).toBe(6);
  });

  it("is declined by the exact solver", async () => {
    await expect(variant({}).prepare(scenarioOf(guards)).solve()).rejects.toThrow("does not know");
  });

  it("is told when its rules never end the game", () => {
    expect(() => fight(guards, undefined, variant({ gameOverRules: [] }))).toThrow(
      "no game-over rule is met",
    );
  });
});
