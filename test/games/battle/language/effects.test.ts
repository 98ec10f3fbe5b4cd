import { describe, expect, it } from "vitest";
import { day, doing, idle, opening, skirmish, striker, walkover } from "../table.js";

const answering = (on, effect, keys?) => doing("Ann", { on, ...effect }, keys);
const healthAfter = (...fight) => skirmish(...fight).outcome.healthLeft;

describe("the effect", () => {
  it("heal steals life, when it is a share of the damage", () => {
    const actions = [{ name: "leech", on: "hit", heal: "damage / 2" }];
    const ann = striker("Ann", { damage: 7, actions });
    expect(healthAfter(ann, striker("Orc"), { rounds: 2 })).toBe(100 - 10 + 3 - 10);
  });

  it("temporary is lost first, replaces a smaller amount, and adds to none", () => {
    const steps = [{ temporary: 4 }, { temporary: 7 }, { temporary: "2 + 3" }];
    const { each, outcome } = skirmish(doing("Ann", { steps }), striker("Orc"));
    expect([each("temporary-health", "amount"), outcome.healthLeft]).toEqual([[4, 7], 97]);
  });

  it("temporary is not ready for someone who has as much", () => {
    const ann = doing("Ann", { temporary: 5 }, { damage: 1 });
    expect(skirmish(ann, idle("Orc"), { rounds: 3 }).damageBy("Ann")).toEqual([1, 1]);
  });

  it("drain lowers full health, and kills at 0", () => {
    const { each, of } = skirmish(doing("Ann", { drain: 40 }), idle("Orc"), { rounds: 3 });
    expect([each("drained", "health"), of("slain").length]).toEqual([[60, 20], 1]);
  });

  it("drain under 0 raises it, until a long rest", () => {
    const ann = striker("Ann", { actions: [opening({ to: "self", drain: -5, when: "foes = 2" })] });
    const rats = { enemies: [idle("Rat", { health: 1, count: 2 })], rest: "long" };
    const { each, outcome } = day({ party: [ann], encounters: [rats, walkover()] });
    expect([each("drained", "health"), each("rested", "amount")]).toEqual([[105], [0]]);
    expect(outcome.healthLeft).toBe(100);
  });

  it("end ends a status by its name, and is not ready without one", () => {
    const orc = doing("Orc", { uses: 1, sure: true, status: { name: "weak", damage: -5 } });
    const ann = striker("Ann", { actions: [{ name: "cure", bonus: true, end: ["weak"] }] });
    const { damageBy, byRound } = skirmish(ann, orc, { rounds: 3 });
    expect(damageBy("Ann")).toEqual([10, 10, 10]);
    expect(byRound("status-ended", "cause")).toEqual([[], ["ended"], []]);
  });

  it("end with spells ends what the other side's spells gave", () => {
    const hex = (name, keys) => ({ name, sure: true, uses: 1, status: { name }, ...keys });
    const orc = idle("Orc", { actions: [hex("mud", { bonus: true }), hex("hex", { spell: 1 })] });
    const { each } = skirmish(doing("Ann", { end: ["spells"] }), orc, { rounds: 2 });
    expect(each("status-ended", "status")).toEqual(["hex"]);
  });

  it("status stacks only if it says so", () => {
    const damages = (stacks) => {
      const status = { name: "fury", damage: 1, stacks };
      const ann = striker("Ann", { actions: [{ name: "fury", on: "hit", to: "self", status }] });
      return skirmish(ann, idle("Orc"), { rounds: 3 }).damageBy("Ann");
    };
    expect([damages(true), damages(false)]).toEqual([
      [10, 11, 12],
      [10, 11, 11],
    ]);
  });

  it("status with out beats a side, whose members then count as killed", () => {
    const ann = doing("Ann", { sure: true, status: { name: "stone", out: true } });
    expect(skirmish(ann, idle("Orc")).outcome).toMatchObject({ ending: "victory", kills: 1 });
  });

  it("status with escape takes the action of one who can harm nobody", () => {
    const status = { name: "web", spares: true, escape: { dc: 11 } };
    const ann = doing("Ann", { uses: 1, sure: true, status });
    const { byRound } = skirmish(ann, striker("Orc"), { rounds: 3, faces: [10, 11] });
    expect(byRound("blow", "actor")).toEqual([[], [], ["Orc"]]);
  });

  it("gain fills a pool, up to its size", () => {
    const actions = [
      { name: "nova", damage: 30, cost: { rage: 3 } },
      { name: "seethe", on: "was hit", gain: { rage: 2 } },
    ];
    const ann = striker("Ann", { pools: { rage: { size: 3, start: 0 } }, actions });
    expect(skirmish(ann, striker("Orc"), { rounds: 5 }).damageBy("Ann")).toEqual([
      10, 10, 30, 10, 30,
    ]);
  });

  it("summon brings fighters who act from the next round, and are no kills", () => {
    const { byRound, outcome } = day({
      party: [striker("Ann", { damage: 50 })],
      enemies: [doing("Orc", { uses: 1, summon: { name: "Imp", count: 2, health: 1 } })],
      summons: [striker("Imp")],
    });
    expect(byRound("blow", "health")).toEqual([[50], [0, 90, 80], [0, 70], [0]]);
    expect(outcome).toMatchObject({ ending: "victory", kills: 1 });
  });

  it("slay kills outright, here only the hurt", () => {
    const ann = doing("Ann", { slay: true, only: "target is hurt" }, { damage: 1 });
    expect(skirmish(ann, idle("Orc"), { rounds: 5 }).outcome).toMatchObject({
      kills: 1,
      rounds: 2,
    });
  });

  it("use takes the first of its actions that is ready", () => {
    const actions = [
      { name: "flurry", times: 3, use: ["bite", "plain attack"] },
      { name: "bite", on: "demand", uses: 1, damage: 7 },
    ];
    expect(skirmish(striker("Ann", { actions }), idle("Orc")).damageBy("Ann")).toEqual([7, 10, 10]);
  });

  it.each([
    [12, 100],
    [13, 90],
  ])("adjust takes 3 off a roll of %i against 10", (roll, health) => {
    const ann = answering("about to be hit", { adjust: -3 }, { armor: 10 });
    expect(healthAfter(ann, striker("Orc"), { faces: [roll] })).toBe(health);
  });

  it("reroll gives a second d20, which stands", () => {
    const ann = striker("Ann", { actions: [{ name: "luck", on: "about to miss", reroll: true }] });
    const { damageBy } = skirmish(ann, idle("Orc", { armor: 10 }), {
      rounds: 2,
      faces: [9, 10, 9, 2],
    });
    expect(damageBy("Ann")).toEqual([10, 0]);
  });

  it("succeed passes a failed save", () => {
    const ann = answering("about to fail a save", { succeed: true, uses: 1 });
    const orc = doing("Orc", { damage: 10, save: { dc: 15, half: true } });
    expect(skirmish(ann, orc, { rounds: 2, faces: [1, 1] }).damageBy("Orc")).toEqual([5, 10]);
  });

  it("status reaches someone who is immune to all damage", () => {
    const ann = doing("Ann", { sure: true, status: "dazed" });
    const { each } = skirmish(ann, idle("Orc", { immune: ["all"] }));
    expect(each("status-gained", "status")).toEqual(["dazed"]);
  });

  it("cancel foils a spell, whose slot is spent", () => {
    const orc = doing("Orc", { spell: 1, damage: 30 }, { damage: 1, spellcasting: { slots: [1] } });
    const ann = answering("foe casts", { cancel: true });
    expect(skirmish(ann, orc, { rounds: 2 }).damageBy("Orc")).toEqual([1]);
  });

  it.each(["ally attacked", "ally about to be hit"])("intercept, on %s, is by one guard", (on) => {
    const guards = answering(on, { intercept: true, cost: "reaction" }, { count: 2, reduction: 4 });
    const { of } = skirmish([idle("Bo"), guards], striker("Orc", { attacks: 3 }));
    expect(of("blow").map(({ target, health }) => target + health)).toEqual([
      "Ann94",
      "Ann94",
      "Bo90",
    ]);
  });

  it("extra joins the blow, and is critical with it", () => {
    const actions = [{ name: "smite", on: "about to hit", extra: "1d8 radiant" }];
    const orc = idle("Orc", { armor: 10, vulnerable: ["radiant"] });
    const rules = { criticals: "double-dice", faces: [20, 3, 4] };
    expect(skirmish(striker("Ann", { actions }), orc, rules).damageBy("Ann")).toEqual([10 + 2 * 7]);
  });

  it("lessen takes from the damage, all of it, and not only what health could bear", () => {
    const ann = answering("about to take damage", { lessen: "damage / 2" });
    expect(healthAfter(ann, striker("Orc", { damage: 180 }))).toBe(10);
  });

  it("lessen can leave someone at 1", () => {
    const ann = answering("about to drop", { lessen: "damage - health + 1" });
    expect(healthAfter(ann, striker("Orc", { damage: 500 }))).toBe(1);
  });
});

describe("a citizen", () => {
  it("regenerates, and takes no action of a trait", () => {
    const traits = [{ name: "thorns", actions: [{ on: "was hit", damage: 1 }] }];
    const citizens = [{ name: "Baker", health: 15, regenerate: 2, traits }];
    const rules = { order: "shuffled", rounds: 1 };
    const enemies = [idle("Rat", { health: 1, count: 9 })];
    const { each, blowsOf } = day({ hero: striker("Ann"), enemies, citizens, rules });
    expect([each("regenerated", "health"), blowsOf("Baker")]).toEqual([[7], []]);
  });
});

describe("a step", () => {
  it("with else follows a miss", () => {
    const ann = doing("Ann", { damage: 9, hit: "0%", else: { damage: 2 } });
    expect(skirmish(ann, idle("Orc")).damageBy("Ann")).toEqual([0, 2]);
  });

  it("with once tries each target one time", () => {
    const ann = doing("Ann", { damage: 1, once: true });
    expect(skirmish(ann, [idle("Orc"), idle("Imp")], { rounds: 3 }).targetsOf("Ann")).toEqual([
      "Orc",
      "Imp",
    ]);
  });

  it("with once may be tried again after a long rest", () => {
    const ann = striker("Ann", {
      actions: [{ name: "cheer", bonus: true, once: true, to: "self", gain: { bonus: 0 } }],
    });
    const encounters = [walkover({ rest: "short" }), walkover({ rest: "long" }), walkover()];
    expect(day({ party: [ann], encounters }).byRound("action", "name")).toEqual([
      ["cheer"],
      [],
      ["cheer"],
    ]);
  });

  it("with whileDown lets a hero or a foe act at 0", () => {
    const rising = {
      health: 10,
      actions: [{ name: "rise", on: "turn start", whileDown: true, heal: 3 }],
    };
    const { each } = skirmish(
      [striker("Ann", rising), idle("Bo")],
      [striker("Orc", rising), idle("Imp")],
      { rounds: 2 },
    );
    expect(each("healed", "target")).toEqual(["Orc", "Ann", "Orc"]);
  });
});

describe("rules that set each other off", () => {
  it("stop at a depth of 12", () => {
    const thorns = { actions: [{ name: "thorns", on: "was hit", damage: 1 }] };
    const { of } = skirmish(striker("Ann", thorns), idle("Orc", thorns));
    expect(of("blow")).toHaveLength(1 + 12);
  });

  it("stop at 10,000 in a turn, where each sets off several", () => {
    const thorns = {
      health: 1e9,
      actions: [{ name: "thorns", on: "was hit", damage: 1, times: 3 }],
    };
    expect(skirmish(striker("Ann", thorns), idle("Orc", thorns)).of("action")).toHaveLength(10_000);
  });

  it("end when actions use each other in a circle", () => {
    const actions = [
      { name: "ping", use: ["pong"] },
      { name: "pong", use: ["ping"] },
    ];
    expect(skirmish(striker("Ann", { actions }), idle("Orc")).damageBy("Ann")).toEqual([10]);
  });

  it("end when a skip's test asks who can act", () => {
    const shy = { count: 2, traits: [{ name: "shy", when: "ally stands", skip: true }] };
    expect(skirmish(striker("Ann", shy), idle("Orc")).damageBy("Ann")).toEqual([10, 10]);
  });

  it("summon at most 100 on a side", () => {
    const { each } = skirmish(idle("Ann"), doing("Ooze", { summon: { name: "Ooze", count: 3 } }), {
      rounds: 9,
    });
    expect(each("summoned", "fighters").flat()).toHaveLength(100);
  });
});
