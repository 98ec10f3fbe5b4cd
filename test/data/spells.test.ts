import { describe, expect, it } from "vitest";
import { BUILT_IN, expectMean, games, post } from "./support.js";

/** Level 11, with one slot of this level. */
const caster = (spell, slot) => ({
  name: "Caster",
  health: 1e9,
  armor: 15,
  spellcasting: {
    ...{ level: 11, dc: 15, attack: 4, modifier: 4, spells: [spell] },
    slots: Array.from({ length: slot }, (_, at) => Number(at === slot - 1)),
  },
});
const cast = (spell, slot, foe, rounds, runs) => {
  const rules = { rounds, firstStrike: "hero" };
  return games({ party: [caster(spell, slot)], enemies: [post(foe)], rules }, runs, true);
};
const lostIn = ({ events }) => events.reduce((sum, { lost = 0 }) => sum + lost, 0);
const given = (name, { events }) =>
  events.filter(({ type, status }) => type === "status-gained" && status === name).length;

describe("a built-in spell", () => {
  // An attack at +4 hits the post half the time, and one in twenty rolls its dice twice.
  it.each([
    ["eldritch blast", 0, 1, 1, 3 * 0.55 * 5.5],
    ["magic missile", 3, 1, 1, 5 * 3.5],
    ["scorching ray", 3, 1, 1, 4 * 0.55 * 7],
    ["acid arrow", 2, 1, 1, 0.55 * 10 + 0.5 * 5 + 0.5 * 4.75],
    ["spiritual weapon", 4, 1, 3, 3 * (0.55 * 9 + 0.5 * 4)],
    ["spirit guardians", 4, 5, 2, 2 * 3 * 18],
    ["guardian of faith", 4, 5, 2, 60],
    ["cone of cold", 5, 8, 1, 6 * 36],
    ["insect plague", 5, 5, 2, 3 * 4 * 22],
    ["animate objects", 6, 1, 1, 12 * (0.75 * 2.5 + 0.7 * 4)],
    ["reverse gravity", 7, 12, 1, 10 * 35],
    ["storm of vengeance", 9, 7, 5, 7 * (7 + 3.5 + 7 + 3.5) + 6 * 35],
    ["phantasmal killer", 4, 1, 1, 22],
    ["disintegrate", 7, 1, 1, 13 * 3.5 + 40],
  ])(
    "%s from slot %i, at %i who never save, over %i rounds",
    async (spell, slot, count, rounds, mean) => {
      const played = await cast(spell, slot, { count, saves: -100 }, rounds, 400);
      expectMean(played.map(lostIn), mean);
    },
  );

  it("sleep takes one of 20 health when 5d8 shows as much, and never two of them but on 40", async () => {
    const played = await cast("sleep", 1, { count: 3, health: 20 }, 1, 1000);
    expectMean(
      played.map((game) => given("asleep", game)),
      (23450 + 1) / 8 ** 5,
    );
  });

  it("dominate person must be failed twice by someone who is being fought", async () => {
    const played = await cast("dominate person", 5, { count: 2, type: "humanoid" }, 1, 1000);
    expectMean(
      played.map((game) => given("dominated", game)),
      0.7 ** 2,
    );
  });

  it.each([
    ["fireball", 3, 0],
    ["cone of cold", 5, 0.5],
  ])("counterspell lets %s from slot %i through with a chance of %d", async (spell, slot, mean) => {
    const played = await cast(spell, slot, { ...caster("counterspell", 3), name: "Rival" }, 1, 400);
    expectMean(
      played.map((game) => Number(lostIn(game) > 0)),
      mean,
    );
  });

  it("prismatic spray has five rays of 10d6 in seven, and a second ray one time in eight", async () => {
    const played = await cast("prismatic spray", 7, { count: 6, saves: -100 }, 1, 400);
    expectMean(played.map(lostIn), 6 * (9 / 8) * (5 / 7) * 35);
  });

  it("fear gives no second save, because its caster is always in sight", async () => {
    const played = await cast("fear", 3, { count: 3 }, 5, 20);
    const events = played.flatMap((game) => game.events);
    expect(given("frightened", { events })).toBeGreaterThan(20);
    expect(events.filter(({ cause }) => cause === "shaken")).toEqual([]);
  });

  it("warding bond gives the caster the half of a blow that the ward is spared", async () => {
    const party = [caster("warding bond", 2), { name: "Ward", health: 50, actions: [] }];
    const enemies = [{ name: "Ogre", health: 9, damage: 10, target: "weakest" }];
    const rules = { rounds: 1, firstStrike: "hero" };
    const [{ events }] = await games({ party, enemies, rules }, 1, true);
    const losses = events.filter(({ lost }) => lost).map(({ target, lost }) => [target, lost]);
    expect(losses).toEqual([
      [2, 5],
      [1, 5],
    ]);
  });

  it("revivify undoes a death, which then is not counted", async () => {
    const party = [caster("revivify", 3), { name: "Squire", health: 5, damage: 1 }];
    const doom = { name: "doom", uses: 1, target: "weakest", slay: true };
    const enemies = [{ name: "Reaper", health: 2, actions: [doom] }];
    const [{ ending, deaths }] = await games({ party, enemies, rules: { firstStrike: "hero" } }, 1);
    expect([ending, deaths]).toEqual(["victory", 0]);
  });

  it("revivify does not raise the disintegrated", async () => {
    const party = [caster("revivify", 3), { name: "Squire", health: 900, damage: 1, saves: -100 }];
    const ray = { name: "disintegrate", target: "weakest", damage: 900 };
    const enemies = [{ ...caster(ray, 6), name: "Lich", health: 1e6 }];
    const rules = { firstStrike: "foe", rounds: 2 };
    expect((await games({ party, enemies, rules }, 1))[0].deaths).toBe(1);
  });

  it("sleep is ended by an ally who shakes the sleeper", async () => {
    const enemies = [post({ name: "Rat", health: 1 }), post()];
    const rules = { firstStrike: "hero", rounds: 2 };
    const [{ events }] = await games({ party: [caster("sleep", 1)], enemies, rules }, 1, true);
    expect(events).toContainEqual(expect.objectContaining({ status: "asleep", cause: "ended" }));
  });

  it("harm leaves 1 health", async () => {
    const played = await cast("harm", 6, { health: 31, saves: -100 }, 1, 20);
    expect(Math.max(...played.map(lostIn))).toBe(30);
  });

  it.each([
    ["hold person", { type: "beast" }],
    ["sleep", { type: "undead", health: 5 }],
    ["blight", { type: "construct" }],
    ["hypnotic pattern", { count: 3, immune: ["charmed"] }],
    ["power word kill", { health: 101 }],
  ])("%s is not wasted on %j", async (spell, foe) => {
    const [{ events }] = await cast(spell, 9, foe, 2, 1);
    expect(events.filter(({ type }) => type === "action")).toEqual([]);
  });

  it("is either played or has no effect, never both", () => {
    const names = BUILT_IN.namesIn("spells");
    const both = names.filter(
      (name) => BUILT_IN.hasNoEffect("spells", name) && BUILT_IN.definition("spells", name),
    );
    expect(both).toEqual([]);
  });
});
