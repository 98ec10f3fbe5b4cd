import { describe, expect, it } from "vitest";
import { fighterOf } from "../../../../src/games/battle/bestiary/stat-block/fighter-of.js";
import { STAT_BLOCK } from "../../../../src/games/battle/bestiary/stat-block/schema.js";
import {
  against,
  attack,
  breath,
  dealing,
  monster,
  multiattack,
  NIP,
  RECHARGE,
  SWAT,
} from "./stat-blocks.js";

const read = (parts) => fighterOf(STAT_BLOCK.parse(monster("Beast", parts)));
const acting = (...actions) => read({ actions });
const nipping = (rest) => acting(attack("Nip", 4, `5 (1d6 + 2) piercing damage${rest}`));

const CON_12 = "a DC 12 Constitution saving throw";
const SHAKES =
  "The target can repeat the saving throw at the end of each of its turns, ending the effect on itself on a success.";
const FOR_HALF = `The target must make ${CON_12}, taking 7 (2d6) poison damage on a failed save, or half as much damage on a successful one.`;
const con12 = { dc: 12, ability: "con" };

describe("a fifth-edition monster", () => {
  it("has its hit points, its first armour class, and Dexterity for initiative", () => {
    expect(read({ armor_class: [{ value: 12 }, { value: 15 }] })).toMatchObject({
      health: 9,
      armor: 12,
      initiative: 2,
      leftOut: ["a second armour class (15)"],
    });
  });

  it("saves with its training, or else with the ability's modifier", () => {
    const proficiencies = [
      { value: 6, proficiency: { index: "saving-throw-con" } },
      { value: 9, proficiency: { index: "skill-stealth" } },
    ];
    const saves = { str: -1, dex: 2, con: 6, int: -4, wis: 0, cha: 5 };
    expect(read({ proficiencies }).saves).toEqual(saves);
  });

  it("resists weapons if it resists non-magical ones, and is immune to conditions by name", () => {
    const fighter = read({
      damage_resistances: ["cold", "bludgeoning, piercing, and slashing from nonmagical weapons"],
      damage_immunities: ["poison"],
      damage_vulnerabilities: ["fire"],
      condition_immunities: [{ index: "poisoned" }],
    });
    expect(fighter).toMatchObject({
      resist: ["cold", "bludgeoning", "piercing", "slashing"],
      immune: ["poison", "poisoned"],
      vulnerable: ["fire"],
      leftOut: [],
    });
  });

  it("names a defence that holds only on a condition, and does not play it", () => {
    const fighter = read({ damage_vulnerabilities: ["piercing from hatpins"] });
    expect(fighter.vulnerable).toBeUndefined();
    expect(fighter.leftOut).toEqual(["Vulnerability (piercing from hatpins)"]);
  });

  it("regenerates, and names what would stop that", () => {
    const regains = "It regains 4 hit points at the start of its turn";
    const having = (desc) => read({ special_abilities: [{ name: "Regeneration", desc }] });
    expect(having(`${regains} if it has at least 1 hit point.`)).toMatchObject({
      regenerate: 4,
      leftOut: [],
    });
    expect(having(`${regains}. In rain this doesn't function.`).leftOut).toEqual([
      "Regeneration (its limits)",
    ]);
  });

  it("names every trait, action and reaction that is not played", () => {
    const fighter = read({
      special_abilities: [
        { name: "Hexes", desc: "It knows three hexes." },
        { name: "Heavy", desc: "It hits harder (included in the attack)." },
      ],
      actions: [NIP, SWAT, { name: "Sulk", desc: "It sulks." }],
      bonus_actions: [{ name: "Hop" }],
      reactions: [{ name: "Duck" }],
      legendary_actions: [{ name: "Glower" }],
    });
    expect(fighter.leftOut).toEqual(["Hexes", "Nip", "Sulk", "Hop", "Duck", "Glower"]);
  });

  it("is harmless when it has no attack", () => {
    expect(read({}).actions).toEqual([]);
    expect(read({}).damage).toBeUndefined();
  });
});

describe("a monster's attack", () => {
  it("is the one with the highest mean damage", () => {
    expect(acting(NIP, SWAT)).toMatchObject({
      attack: 4,
      weapon: "swat",
      damage: "2d4+2 bludgeoning",
    });
  });

  it("adds up its parts, each with its type", () => {
    expect(nipping(" plus 3 (1d6) fire damage.").damage).toBe("1d6+2 piercing + 1d6 fire");
    expect(acting(attack("Peck", 0, "1 piercing damage.")).damage).toBe("1 piercing");
  });

  it("takes the first of two ways to deal it, and keeps what follows both", () => {
    const fighter = nipping(
      ", or 6 (1d8 + 2) piercing damage if used with two hands, plus 3 (1d6) fire damage.",
    );
    expect(fighter.damage).toBe("1d6+2 piercing + 1d6 fire");
    expect(fighter.leftOut).toEqual(["Nip (in two hands)"]);
  });

  it("is not one that needs a prone target, unless there is no other", () => {
    const stamp = attack("Stamp", 4, "13 (2d12) bludgeoning damage.", "one prone creature");
    expect(acting(NIP, stamp)).toMatchObject({ weapon: "nip", leftOut: ["Stamp"] });
    expect(acting(stamp).leftOut).toEqual(["Stamp (its special target)"]);
  });

  it("comes from the figures when there is no text, or when the text differs", () => {
    const damage = [dealing("3d8+1", "cold")];
    expect(acting({ name: "Nip", attack_bonus: 2, damage })).toMatchObject({
      attack: 2,
      damage: "3d8+1 cold",
      leftOut: [],
    });
    expect(acting({ ...NIP, damage })).toMatchObject({
      damage: "3d8+1 cold",
      leftOut: ["Nip (its text)"],
    });
  });

  it.each([
    [`. ${FOR_HALF}`, true],
    [`, or 1 piercing damage when damp. ${FOR_HALF}`, true],
    [`, and the target must succeed on ${CON_12} or take 7 (2d6) poison damage.`, undefined],
  ])("is followed by a save against poison %#", (rider, half) => {
    const then = { damage: "2d6 poison", save: { ...con12, half } };
    expect(nipping(rider).actions).toEqual([{ name: "Nip", damage: "1d6+2 piercing", then }]);
  });

  it("paralyses for ten turns a minute, but gives way to a more damaging one", () => {
    const hit = `1 cold damage. If the target is a creature, it must succeed on ${CON_12} or be paralyzed for 1 minute. ${SHAKES}`;
    const { actions } = acting(attack("Chill", 4, hit));
    const status = { name: "paralyzed", turns: 10, skip: true, exposed: true };
    expect(actions[0].status).toEqual({ ...status, avoid: con12, shake: con12 });
    expect(acting(SWAT, attack("Chill", 4, hit)).leftOut).toEqual(["Chill"]);
  });

  it("poisons, with any damage on later turns", () => {
    const rider = `. The target must succeed on ${CON_12} or become poisoned. Meanwhile it takes 3 (1d6) poison damage at the start of each of its turns.`;
    const status = { name: "poisoned", disadvantage: true, bleed: "1d6", avoid: con12 };
    expect(nipping(rider).actions[0].status).toEqual(status);
  });

  it.each([
    [", and the target is grappled (escape DC 12).", "Nip (grappling)"],
    [`. The target must succeed on ${CON_12} or be knocked prone.`, "Nip (knocking prone)"],
    [`. The target must succeed on ${CON_12} or be stunned until dusk.`, "Nip (further effects)"],
  ])("names a rider that is not played %#", (rider, name) => {
    expect(nipping(rider)).toMatchObject({ damage: "1d6+2 piercing", leftOut: [name] });
  });
});

describe("a multiattack", () => {
  it("of like blows is the plain attack, several times", () => {
    expect(acting(multiattack("", { Nips: 3 }), NIP)).toMatchObject({
      attacks: 3,
      damage: "1d6+2 piercing",
      leftOut: [],
    });
  });

  it("takes its most damaging option, less what is no attack", () => {
    const options = multiattack("", { Swat: 2 }, { Howl: 1, Nip: 2, Swat: 1 });
    const steps = [{ damage: "1d6+2 piercing", times: 2 }, { damage: "2d4+2 bludgeoning" }];
    const fighter = acting(options, NIP, SWAT, { name: "Howl" });
    expect(fighter.actions).toEqual([{ name: "Nip and Swat", steps }]);
    expect(fighter.leftOut).toEqual(["Howl"]);
  });

  it("names an attack that it lists and the monster lacks", () => {
    const fighter = acting(multiattack("", { Nip: 2, Chomp: 1 }), NIP);
    expect(fighter).toMatchObject({ attacks: 2, leftOut: ["Multiattack (Chomp)"] });
  });

  it("keeps an attack's own bonus", () => {
    const spit = attack("Spit", 1, "1 acid damage.");
    const fighter = acting(multiattack("", { Nip: 1, Spit: 1 }), NIP, spit);
    expect([fighter.attack, fighter.actions[0].steps[1].attack]).toEqual([4, 1]);
  });

  it("makes a second attack only after a hit, where it says so", () => {
    const both = multiattack("It nips. If that attack hits, it swats.", { Nip: 1, Swat: 1 });
    expect(acting(both, NIP, SWAT).actions[0].then.damage).toBe("2d4+2 bludgeoning");
  });

  it("believes its text when the figures count an extra attack twice", () => {
    const both = multiattack("It can also make a swat attack.", { Nip: 2, Swat: 2 });
    expect(acting(both, NIP, SWAT).actions[0].steps.map(({ times }) => times)).toEqual([
      2,
      undefined,
    ]);
  });

  it("counts heads, or takes the mean of a roll, and says so", () => {
    const special_abilities = [{ name: "Heads", desc: "It has three heads." }];
    const actions = [multiattack("", { Nip: "Number of Heads" }), NIP];
    expect(read({ special_abilities, actions }).attacks).toBe(3);
    expect(acting(multiattack("", { Nip: "1d6" }), NIP)).toMatchObject({
      attacks: 3,
      leftOut: ["Multiattack (a changing number of attacks)"],
    });
  });

  it("is named when it lists no attacks", () => {
    expect(acting({ name: "Multiattack", desc: "It flails." }, NIP).leftOut).toEqual([
      "Multiattack",
    ]);
  });
});

describe("a monster's limited damage", () => {
  const embers = (area, usage = RECHARGE) => ({ name: "Embers", desc: breath(area), usage });

  it.each([
    ["a 15-foot cone", 2],
    ["a 60-foot cone", 6],
    ["a 40-foot line that is 5 feet wide", 2],
    ["a line that is 90 ft. long", 3],
    ["a 20-foot-radius ball", 4],
    ["a 15-foot cube", 3],
    ["one face", undefined],
  ])("in %s has %s targets", (area, targets) => {
    const save = { dc: 13, ability: "dex", half: true };
    expect(acting(NIP, embers(area)).actions).toEqual([
      { name: "Embers", recharge: 5, damage: "3d6 fire", save, targets },
    ]);
  });

  it("has its uses for a day, or for a rest", () => {
    const used = (usage) => acting(embers("one face", usage)).actions[0];
    expect(used({ type: "per day", times: 3 }).uses).toBe(3);
    expect(used({ type: "recharge after rest" })).toMatchObject({ uses: 1, per: "rest" });
  });

  it("may have its limit in its name", () => {
    const named = { ...SWAT, name: "Swat (Recharge 4-6)" };
    expect(acting(NIP, named)).toMatchObject({
      weapon: "nip",
      actions: [{ name: "Swat", recharge: 4 }],
    });
  });

  it("is the damaging one of a choice of breaths", () => {
    const options = [
      { name: "Yawn", dc: against(13, "con") },
      { name: "Embers", dc: against(13, "dex", "half"), damage: [dealing("3d6", "fire")] },
    ];
    const desc = `Either:\nYawn. A 90-foot cone of sleep.\nEmbers. ${breath("a 30-foot cone")}`;
    const fighter = acting({
      name: "Breaths",
      desc,
      usage: RECHARGE,
      options: { from: { options } },
    });
    expect(fighter).toMatchObject({ actions: [{ name: "Embers", targets: 3 }], leftOut: ["Yawn"] });
  });
});

describe("a legendary action", () => {
  const legendary = (name) =>
    read({
      actions: [NIP, SWAT],
      legendary_actions: [{ name, desc: "The beast makes one nip attack." }],
    });

  it("that only repeats an attack is a bonus action, as often as three actions allow", () => {
    const action = { name: "Legendary Snap", bonus: true, damage: "1d6+2 piercing" };
    expect(legendary("Snap")).toMatchObject({ actions: [{ ...action, times: 3 }], leftOut: [] });
    expect(legendary("Snap (Costs 2 Actions)").actions).toEqual([action]);
  });
});
