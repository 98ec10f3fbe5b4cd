import { describe, expect, it } from "vitest";
import { battleWithAbilities } from "../../../../src/games/battle/rulebook.js";
import { LoadedDice, scenarioOf } from "../../../support/battle.js";
import { builtIn, telling, told } from "./telling.js";

const ada = { name: "Ada", health: 30, damage: 10 };
const ben = { name: "Ben", health: 4, damage: 0 };
const goblin = { name: "Goblin", health: 10, damage: 4 };
const against = (party, enemies, more = {}) => ({ party, encounters: [{ enemies }], ...more });
const results = ({ linesOf }) =>
  linesOf("fight-ended")[0].flatMap(({ kind, text }) => (kind === "result" ? [text] : []));
const firstBlow = (action, foe, ...faces) => {
  const caster = { ...ada, actions: [{ name: "spell", ...action }] };
  const written = against([caster, ben], [{ ...goblin, ...foe }], { rules: { rounds: 1 } });
  return told(written, new LoadedDice(...faces)).textsOf("blow")[0];
};

describe("a group fight, told", () => {
  const ambush = told(against([ben, ada], [{ ...goblin, count: 2 }]));

  it("names both sides, marks the rounds and tells twins apart", () => {
    expect(ambush.texts).toContain("The party: Ben (4 health) and Ada (30 health).");
    expect(ambush.texts).toContain("Fight 1: 2 x Goblin");
    expect(ambush.textsOf("round-started")).toEqual(["Round 1", "Round 2"]);
    expect(ambush.text.match(/Goblin \d takes/g)).toEqual(["Goblin 1 takes", "Goblin 2 takes"]);
  });

  it("closes with who still stands, in lines that --quiet keeps", () => {
    expect(results(ambush)).toEqual([
      "Won in 2 rounds.",
      "Ada still stands, with 30 of 30 health.",
      "Fallen: Ben.",
    ]);
  });

  it("closes a lost fight with the enemies who stand, and a stalemate with both sides", () => {
    const lost = told(against([ben, ben], [goblin]));
    expect(results(lost)).toEqual([
      "Lost in 2 rounds.",
      "Goblin still stands, with 10 of 10 health.",
    ]);
    expect(lost.texts).toContain("Defeat: the whole party has fallen to Goblin.");
    const stuck = told(against([ben, ben], [goblin], { rules: { rounds: 1 } }));
    expect(results(stuck)).toEqual([
      "Nobody has won after 1 round.",
      "Ben 2 still stands, with 4 of 4 health.",
      "Fallen: Ben 1.",
      "Goblin still stands, with 10 of 10 health.",
    ]);
    expect(stuck.texts.at(-2)).toMatch(/^Stalemate: /);
  });

  it("gives no twin the name of someone else", () => {
    const { text } = told(
      against(
        [ada],
        [
          { ...goblin, count: 2 },
          { ...goblin, name: "Goblin 2" },
        ],
      ),
    );
    expect(text.match(/Goblin \d(?= takes)/g)).toEqual(["Goblin 1", "Goblin 3", "Goblin 2"]);
  });

  it("floods no line with a crowd", () => {
    const many = (one, count) =>
      Array.from({ length: count }, (_, at) => ({ ...one, name: `No. ${at}` }));
    const rules = { firstStrike: "initiative", rounds: 1 };
    const game = told(against([{ ...ada, count: 200 }], many(goblin, 300), { rules }));
    expect(Math.max(...game.texts.map((text) => text.length))).toBeLessThan(200);
    expect(game.text).toContain("and 294 more");
    expect(results(game)[1]).toMatch(/^Of the party, \d+ of 200 still stand/);
    expect(results(game)).toHaveLength(4);
  });

  it("names each action, and the striker of each blow", () => {
    for (const run of [0, 1, 2, 3, 4]) {
      const { events, textsOf, linesOf } = telling(builtIn("wagon-fort"), run);
      const ofType = (wanted) => events.filter(({ type }) => type === wanted);
      ofType("action").forEach(({ name }, at) => expect(textsOf("action")[at]).toContain(name));
      const names = [
        "",
        "Ziska",
        "Anka",
        "Prokop",
        "Raider 1",
        "Raider 2",
        "War dog",
        "Knight",
        "Hans",
      ];
      ofType("blow").forEach(({ actor, target, save }, at) =>
        expect(linesOf("blow")[at][0].text).toContain(names[save ? target : actor]),
      );
    }
  });

  it("says who speaks, where a fighter's own line does not", () => {
    const biter = { ...goblin, health: 20, lines: { hits: "Snap!" } };
    expect(told(against([ada, ben], [biter])).texts).toContain(
      "Goblin: Snap! Ada takes 4: 26 left.",
    );
  });

  it("tells saves and halved blows", () => {
    const spell = { damage: 8, save: { dc: 10, ability: "dex", half: true } };
    expect(firstBlow(spell, {}, 15)).toMatch(
      /^Goblin .*half\. Goblin takes 4 \(8 rolled\): 6 left\.$/,
    );
    expect(firstBlow(spell, {}, 5)).toMatch(/^Goblin .*(save|full)\. Goblin takes 8: 2 left\.$/);
    const whole = { ...spell, save: { dc: 10, ability: "dex" } };
    expect(firstBlow(whole, {}, 15)).toMatch(/^Goblin saves, and [^\d]*$/);
  });

  it("tells what defences do to a blow", () => {
    const fire = { damage: "4 fire" };
    expect(firstBlow(fire, { resist: ["fire"] })).toMatch(
      / Resisted\. Goblin takes 2 \(4 rolled\)/,
    );
    expect(firstBlow(fire, { vulnerable: ["fire"] })).toMatch(
      / Weak spot! Goblin takes 8 \(4 rolled\)/,
    );
    expect(firstBlow(fire, { reduction: 4 })).toMatch(/^Ada hits.*(nothing gets through|no harm)/);
  });

  it("gives healing, bleeding and rests their ability's sentence and a bar", () => {
    const healer = { ...ada, actions: [{ name: "salve", heal: 3, below: "100%", uses: 1 }] };
    const bite = { name: "bite", damage: 4, status: { name: "venom", bleed: 2, turns: 1 } };
    const snake = { name: "Snake", health: 11, actions: [{ ...bite, uses: 1 }] };
    const game = told({
      hero: healer,
      enemies: [snake, goblin],
      rules: { preset: "plain", rest: 1 },
    });
    const [bled, healed, rested] = ["bled", "healed", "rested"].map(
      (type) => game.linesOf(type)[0][0],
    );
    expect(
      [bled, healed, rested].map(({ text, gauge }) => [text, gauge.label, gauge.value]),
    ).toEqual([
      ["Ada loses 2 (venom). Health: 24.", "Ada", 24],
      ["Ada is healed for 3. Health: 27.", "Ada", 27],
      ["Ada regains 1. Health: 28.", "Ada", 28],
    ]);
  });

  it.each([
    ["dazed", ["Goblin is dazed.", "Goblin is no longer dazed."]],
    ["speed", ['Goblin now has "speed".', 'Goblin no longer has "speed".']],
  ])("words the status %s to fit its name", (name, expected) => {
    const hexer = { ...ada, actions: [{ name: "hex", uses: 1, status: { name, turns: 1 } }] };
    const { textsOf } = told(against([hexer], [goblin]));
    expect([...textsOf("status-gained"), ...textsOf("status-ended")]).toEqual(expected);
  });

  it("tells a module's ability in its own sentences, and no health that it cannot be sure of", () => {
    const startTurn = (bearer, fight) => {
      bearer.setHealth(bearer.health - 1);
      fight.report({ type: "wilted", actor: bearer.id });
    };
    const rulebook = battleWithAbilities("wilting", {
      keys: { fighter: { wilts: { about: "", schema: ({ z }) => z.boolean() } } },
      feature: () => ({ startTurn }),
      sentences: { wilted: ({ actor }, nameOf) => `${nameOf(actor)} wilts.` },
    });
    const scenario = scenarioOf(against([ada, ben], [goblin]));
    const game = telling(
      { ...scenario, party: [{ ...scenario.party[0], wilts: true }, scenario.party[1]] },
      0,
      rulebook,
    );
    expect(game.textsOf("wilted")).toEqual(["Ada wilts."]);
    expect(results(game)).toEqual(["Won in 1 round.", "Health left: 33."]);
  });
});
