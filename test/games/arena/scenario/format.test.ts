import { describe, expect, it } from "vitest";
import { EDITIONS } from "../../../../src/games/arena/editions/editions.js";
import { built } from "../../../../src/games/arena/scenario/build.js";
import { FORMAT } from "../../../../src/games/arena/scenario/format.js";
import { SAVED_CAREER } from "../../../../src/games/arena/scenario/saved-career.js";
import { SCENARIOS } from "../../../../src/games/arena/scenario/scenario.js";
import { career, Playing, savedCareer } from "../support/playing.js";

const faultsIn = (result: { error?: { issues: { path: PropertyKey[]; message: string }[] } }) =>
  result.error?.issues.map(({ path, message }) => `${path.join(".")}: ${message}`) ?? [];

describe("a scenario", () => {
  it.each(Object.keys(SCENARIOS))("%s comes back from the schema unchanged", (name) => {
    expect(FORMAT.schema.parse(SCENARIOS[name]!.scenario)).toEqual(SCENARIOS[name]!.scenario);
  });

  it.each([
    [
      { feats: ["power attack"], scores: { strength: 12 } },
      "feats.0: power attack needs strength 13",
    ],
    [{ feats: ["dodge", "dodge"] }, "feats.1: dodge can be taken only once"],
    [{ feats: Array(4).fill("toughness") }, "feats: a level 1 human fighter has at most 3 feats"],
    [{ gear: ["greatsword", "buckler"] }, "gear.1: buckler has no free slot or hand left"],
    [{ gear: ["club"], gold: 5 }, "gold: give gear, or gold to buy it with, but not both"],
    [
      { spells: ["fireball"], class: "wizard" },
      "spells.0: fireball is beyond a level 1 human wizard with these scores",
    ],
    [
      { spells: Array(3).fill("shield"), class: "wizard" },
      "spells.2: shield has no free slot left",
    ],
    [
      { spells: ["shield", "mage armour", "magic missile"], class: "sorcerer" },
      "spells.2: magic missile is one more of its level than a level 1 human sorcerer knows",
    ],
    [{ skills: { tumble: 3 } }, "skills.tumble: a level 1 human fighter has at most 2 ranks in it"],
    [{ gear: ["chainmail", "full plate"] }, "gear.1: full plate has no free slot or hand left"],
    [{ style: "archery" }, "style: only a ranger has this"],
    [{ class: "paladin", alignment: "evil" }, "alignment: a paladin cannot be evil"],
  ])("with the build %j is refused", (challenger, fault) => {
    expect(faultsIn(FORMAT.schema.safeParse({ mode: "duel", challenger }))).toEqual([
      `challenger.${fault}`,
    ]);
  });

  it("objects to a druid's spells in metal armour, which a recording may still hold", () => {
    const challenger = { class: "druid", gear: ["chainmail"], spells: ["cure light wounds"] };
    expect(FORMAT.objections(FORMAT.schema.parse({ mode: "duel", challenger }))).toEqual([
      { path: ["challenger", "spells"], message: expect.stringMatching(/in metal armour/) },
    ]);
  });

  it("finds a slot for every spell that has one, in whatever order they are listed", () => {
    const spells = ["magic missile", "magic missile", "magic missile", "magic missile", "blur"];
    expect(
      built({ name: "A", class: "wizard", race: "human", spells }, 3, EDITIONS[2]).prepared,
    ).toEqual([[], spells.slice(0, 3), spells.slice(3)]);
  });
});

describe("a build's hands", () => {
  function held(gear: string[], more = {}, edition = EDITIONS[2]) {
    const sheet = built({ name: "A", class: "fighter", race: "human", gear, ...more }, 3, edition);
    return [sheet.gear["weapon 1"]?.name, sheet.gear["weapon 2 or shield"]?.name].filter(Boolean);
  }

  it.each([
    [["dagger", "heavy steel shield", "+1 longsword"], {}, ["+1 longsword", "heavy steel shield"]],
    [["dagger", "longsword"], {}, ["longsword"]],
    [["sling", "greatsword", "dagger"], {}, ["greatsword"]],
    [["longsword", "buckler"], {}, ["longsword", "buckler"]],
    [["short sword", "longsword"], { class: "ranger" }, ["longsword", "short sword"]],
  ])("hold the best of %j in any order", (gear, more, best) => {
    const turned = gear.map((_, at) => [...gear.slice(at), ...gear.slice(0, at)]);
    for (const order of [...turned, ...turned.map((each) => each.toReversed())])
      expect(held(order, more)).toEqual(best);
  });

  it("keep the order of the list in edition 1, if nothing is left out", () => {
    expect(held(["dagger", "longsword"], {}, EDITIONS[1])).toEqual(["dagger", "longsword"]);
    expect(held(["dagger", "buckler", "longsword"], {}, EDITIONS[1])[0]).toBe("longsword");
  });
});

describe("a save that is valid JSON", () => {
  const sound = savedCareer();
  const gladiator = (changes: object) => ({ gladiator: { ...sound.gladiator, ...changes } });

  it.each([
    ["purse", { purse: "-5" }],
    ["purse", { purse: 12 }],
    ["wins", { wins: 11 }],
    ["dice", { dice: [1, 2, 3] }],
    ["challengers", { challengers: sound.challengers.slice(1) }],
    ["challengers", { championGear: [] }],
    ["bout", { purse: "5", bout: { wager: "6", answers: [] } }],
    ["bout", { wins: 10, bout: { wager: "0", answers: [] } }],
    ["bout.wager", { bout: { wager: "lots", answers: [] } }],
    ["pack.0.name", { pack: [{ name: "spoon", count: 1 }] }],
    ["pack.0.spent", { pack: [{ name: "wand of daze", count: 1, spent: 50 }] }],
    ["pack", { pack: Array(2).fill({ name: "club", count: 1 }) }],
    ["gladiator.class", gladiator({ class: "pirate" })],
    ["gladiator.hitRolls", gladiator({ level: 2 })],
    ["gladiator.scores", gladiator({ scores: { strength: 10 } })],
    ["gladiator.feats.0", gladiator({ feats: ["cleave"] })],
    ["gladiator.gear", gladiator({ gear: { armour: { name: "club" } } })],
    [
      "gladiator.gear",
      gladiator({
        gear: { "weapon 1": { name: "greataxe" }, "weapon 2 or shield": { name: "buckler" } },
      }),
    ],
  ])("is refused for a wrong %s", (path, changes) => {
    expect(
      faultsIn(SAVED_CAREER.safeParse({ ...sound, ...changes }))[0]?.slice(0, path.length),
    ).toBe(path);
  });

  it("with answers that no longer fit its bout asks again from there", () => {
    const game = new Playing(
      career({ resume: { ...sound, bout: { wager: "0", answers: ["nonsense", "attack"] } } }),
    );
    expect([game.choice.topic, game.all("attack")]).toEqual(["turn", []]);
  });
});
