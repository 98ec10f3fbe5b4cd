import { describe, expect, it } from "vitest";
import { expectMean, games, post } from "./support.js";

const RUNS = 4000;
const first = { firstStrike: "hero" };
const hero = (damage) => ({ name: "Hero", health: 1e9, damage, hit: "100%" });
const lostBy = ({ healthLeft }) => 1e9 - healthLeft;

describe("under srd, as worked by hand:", () => {
  it.each([
    [1, 3.75],
    [2, 5.7375],
  ])("each of %i wolves bites a post that always saves for %d a round", async (count, mean) => {
    const written = { party: [post({ saves: 100 })], enemies: [{ from: "wolf", count }] };
    const played = await games({ ...written, rules: { rounds: 10 } }, 1000);
    expectMean(
      played.map((game) => lostBy(game) / count / 10),
      mean,
    );
  });

  it.each([
    ["slashing", 19],
    ["fire", 6],
  ])("14 %s a round kills a troll in %i rounds", async (type, rounds) => {
    const [game] = await games(
      { party: [hero(`14 ${type}`)], enemies: ["troll"], rules: first },
      1,
    );
    expect(game).toMatchObject({ ending: "victory", rounds });
  });

  it("8 bludgeoning a round kills a zombie in 3 + 11/9 rounds", async () => {
    const played = await games(
      { party: [hero("8 bludgeoning")], enemies: ["zombie"], rules: first },
      RUNS,
    );
    expectMean(
      played.map(({ rounds }) => rounds),
      3 + 11 / 9,
    );
  });

  it("a hero at exactly 0 who is left alone dies 40.4875% of the time", async () => {
    const blow = { name: "blow", uses: 1, damage: 10, sure: true, target: "weakest" };
    const party = [post({ name: "Hero", health: 10 }), post()];
    const played = await games(
      { party, enemies: [post({ actions: [blow] })], rules: { rounds: 7 } },
      RUNS,
    );
    expectMean(
      played.map(({ deaths }) => deaths),
      0.404875,
    );
  });

  it("a fireball from a fifth-level slot does 140 to four who never save", async () => {
    const spellcasting = { level: 9, dc: 15, slots: [0, 0, 0, 0, 1], spells: ["fireball"] };
    const written = {
      party: [post({ count: 4, health: 1e9 / 4, saves: -100 })],
      enemies: [post({ spellcasting })],
    };
    expectMean((await games({ ...written, rules: { rounds: 1 } }, 1000)).map(lostBy), 140);
  });

  it("a caster of armour 15 with shield is hit by 30% of attacks at +5", async () => {
    const spellcasting = { level: 1, slots: [100], spells: ["shield"] };
    const enemies = [{ name: "Foe", health: 1, attack: 5, damage: 1 }];
    const played = await games(
      { party: [post({ spellcasting })], enemies, rules: { rounds: 10 } },
      1000,
    );
    expectMean(
      played.map((game) => lostBy(game) / 10),
      0.3,
    );
  });
});
