// Each line is read as a reader would, by its words, and held against the events beside it.
import { describe, expect, it } from "vitest";
import { scenarioOf } from "../../../support/battle.js";
import { scenarioOf as withBuiltIns } from "../../../data/support.js";
import { blowIn, builtIn, telling, told } from "./telling.js";

const gamesOf = (scenario, runs) => Array.from({ length: runs }, (_, at) => telling(scenario, at));
const BREAKFASTS = gamesOf(builtIn("breakfast"), 1200);
const WAGONS = gamesOf(builtIn("wagon-fort"), 100);
const PARTY = await withBuiltIns({
  party: ["fighter 5", "cleric 5", "rogue 5", "wizard 5"],
  encounters: [{ enemies: ["mage", "troll", "3 ghouls"] }],
});
const PARTIES = gamesOf(PARTY, 100);
const GAMES = [...BREAKFASTS, ...gamesOf(builtIn("last-stand"), 600), ...WAGONS, ...PARTIES];

/** Each blow with its own sentence, all its lines, and what came before it in its fight. */
function* blowsOf({ events, each }) {
  let wounds = new Set();
  const [health, held] = [new Map(), new Set()];
  for (const [at, event] of events.entries()) {
    if (event.type === "fight-started") wounds = new Set();
    const wasStanding = health.get(event.target) !== 0;
    if ("health" in event && "target" in event) health.set(event.target, event.health);
    if (event.status === "paralyzed" && event.type !== "status-avoided")
      held[event.type === "status-gained" ? "add" : "delete"](event.target);
    if (event.type !== "blow") continue;
    const [{ text, gauge }, pair] = [blowIn(each[at]), `${event.actor} ${event.target}`];
    const all = each[at].map((line) => line.gauge?.caption ?? line.text).join(" ");
    const before = { again: wounds.has(pair), wasStanding, isHeld: held.has(event.target) };
    yield { ...event, words: gauge?.caption ?? text, all, shown: -(gauge?.change ?? 0), ...before };
    if (event.damage > 0) wounds.add(pair);
  }
}

const BLOWS = GAMES.flatMap((game) => [...blowsOf(game)]);

describe("a line about a blow", () => {
  it.each([
    ["is slight", /scratch|graz|stings|nicks|little harm|thin slice|a taste/, (b) => b.damage <= 3],
    ["is heavy", / hard\.$(?<!but hard\.)|heavy one|real harm|batters|anvil/, (b) => b.damage >= 8],
    ["misses", /misses|No luck|is unhurt|too slow/, (b) => b.damage === 0],
    ["misses widely", /a long way/, (b) => b.roll <= 3],
    ["fells", /fells|finishes|drops \w+|puts an end/, (b) => b.health === 0 && b.wasStanding],
    ["is not the first", /[Aa]gain\b|AGAIN|[Aa]nother|once more|second help/, (b) => b.again],
    ["is halved", / half\./, (b) => b.shown === Math.floor(b.rolled / 2)],
    ["is dodged", /has moved|place where|leaves none|too slow for/, (b) => !b.isHeld],
  ])("says that it %s only when it does", (_, words, isSo) => {
    const claiming = BLOWS.filter(
      (blow) => words.test(blow.words) && !/hammer drops/.test(blow.words),
    );
    expect(claiming.length).toBeGreaterThan(10);
    expect(claiming.filter((blow) => !isSo(blow)).map(({ words }) => words)).toEqual([]);
  });

  it("says so when one of several falls, whatever felled them", () => {
    const blows = [...WAGONS, ...PARTIES].flatMap((game) => [...blowsOf(game)]);
    const falls = blows.filter(
      ({ health, damage, wasStanding }) => !health && damage && wasStanding,
    );
    const FALL =
      /falls?\b|fells|finishes|drops|down|low\.|low \(|an end to|flattens|over\.|to God|to rest/;
    expect(falls.length).toBeGreaterThan(500);
    expect(falls.filter(({ all }) => !FALL.test(all)).map(({ all }) => all)).toEqual([]);
  });

  it("gives no last words to someone whom it has silenced", () => {
    const silent = BLOWS.filter(({ words }) => /silences|then no sound|voice stops/.test(words));
    expect(silent.filter(({ all }) => all.includes('"'))).toEqual([]);
  });

  it("shows the whole roll for a failed save, however little health the target has", () => {
    const failed = BLOWS.filter(({ words }) =>
      /^(Ghoul|Mage).* (fails the|does not) save\.$/.test(words),
    );
    expect(failed.filter(({ damage, rolled }) => damage < rolled).length).toBeGreaterThan(10);
    expect(failed.filter(({ shown, rolled }) => shown !== rolled)).toEqual([]);
  });

  it("speaks of no cap where there is none", () => {
    const text = PARTIES.map((game) => game.text).join("\n");
    expect(text).toMatch(/off the damage \(uncanny dodge\)/);
    expect(text).not.toMatch(/No blow takes more/);
  });

  it("does not make a name of someone", () => {
    const text = BLOWS.map(({ words }) => words).join("\n");
    expect(text).toMatch(/\w someone/);
    expect(text).not.toMatch(/\w Someone/);
  });

  it("names the spell or the attack that it comes from", () => {
    const text = PARTIES.map((game) => game.text).join("\n");
    expect(text).toMatch(/^Wizard casts fireball\.$/m);
    expect(text).toMatch(/^Troll .* \(claw\)\./m);
    expect(text).not.toMatch(/uses (fireball|claw)\./);
  });
});

describe("a line about the whole game", () => {
  it("speaks of a medal, or of killing only the enemy, only after a soldier was killed", () => {
    const idle = BREAKFASTS.filter(({ events }) => events.at(-1).kills === 0);
    expect(idle.length).toBeGreaterThan(200);
    for (const game of idle)
      expect(game.textsOf("game-over").join()).not.toMatch(/sends Ziska a medal|no one but/);
  });

  it("never calls a designer's own hero he", () => {
    const scenario = scenarioOf({ ...builtIn("breakfast"), hero: { name: "Wanda", health: 100 } });
    for (const { text } of gamesOf(scenario, 200)) expect(text).not.toMatch(/\b(he|him|his)\b/i);
  });

  it.each(["Old Vojta", "Baker Ludmila"])(
    "is in at most a fifth of the endings with %s",
    (name) => {
      const games = BREAKFASTS.filter(({ text }) => text.includes(`innocent citizen, ${name}`));
      const tails = games.map(({ lines }) => lines.slice(lines.findLastIndex(isFight)));
      const asides = tails
        .flat()
        .filter(({ kind, text }) => kind === "story" && !/^Still|^The turning/.test(text));
      const counts = new Map();
      for (const { text } of asides) counts.set(text, (counts.get(text) ?? 0) + 1);
      expect(Math.max(...counts.values()) / games.length).toBeLessThan(0.2);
    },
  );
});

const isFight = ({ text }) => /^Fight \d/.test(text);

describe("the turning point of one fight", () => {
  const duel = (hero, foe) => ({
    hero: { name: "Ada", health: 10, ...hero },
    enemies: [{ name: "Orc", health: 10, ...foe }],
    rules: { preset: "plain" },
  });
  const pointOf = (written) => told(written).texts.find((text) => text.includes("turning point"));

  it("is none when the winner was never behind", () => {
    expect(pointOf(duel({ damage: 4 }, { damage: 1 }))).toContain("led from first blood");
  });

  it("is the blow that took the lead for good", () => {
    // Ada takes 10% and Orc 60%, and then only Orc's blow matters.
    expect(pointOf(duel({ damage: 1 }, { damage: 6 }))).toContain(
      "Orc hit Ada for 6. From then on",
    );
  });

  it("is never the last blow", () => {
    // Ada takes 40%, Orc 45%; Ada 80%, Orc 90%; then Ada wins.
    const close = duel({ health: 20, damage: 4 }, { damage: 9 });
    expect(pointOf(close)).toContain("behind until the end");
  });
});
