// One figure for each kind of thing that monsters do, worked by hand from the SRD. An attack's mean is
// its chance to hit times its mean damage, and its chance of a critical hit times its dice again.
import { describe, expect, it } from "vitest";
import { expectMean, games, post } from "./support.js";

const RUNS = 500;
const HEALTH = 1e6;
const victim = (keys?) => post({ health: HEALTH, type: "humanoid", saves: -100, ...keys });
const hero = (damage, keys?) => victim({ name: "Hero", damage, hit: "100%", saves: 100, ...keys });

const fight = (party, enemies, rules, runs = RUNS) =>
  games({ party: [party].flat(), enemies: [enemies].flat(), rules }, runs, true);
const foeFirst = (rounds) => ({ firstStrike: "foe", rounds });
const heroFirst = (rounds?) => ({ firstStrike: "hero", rounds });
const once = async (party, enemies, rules) => (await fight(party, enemies, rules, 1))[0];

const told = ({ events }, fields) =>
  events.filter((event) => Object.entries(fields).every(([key, is]) => event[key] === is));
const sum = (events, key) => events.reduce((total, event) => total + event[key], 0);
const blows = (game, fields) => told(game, fields).filter((event) => "uncapped" in event);
const count = (fields) => (game) => told(game, fields).length;
const gains = (status) => count({ type: "status-gained", status });
const uses = (name) => count({ type: "action", name });
const dealtBy = (action) => (game) => sum(blows(game, { action }), "damage");
const lost = (heroes) => (game) => heroes * HEALTH - game.healthLeft;
const hitsOn = (target) => (game) => blows(game, { target, hit: true }).length;

describe("a hero who goes first and always hits", () => {
  it.each([
    ["10 silvered slashing", "werewolf", 6, "58 health"],
    ["10 slashing", "gargoyle", 11, "52 health, by fives"],
    ["10 magical slashing", "gargoyle", 6, "52 health"],
    ["6 slashing", "boar", 3, "11 health, and it stays up once"],
    ["8 slashing", "boar", 2, "too much to stay up"],
    ["20 force", "vampire spawn", 8, "82 health, and 10 back each turn"],
    ["20 radiant", "vampire spawn", 5, "none back"],
    ["50 force + 20 fire", "iron golem", 7, "210 health, and the fire heals it"],
    ["8 piercing", "gray ooze", 4, "8 + 7 + 6 falls short of 22"],
    ["8 magical piercing", "gray ooze", 3, "a magic weapon does not corrode"],
    ["25 fire", "hydra", 5, "five heads, and none grows back"],
  ])("with %s kills the %s in %i rounds: %s", async (damage, monster, rounds) => {
    const game = await once(hero(damage, { immune: ["necrotic"] }), monster, heroFirst());
    expect(game).toMatchObject({ ending: "victory", rounds });
  });

  it("whose weapons count as magical kills the gray ooze in 3", async () => {
    const party = hero("8 piercing", { traits: ["magic weapons"] });
    expect(await once(party, "gray ooze", heroFirst())).toMatchObject({ rounds: 3 });
  });
});

describe("against a post that never saves", () => {
  it.each([
    ["a boar charges", "boar", 1, 0.45 * 8 + 0.05 * 7],
    ["a chimera breathes in place of its horns", "chimera", 1, 31.5 + 2 * (0.65 * 11 + 0.05 * 7)],
    ["two hobgoblins add 2d6 each", "2 hobgoblins", 1, 2 * (0.45 * 12.5 + 0.05 * 11.5)],
    ["a crocodile holds what it bit", "crocodile", 2, 1.5 * 4.025 + 0.5 * 6.16125],
    ["a hunter shark smells blood", "hunter shark", 2, 1.4 * 8.25 + 0.6 * 11.7975],
    ["a succubus charms, and then kisses", "succubus", 2, 32.5],
    ["a whole swarm of rats bites", "swarm of rats", 1, 0.4 * 7 + 0.05 * 7],
  ])("%s", async (_, monster, rounds, mean) => {
    expectMean((await fight(victim(), monster, foeFirst(rounds))).map(lost(1)), mean);
  });

  it("a balor's aura burns for 3d6", async () => {
    expectMean((await fight(victim(), "balor", foeFirst(1))).map(dealtBy("fire aura")), 10.5);
  });

  it("a cube digests for 6d6 as its next turn starts", async () => {
    const played = await fight(victim(), "gelatinous cube", foeFirst(2));
    expectMean(played.map(dealtBy("digestion")), 21);
  });

  it("a toad swallows at advantage what it bit, and digests it for 3d6", async () => {
    const played = await fight(victim(), "giant toad", foeFirst(3));
    expectMean(played.map(dealtBy("digestion")), 0.5 * 0.75 * 10.5);
  });

  it("a specter lowers full health by what it deals", async () => {
    const played = await fight(victim(), "specter", foeFirst(1));
    const drained = played.map((game) => sum(told(game, { type: "drained" }), "amount"));
    expect(drained).toEqual(played.map(lost(1)));
    expectMean(drained, 0.55 * 10.5);
  });

  it("a basilisk's gaze petrifies as the second turn ends", async () => {
    const game = await once(victim(), "basilisk", heroFirst());
    expect([game.ending, game.rounds, gains("petrified")(game)]).toEqual(["hero-dead", 2, 1]);
  });

  it("a mage opens with 8d8 at each of four", async () => {
    expectMean((await fight(victim({ count: 4 }), "mage", foeFirst(1))).map(lost(4)), 144);
  });

  it("a dretch's cloud poisons two of three in each round", async () => {
    expect(gains("poisoned")(await once(victim({ count: 3 }), "dretch", foeFirst(3)))).toBe(6);
  });

  it("a dragon lashes its tail after each of two foes' turns", async () => {
    const game = await once(victim({ count: 2 }), "adult red dragon", foeFirst(3));
    expect(uses("tail attack")(game)).toBe(6);
  });

  it("a lich slays one of 100 health with a word", async () => {
    const game = await once(victim({ health: 100 }), "lich", foeFirst(1));
    expect(told(game, { type: "slain" })).toMatchObject([{ action: "power word kill" }]);
  });
});

describe("a status after a hit, at a save of +0:", () => {
  it.each([
    ["wolf", "prone", 0.5 * 0.5],
    ["ghoul", "paralyzed", 0.5 * 0.45],
    ["mummy", "cursed", 0.55 * 0.55],
  ])("a %s gives %s", async (monster, status, chance) => {
    const played = await fight(
      victim({ saves: { con: 0, str: 0, wis: 100 } }),
      monster,
      foeFirst(1),
    );
    expectMean(played.map(gains(status)), chance);
  });
});

describe("what a monster does to a hero's own blows:", () => {
  const fencer = (attack) => victim({ attack, damage: 1 });
  const hex = (dc) => ({ name: "hex", tags: ["magical"], save: { dc, ability: "wis" } });
  const witch = (dc) => victim({ actions: [{ ...hex(dc), status: { name: "hexed", armor: -1 } }] });

  it("+3 hits an unseen stalker of armour 14 a quarter of the time", async () => {
    expectMean((await fight(fencer(3), "invisible stalker", heroFirst(1))).map(hitsOn(2)), 0.25);
  });

  it("+5 hits a parrying gladiator of armour 16 + 3 in 35% of attacks", async () => {
    expectMean((await fight(fencer(5), "gladiator", heroFirst(1))).map(hitsOn(2)), 0.35);
  });

  it("a satyr fails a DC 15 save against magic in 49% of tries", async () => {
    expectMean((await fight(witch(15), "satyr", heroFirst(1))).map(gains("hexed")), 0.49);
  });

  it("a dragon passes three impossible saves, and fails the fourth", async () => {
    const hexed = async (rounds) =>
      gains("hexed")(await once(witch(99), "adult red dragon", heroFirst(rounds)));
    expect([await hexed(3), await hexed(4)]).toEqual([0, 1]);
  });

  it("a mage counters a fireball", async () => {
    const spellcasting = { level: 5, dc: 15, slots: [0, 0, 1], spells: ["fireball"] };
    const game = await once(victim({ spellcasting }), "mage", heroFirst(1));
    expect([uses("counterspell")(game), blows(game, { target: 2 })]).toEqual([1, []]);
  });

  it("an azer burns whoever hits it for 1d10", async () => {
    expectMean((await fight(hero(1), "azer", heroFirst(1))).map(dealtBy("heated body")), 5.5);
  });

  it("a magmin bursts for 2d6 at two of three", async () => {
    const played = await fight(hero(9, { count: 3, saves: -100 }), "magmin", heroFirst());
    expectMean(played.map(lost(3)), 14);
  });

  it("a vrock's screech costs two heroes one turn of two", async () => {
    const game = await once(hero(1, { count: 2, saves: -100 }), "vrock", foeFirst(2));
    expect(hitsOn(3)(game)).toBe(2);
  });

  it("a stone golem slows two heroes from three attacks to one", async () => {
    const party = hero(1, { count: 2, attacks: 3, saves: -100 });
    expect(hitsOn(3)(await once(party, "stone golem", foeFirst(1)))).toBe(2);
  });

  it("slashing splits a jelly of 45 health into two of 22", async () => {
    const game = await once(hero("1 slashing + 0 force"), "ochre jelly", heroFirst(1));
    expect(told(game, { type: "drained" })).toMatchObject([{ health: 22 }]);
    expect(told(game, { type: "summoned" })).toMatchObject([{ fighters: [{ health: 22 }] }]);
  });
});

describe("among allies", () => {
  it("a gnoll bites again when its spear drops someone", async () => {
    const played = await fight(victim({ count: 2, health: 1 }), "gnoll", foeFirst(1));
    expectMean(played.map(uses("rampage")), 0.5);
  });

  it("a knight's d4 lifts five guards from 45% to 57.5%", async () => {
    const played = await fight(victim(), ["knight", "5 guards"], foeFirst(1));
    expectMean(played.map(hitsOn(1)), 5 * 0.575);
  });

  it.each([
    ["an ogre for 4d8+2", "ogre", 20],
    ["no swarm", { from: "swarm of rats", health: 59 }, 0],
  ])("a deva heals %s", async (_, patient, mean) => {
    const party = hero("50 force", { target: "first" });
    const played = await fight(party, [patient, "deva"], heroFirst(1), 100);
    const healed = played.map((game) => sum(told(game, { type: "healed" }), "amount"));
    expectMean(healed, mean);
  });
});

describe("what comes with a condition:", () => {
  const helper = hero(1, { name: "Helper", armor: 99, saves: 100 });
  const atFirst = (rounds) => ({ ...foeFirst(rounds), enemyTarget: "first" });

  it.each(["couatl", "sprite"])("an ally spends an action to wake a %s's victim", async (from) => {
    const played = await fight([victim(), helper], { from }, atFirst(1), 40);
    const slept = played.map((game) => gains("asleep")(game) + gains("unconscious")(game));
    expect(slept).toContain(1);
    expect(played.map(uses("shake awake"))).toEqual(slept);
    expect(played.map(hitsOn(3))).toEqual(slept.map((count) => 1 - count));
  });

  it("a dretch's cloud leaves an action, and no bonus action", async () => {
    const actions = [{ name: "jab", bonus: true, damage: 1, sure: true }];
    const party = hero(1, { count: 2, saves: -100, actions });
    const game = await once(party, "dretch", foeFirst(1));
    expect([uses("jab")(game), hitsOn(3)(game)]).toEqual([0, 2]);
  });

  it.each([
    [[], 1],
    [["frightened"], 0],
  ])("a second roar at one immune to %j paralyses %i", async (immune, paralysed) => {
    const game = await once(victim({ immune }), "androsphinx", foeFirst(2));
    expect(gains("paralyzed")(game)).toBe(paralysed);
  });

  it("whoever withstands a ghast's stench still meets a mummy's glare, once", async () => {
    const game = await once(hero(0), ["ghast", "mummy"], heroFirst(2));
    expect([uses("stench")(game), uses("dreadful glare")(game)]).toEqual([1, 1]);
  });

  it("a homunculus's stupor lasts more than a minute in nine bites of ten", async () => {
    const played = await fight(victim({ armor: 1 }), "homunculus", foeFirst(12), 100);
    const woke = count({ type: "status-ended", status: "stupor" });
    const bitten = played.filter((game) => blows(game, { action: "bite" })[0].hit);
    expectMean(bitten.map(woke), 0.1);
  });

  it("a rug passes on the larger half of 7 damage", async () => {
    const party = hero(7, { armor: 1 });
    const played = await fight(party, "rug of smothering", foeFirst(1), 20);
    const passed = played.map(dealtBy("damage transfer"));
    expect(Math.max(...passed)).toBe(4);
  });

  it("one failed save warns a party of two basilisks", async () => {
    const game = await once(victim({ count: 3 }), "2 basilisks", heroFirst(1));
    expect(gains("stiffening")(game)).toBe(1);
  });
});

describe("as a game master plays them:", () => {
  it.each([
    ["pit fiend", "multiattack"],
    ["cloaker", "multiattack"],
  ])("a lone %s opens on four with its %s", async (monster, action) => {
    expect(uses(action)(await once(victim({ count: 4 }), monster, foeFirst(1)))).toBe(1);
  });

  it("a lone gold dragon keeps to its fire", async () => {
    const played = await fight(victim({ count: 4 }), "adult gold dragon", foeFirst(5), 20);
    expect(Math.max(...played.map(uses("weakening breath")))).toBe(0);
  });

  it("a ghoul bites whom another has paralysed", async () => {
    const played = await fight(victim({ count: 4 }), "2 ghouls", foeFirst(1));
    expectMean(played.map(uses("bite")), 0.5);
  });

  it("one of four drow casts faerie fire, on average", async () => {
    const played = await fight(victim({ saves: 100 }), "4 drow", foeFirst(1));
    expectMean(played.map(uses("faerie fire")), 1);
  });

  it("a mummy lord stops the healing of one who is about to fall", async () => {
    const ailing = { name: "bleed out", on: "fight start", to: "self", damage: 0.8 * HEALTH };
    const game = await once(victim({ actions: [ailing] }), "mummy lord", heroFirst(1));
    expect(gains("withered")(game)).toBeGreaterThan(0);
  });

  it("a tribal warrior with no shield holds its spear in both hands, for 1d8+1", async () => {
    const played = await fight(victim({ armor: 1 }), "tribal warrior", foeFirst(1));
    expectMean(played.map(lost(1)), 0.95 * 5.5 + 0.05 * 4.5);
  });
});

it("cold does nothing to an ice devil", async () => {
  const game = await once(hero("50 cold + 1 force"), "ice devil", heroFirst(1));
  expect(sum(blows(game, { target: 2 }), "damage")).toBe(1);
});

describe("radiant damage that joins a blow is radiant:", () => {
  const smite = { actions: [{ name: "smite", on: "about to hit", extra: "10 radiant" }] };
  const halo = { traits: [{ name: "halo", damage: "10 radiant" }] };

  it.each([
    ["a smite", smite],
    ["a trait's", halo],
  ])("%s stops a vampire spawn's healing and a zombie's rising", async (_, keys) => {
    const party = hero("10 force", { immune: ["necrotic"], ...keys });
    expect(await once(party, "vampire spawn", heroFirst())).toMatchObject({ rounds: 5 });
    const zombie = { from: "zombie", saves: { con: 100 } };
    expect(await once(party, zombie, heroFirst(3))).toMatchObject({ ending: "victory", rounds: 2 });
  });
});

it("a cube digests once a round, also someone whom it has dropped", async () => {
  const party = [victim({ health: 37 }), victim({ name: "Giant", size: "huge" })];
  const played = await fight(party, "gelatinous cube", foeFirst(3), 40);
  const digestions = played.map((game) => blows(game, { action: "digestion" }).length);
  expect(new Set(digestions)).toEqual(new Set([2]));
});

it("a balor's body does not burn the one who kills it", async () => {
  const game = await once(hero("999 magical force"), "balor", heroFirst());
  expect([uses("death throes")(game), uses("heated body")(game)]).toEqual([1, 0]);
});
