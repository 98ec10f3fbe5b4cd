import { describe, expect, it } from "vitest";
import { day, doing, idle, opening, skirmish, striker } from "./table.js";

const blow = (name, keys?) => ({ name, damage: 1, ...keys });
const taken = (actions, rounds = 1) =>
  skirmish(idle("Ann", { actions }), idle("Orc"), { rounds }).byRound("action", "name");

describe("an action", () => {
  it("is a name and one step written inline", () => {
    const { events } = skirmish(doing("Ann", { name: "jab", damage: 3 }), idle("Orc"));
    expect(events.filter(({ actor }) => actor)).toMatchObject([
      { type: "action", actor: "Ann", name: "jab", bonus: false },
      { type: "blow", actor: "Ann", target: "Orc", damage: 3 },
    ]);
  });

  it("may be a list of steps, each picking its targets afresh", () => {
    const ann = doing("Ann", { steps: [{ damage: 5 }, { damage: 7 }] });
    expect(skirmish(ann, [idle("Imp", { health: 5 }), idle("Orc")]).of("blow")).toMatchObject([
      { target: "Imp", damage: 5 },
      { target: "Orc", damage: 7 },
    ]);
  });

  it("is not ready when its first step has nobody to go to", () => {
    expect(taken([{ name: "mend", steps: [{ heal: 1 }, { damage: 1 }] }, blow("jab")])).toEqual([
      ["jab"],
    ]);
  });

  it("is ready though a later step has nobody to go to", () => {
    const { sequence } = skirmish(
      doing("Ann", { steps: [{ damage: 1 }, { heal: 1 }] }),
      idle("Orc"),
    );
    expect(sequence("action", "blow", "healed")).toEqual(["action", "blow"]);
  });

  it("lands by the fighter's own attack, unless its step has one", () => {
    const hits = (step, roll) =>
      skirmish(doing("Ann", blow("jab", step), { attack: 5 }), idle("Orc", { armor: 15 }), {
        faces: [roll],
      }).of("blow")[0].hit;
    expect([hits({}, 9), hits({}, 10)]).toEqual([false, true]);
    expect([hits({ attack: 0 }, 14), hits({ attack: 0 }, 15)]).toEqual([false, true]);
  });

  it("misses on a 1 and lands on a 20, like the plain attack", () => {
    const ann = doing("Ann", {
      steps: [
        { damage: 1, attack: 99 },
        { damage: 1, attack: -99 },
      ],
    });
    expect(
      skirmish(ann, idle("Orc", { armor: 10 }), { faces: [1, 20] }).each("blow", "hit"),
    ).toEqual([false, true]);
  });
});

describe("a turn", () => {
  it("takes the first ready action, and only that", () => {
    expect(taken([blow("a", { uses: 1 }), blow("b", { uses: 9 }), blow("c")], 2)).toEqual([
      ["a"],
      ["b"],
    ]);
  });

  it("takes the first ready bonus action as well, and first", () => {
    const actions = [blow("main"), blow("a", { bonus: true, uses: 1 }), blow("b", { bonus: true })];
    expect(taken(actions, 2)).toEqual([
      ["a", "main"],
      ["b", "main"],
    ]);
    expect(skirmish(idle("Ann", { actions }), idle("Orc")).each("action", "bonus")).toEqual([
      true,
      false,
    ]);
  });

  it("never takes a bonus action as its main one", () => {
    expect(taken([blow("a", { bonus: true, uses: 9 }), blow("b", { bonus: true })])).toEqual([
      ["a"],
    ]);
  });

  it("chooses its main action after the bonus one is done", () => {
    const actions = [blow("sweep", { minFoes: 2 }), blow("jab"), blow("dart", { bonus: true })];
    const { each } = skirmish(idle("Ann", { actions }), [idle("Imp", { health: 1 }), idle("Orc")]);
    expect(each("action", "name")).toEqual(["dart", "jab"]);
  });

  it("takes no main action when the bonus one has ended the fight", () => {
    const actions = [
      blow("dart", { bonus: true }),
      { name: "cheer", to: "self", status: { name: "glad" } },
    ];
    expect(
      skirmish(idle("Ann", { actions }), idle("Imp", { health: 1 })).each("action", "name"),
    ).toEqual(["dart"]);
  });

  it("goes: regenerate, bleed, recharge, bonus action, main action, shake, count down", () => {
    const steps = [
      { damage: 9, status: { name: "cut", bleed: 1, turns: 1 } },
      { status: { name: "dazed", shake: { dc: 10 } } },
    ];
    const actions = [blow("main", { recharge: 1 }), blow("extra", { bonus: true })];
    const orc = idle("Orc", { regenerate: 1, actions });
    const ann = doing("Ann", { steps, uses: 1 });
    const { events } = skirmish(ann, orc, { firstStrike: "foe", rounds: 2, faces: [1, 10] });
    const turn = events.slice(events.findIndex(({ round }) => round === 2) + 1, -1);
    expect(
      turn
        .filter(({ type }) => type !== "blow")
        .map(({ type, name, cause }) => (type === "action" ? name : (cause ?? type))),
    ).toEqual(["regenerated", "bled", "recharged", "extra", "main", "shaken", "expired"]);
  });

  it("rolls every shake before it counts any status down", () => {
    const steps = [
      { name: "blessed", saves: 5, turns: 1 },
      { name: "held", shake: { dc: 10 } },
    ].map((status) => ({ status }));
    const { each } = skirmish(doing("Ann", { steps }), idle("Orc"), { faces: [5] });
    expect(each("status-ended", "status")).toEqual(["held", "blessed"]);
  });

  it("of one who bleeds to 0 has no actions, but still counts down", () => {
    const orc = idle("Orc", {
      actions: [opening({ status: { name: "cut", bleed: 100, turns: 1 } })],
    });
    const { sequence } = skirmish([striker("Ann"), idle("Bo")], orc, {
      firstStrike: "foe",
      fallen: "down",
    });
    expect(sequence("bled", "blow", "status-ended")).toEqual(["bled", "status-ended"]);
  });

  it("stops the moment that the fight ends", () => {
    const rage = opening({ to: "self", status: { name: "rage", shake: { dc: 1 } } });
    expect(
      skirmish(striker("Ann", { actions: [rage] }), idle("Imp", { health: 1 })).of("status-ended"),
    ).toEqual([]);
    const cut = doing("Ann", { status: { name: "cut", bleed: 100 } });
    const { sequence } = skirmish(cut, doing("Orc", { damage: 1, recharge: 1 }), {
      firstStrike: "foe",
      rounds: 2,
    });
    expect(sequence("bled", "recharged")).toEqual(["bled"]);
  });
});

describe("the plain attack", () => {
  const armory = [{ weapon: "axe", damage: 7 }];
  const armed = (keys) =>
    day({
      party: [doing("Ann", blow("jab", { uses: 1 }), keys)],
      enemies: [idle("Orc")],
      armory,
      rules: { rounds: 2 },
    });

  it("comes after the actions", () => {
    expect([
      armed({ damage: 5 }).damageBy("Ann"),
      armed({ weapon: "axe" }).damageBy("Ann"),
    ]).toEqual([
      [1, 5],
      [1, 7],
    ]);
  });

  it("is lacking in someone with actions and no damage or weapon, who draws nothing", () => {
    const { damageBy, events } = armed({});
    expect([damageBy("Ann"), events[0].hero.weapon]).toEqual([[1], null]);
  });
});
