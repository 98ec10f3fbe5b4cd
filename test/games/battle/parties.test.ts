import { describe, expect, it } from "vitest";
import battle from "../../../src/games/battle/rulebook.js";
import { fight, LoadedDice, manyGames, scenarioOf } from "../../support/battle.js";
import { byName, day, doing, expectShare, idle, skirmish, striker, walkover } from "./table.js";

const [ann, bo, orc, imp] = ["Ann", "Bo", "Orc", "Imp"].map((name) => striker(name));
const frail = (name, keys?) => striker(name, { health: 10, ...keys });

describe("a party", () => {
  it("stands in place of the hero, and count works in it", () => {
    const { events, each } = skirmish([ann, { ...bo, count: 2 }, striker("Cy", { count: 0 })], orc);
    expect(events[0]).toMatchObject({
      hero: { name: "Ann" },
      party: [{ name: "Ann" }, { name: "Bo" }, { name: "Bo" }],
    });
    expect(each("blow", "actor")).toEqual(["Ann", "Bo", "Bo", "Orc"]);
  });

  it("fights on while any member is above 0, and is hero-dead when all are at 0", () => {
    const { outcome, each } = skirmish([frail("Ann"), frail("Bo")], orc, { rounds: 9 });
    expect(each("blow", "actor")).toEqual(["Ann", "Bo", "Orc", "Bo", "Orc"]);
    expect(outcome).toMatchObject({ ending: "hero-dead", healthLeft: 0, fallen: 2 });
  });

  it("has the sum of its members' health as healthLeft and heroHealth", () => {
    const { outcome, each } = skirmish([ann, frail("Bo")], orc);
    expect([outcome.healthLeft, each("fight-ended", "heroHealth")]).toEqual([100, [100]]);
  });

  it.each([
    ["together", {}, [2]],
    ["one at a time under meet: singly", { meet: "singly" }, [1, 1]],
  ])("meets its enemies %s", (_, rules, sizes) => {
    const { each } = day({ party: [ann, bo], enemies: [frail("Orc", { count: 2 })], rules });
    expect(each("fight-started", "foes").map(({ length }) => length)).toEqual(sizes);
  });
});

describe("an encounter", () => {
  it("has its enemies fight together, and enemies may be left out", () => {
    const { of, each } = skirmish(ann, [orc, { ...imp, count: 2 }]);
    expect([of("fight-started").length, each("blow", "actor")]).toEqual([
      1,
      ["Ann", "Orc", "Imp", "Imp"],
    ]);
  });

  it("is one entry of a shuffled queue", () => {
    const encounters = [{ enemies: [frail("A"), frail("B")] }];
    const scenario = scenarioOf({
      hero: ann,
      enemies: [frail("C")],
      encounters,
      rules: { order: "shuffled" },
    });
    const orders = manyGames(scenario, 20).map(({ events }) =>
      byName(events).targetsOf("Ann").join(""),
    );
    expect(new Set(orders)).toEqual(new Set(["ABC", "CAB"]));
  });

  it("is listed after the enemies and before the citizens", () => {
    const written = {
      citizens: [{ name: "Baker", health: 9 }],
      encounters: [walkover()],
      enemies: [frail("Orc")],
      hero: ann,
    };
    const { targetsOf, outcome } = day(written);
    expect([targetsOf("Ann"), outcome.ending]).toEqual([["Orc", "Rat"], "victory"]);
  });

  it("is passed over when it has nobody", () => {
    const encounters = [{ enemies: [{ ...orc, count: 0 }] }, walkover()];
    expect(day({ hero: ann, encounters }).each("fight-started", "foe")).toMatchObject([
      { name: "Rat" },
    ]);
  });

  it.each([
    ["party", "foe", "Ann"],
    ["hero", "foe", "Ann"],
    ["enemies", "hero", "Orc"],
    ["foe", "party", "Orc"],
  ])("may have its own firstStrike: %s", (firstStrike, rule, first) => {
    expect(
      skirmish(ann, orc, { firstStrike: rule, encounter: { firstStrike } }).each(
        "blow",
        "actor",
      )[0],
    ).toBe(first);
  });
});

describe("a round", () => {
  it("is one side in listed order, and then the other", () => {
    const actors = (firstStrike) =>
      skirmish([ann, bo], [orc, imp], { firstStrike }).each("blow", "actor");
    expect([actors("party"), actors("enemies")]).toEqual([
      ["Ann", "Bo", "Orc", "Imp"],
      ["Orc", "Imp", "Ann", "Bo"],
    ]);
  });

  it("gives a turn only to those above 0 when it comes", () => {
    expect(skirmish(ann, [frail("Orc"), imp]).each("blow", "actor")).toEqual(["Ann", "Imp"]);
  });

  it("ends, with the fight, the moment that a side has nobody above 0", () => {
    const cheer = doing("Bo", { to: "self", status: { name: "glad" } });
    const { sequence, outcome } = skirmish([ann, cheer], frail("Orc"));
    expect([sequence("blow", "action"), outcome.ending]).toEqual([["blow"], "victory"]);
  });

  it("is marked, and counted from 1 in each fight", () => {
    const encounters = [{ enemies: [frail("Orc", { health: 20 })] }, walkover()];
    expect(day({ hero: ann, encounters }).each("round-started", "round")).toEqual([1, 2, 1]);
  });
});

describe.each([
  ["a plain attack", (name, keys?) => striker(name, keys)],
  ["an action", (name, keys?) => doing(name, { damage: 10 }, keys)],
])("the target of %s", (_, fighter) => {
  const band = Object.entries({ A: 30, B: 20, C: 35, D: 20, E: 35 }).map(([name, health]) =>
    striker(name, { health, damage: 0 }),
  );
  const picks = (target, rules?) =>
    skirmish(fighter("Ann", { target }), band, { rounds: 4, ...rules })
      .targetsOf("Ann")
      .join("");

  it("is the first who stands, for first", () => {
    expect([picks("first"), picks(undefined)]).toEqual(["AAAB", "AAAB"]);
  });

  it("has the least health left, for weakest, and ties go to the first listed", () => {
    expect(picks("weakest")).toBe("BBDD");
  });

  it("has the most health left, for strongest, and ties go to the first listed", () => {
    expect(picks("strongest")).toBe("CEAC");
  });

  it("is any who stands, each as likely, for random", () => {
    const party = [striker("Bo", { damage: 30 }), fighter("Ann", { target: "random" })];
    const scenario = scenarioOf({ party, encounters: [{ enemies: band }], rules: { rounds: 1 } });
    const picked = manyGames(scenario, 400).map(({ events }) => byName(events).targetsOf("Ann")[0]);
    expect(picked).not.toContain("A");
    for (const name of "BCDE") expectShare(picked, (seen) => seen === name, 1 / 4);
  });

  it("costs no dice when only one stands, for random", () => {
    const party = [striker("Bo"), fighter("Ann", { target: "random" })];
    const dice = new LoadedDice();
    const before = dice.state();
    fight({ party, encounters: [{ enemies: [frail("Imp"), orc] }], rules: { rounds: 1 } }, dice);
    expect(dice.state()).toEqual(before);
  });

  it("follows partyTarget, unless the fighter has a target", () => {
    const rules = { partyTarget: "weakest", enemyTarget: "strongest" };
    expect([picks(undefined, rules), picks("first", rules)]).toEqual(["BBDD", "AAAB"]);
  });

  it("follows enemyTarget, for an enemy", () => {
    const rules = { partyTarget: "weakest", enemyTarget: "strongest" };
    expect(skirmish(band, fighter("Orc"), rules).targetsOf("Orc")).toEqual(["C"]);
  });
});

describe("the preset", () => {
  const rulesOf = (rules, cast = { hero: ann, enemies: [orc] }) => ({
    ...{ partyTarget: "first", enemyTarget: "first", fallen: "dead", rest: "none" },
    ...scenarioOf({ ...cast, rules }).rules,
  });

  it.each([
    ["ziska", "39%", "59%", "shuffled", "none", "hero", "first", "first", "dead"],
    ["plain", "100%", "100%", "listed", "none", "hero", "first", "first", "dead"],
    ["d20", "100%", "100%", "listed", "double-dice", "initiative", "weakest", "random", "down"],
  ])(
    "%s sets the other rules",
    (
      preset,
      heroCap,
      enemyCap,
      order,
      criticals,
      firstStrike,
      partyTarget,
      enemyTarget,
      fallen,
    ) => {
      expect(rulesOf({ preset })).toMatchObject({
        heroCap,
        enemyCap,
        order,
        criticals,
        firstStrike,
        partyTarget,
        enemyTarget,
        fallen,
        rest: "none",
      });
    },
  );

  it("left out, sets no cap, and shuffles only for a lone hero without encounters", () => {
    const casts = [
      { hero: ann, enemies: [orc] },
      { party: [ann], enemies: [orc] },
      { hero: ann, encounters: [walkover()] },
    ];
    expect(casts.map((cast) => rulesOf({}, cast).heroCap)).toEqual(["100%", "100%", "100%"]);
    expect(casts.map((cast) => rulesOf({}, cast).order)).toEqual(["shuffled", "listed", "listed"]);
  });

  it("gives way to any rule that the file gives", () => {
    expect(rulesOf({ preset: "d20", fallen: "dead" })).toMatchObject({
      fallen: "dead",
      firstStrike: "initiative",
    });
  });

  it("caps each blow by the target's own full health", () => {
    const sweep = (name) => doing(name, { damage: 500, targets: "all" });
    const { damageBy } = skirmish(
      [sweep("Ann"), idle("Bo", { health: 200 })],
      [sweep("Orc"), idle("Imp", { health: 10 })],
      { preset: "ziska" },
    );
    expect([damageBy("Ann"), damageBy("Orc")]).toEqual([
      [39, 3],
      [59, 118],
    ]);
  });
});

describe("the round limit", () => {
  const limitOf = (hero, foe = orc) => scenarioOf({ party: [hero], enemies: [foe] }).rules.patience;
  const jab = (keys) => ({ actions: [{ name: "jab", damage: 1, ...keys }] });

  it("ends the game in stalemate when a fight is still going after that many rounds", () => {
    const { outcome, each } = day({
      hero: ann,
      encounters: [{ enemies: [orc] }, walkover()],
      rules: { rounds: 3 },
    });
    expect(outcome).toMatchObject({ ending: "stalemate", rounds: 3, healthLeft: 70 });
    expect(each("fight-ended", "result")).toEqual(["stalemate"]);
  });

  it("lets a fight be decided in its last round, and is for each fight", () => {
    const { outcome } = day({
      hero: ann,
      encounters: [walkover(), walkover()],
      rules: { rounds: 1 },
    });
    expect(outcome).toMatchObject({ ending: "victory", rounds: 2 });
  });

  it.each([
    ["healing", { actions: [{ name: "mend", heal: 1 }] }],
    ["regeneration", { regenerate: 1 }],
    ["reduction", { reduction: 1 }],
    ["an immunity", { immune: ["fire"] }],
    ["a status", jab({ status: { name: "dazed" } })],
    ["uses", jab({ uses: 1 })],
    ["recharge", jab({ recharge: 6 })],
    ["minFoes", jab({ minFoes: 2 })],
    ["a blow at oneself", jab({ to: "self" })],
    ["a blow that never lands", { hit: "0%" }],
    ["a save that never fails", jab({ save: { dc: 1 } })],
    ["a hero who cannot wound", { damage: 0 }],
  ])("is a patience of 1,000 where %s could keep a fight from ending", (_, keys) => {
    expect(limitOf({ ...ann, ...keys })).toBe(1000);
  });

  it("is that for an enemy's defences too", () => {
    expect(limitOf(ann, { ...orc, reduction: 10 })).toBe(1000);
  });

  it("ends a fight in which nobody can wound", () => {
    expect(day({ party: [idle("Ann")], enemies: [idle("Orc")] }).outcome).toMatchObject({
      ending: "stalemate",
      rounds: 1000,
    });
  });

  it("is not there otherwise", () => {
    const action = jab({ times: 2, targets: 2, save: { dc: 12 }, then: { damage: 1, hit: "50%" } });
    const hero = { ...ann, attacks: 2, advantage: true, initiative: 2, ...action };
    const encounters = [{ enemies: [orc], surprised: "party", rest: 5 }];
    expect(scenarioOf({ party: [hero], encounters }).rules.patience).toBeUndefined();
  });

  it("is what makes a scenario list stalemate among its endings", () => {
    const endings = (rules) =>
      battle.prepare(scenarioOf({ party: [ann], enemies: [orc], rules })).endings;
    const usual = ["victory", "hero-dead", "innocent-killed"];
    expect([endings({}), endings({ rounds: 5 })]).toEqual([usual, [...usual, "stalemate"]]);
  });
});

describe("the events of a group fight", () => {
  const written = {
    party: [ann, frail("Bo")],
    encounters: [{ name: "Gate", enemies: [frail("Orc"), { ...imp, count: 2 }] }],
    rules: { rounds: 1, enemyTarget: "weakest" },
  };

  it("start with the first enemy as foe, and all as foes", () => {
    const [{ foe, foes, encounter }] = fight(written).of("fight-started");
    expect([foe, foes.map(({ name }) => name), encounter]).toEqual([
      foes[0],
      ["Orc", "Imp", "Imp"],
      "Gate",
    ]);
  });

  it("give every fighter an id, and each blow an actor, a target and the actor's side", () => {
    const { events, of } = fight(written);
    const ids = [...events[0].party, ...events[1].foes].map(({ id }) => id);
    const [first, second, foe, twin, otherTwin] = ids;
    expect(new Set(ids).size).toBe(5);
    expect(of("blow")).toMatchObject([
      { by: "hero", actor: first, target: foe },
      { by: "hero", actor: second, target: twin },
      { by: "foe", actor: twin, target: second },
      { by: "foe", actor: otherTwin, target: first },
    ]);
  });

  it("count every dead enemy as a kill, also in a fight that was not won, and the fallen", () => {
    expect(fight(written).outcome).toMatchObject({
      ending: "stalemate",
      kills: 1,
      fallen: 1,
      lastFoe: "Gate",
    });
  });

  it("name the first enemy as lastFoe where the encounter has no name", () => {
    expect(skirmish(ann, [orc, imp]).outcome.lastFoe).toBe("Orc");
  });

  it("count the rounds of all fights together, one that was begun too", () => {
    const encounters = [{ enemies: [frail("Orc", { health: 30 })] }, walkover()];
    expect(day({ hero: ann, encounters }).outcome.rounds).toBe(4);
  });
});
