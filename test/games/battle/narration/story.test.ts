import { Chalk } from "chalk";
import { describe, expect, it } from "vitest";
import { watchablePause } from "../../../../src/cli/reporter-for.js";
import { VICTORY_RATES } from "../../../../src/games/battle/narration/rarity.js";
import { BREAKFAST_TALE } from "../../../../src/games/battle/narration/phrases/city.js";
import { WAGON_FORT_TALE } from "../../../../src/games/battle/narration/phrases/wagon-fort.js";
import battle, { battleWith } from "../../../../src/games/battle/rulebook.js";
import { STANDARD_PARTS } from "../../../../src/games/battle/setup/parts.js";
import { PlainRenderer } from "../../../../src/terminal/plain-renderer.js";
import { RichRenderer } from "../../../../src/terminal/rich-renderer.js";
import { scenarioOf } from "../../../support/battle.js";
import { blowIn, builtIn, firstEnding, telling } from "./telling.js";

const BREAKFAST = builtIn("breakfast");
const DUELS = ["breakfast", "market-day", "last-stand"];
const gamesOf = (name, runs) =>
  Array.from({ length: runs }, (_, run) => telling(builtIn(name), run));
const GAMES = DUELS.flatMap((name) => gamesOf(name, 100));
const WAGON_GAMES = gamesOf("wagon-fort", 40);

/** Without the figures, which would make every blow look new. */
const sentencesOf = ({ lines }) => lines.map(({ text, gauge }) => gauge?.caption ?? text);
const changed = (more) => scenarioOf({ ...BREAKFAST, ...more });

describe("Ziska's story", () => {
  it("opens with the stakes: the soldiers, the citizens and what ends the game", () => {
    const opening = telling(BREAKFAST).textsOf("hero-armed").join(" ");
    expect(opening).toContain("There are 5 soldiers and 2 citizens in the city.");
    expect(opening).toContain("the last soldier falls, Ziska falls or a citizen dies.");
    expect(telling(builtIn("last-stand")).text).toContain("last soldier falls or Ziska falls.");
  });

  it("keeps its opening when the hero has another name", () => {
    const { text } = telling(changed({ hero: { name: "Bob", health: 100 } }));
    expect(text).toMatch(/Bob.*Queen Sophia's Cafeteria|Cafeteria.*Bob/);
    expect(text).not.toContain("Ziska");
  });

  it("names nobody before Ziska knows them: a soldier by striking back, a citizen when it is over", () => {
    for (const game of GAMES.slice(0, 200)) {
      const headings = game.linesOf("fight-started").map(([{ text }]) => text);
      expect(headings).toEqual(headings.map((_, at) => `Fight ${at + 1}`));
      if (game.ending !== "innocent-killed") continue;
      const [reveal, verdict] = game.linesOf("fight-ended").at(-1);
      const fight = game.texts.slice(
        game.texts.indexOf(headings.at(-1)),
        game.lines.indexOf(reveal),
      );
      expect(fight.join()).not.toMatch(/citizen|Ludmila|Vojta|Bara/);
      expect(verdict.text).toMatch(/^Ziska has killed (Ludmila|Vojta|Bara),/);
    }
  });

  it("names the soldier in the heading where there is no citizen to mistake", () => {
    expect(telling(builtIn("last-stand")).textsOf("fight-started")[0]).toMatch(/^Fight 1: \w+/);
  });

  it("tells no sentence twice in a game", () => {
    for (const game of GAMES) {
      const sentences = sentencesOf(game);
      expect(sentences.filter((one, at) => sentences.indexOf(one) !== at)).toEqual([]);
    }
  });

  it("still has new sentences in the tenth game, and hundreds in all", () => {
    const earlier = new Set(GAMES.slice(0, 9).flatMap(sentencesOf));
    expect(sentencesOf(GAMES[9]).filter((one) => !earlier.has(one)).length).toBeGreaterThan(2);
    const phrases = GAMES.flatMap(sentencesOf).filter((one) => !/\d|:/.test(one));
    expect(new Set(phrases).size).toBeGreaterThan(500);
  });

  it("fills every blank, and is all ASCII", () => {
    for (const { text } of [...GAMES, ...WAGON_GAMES]) expect(text).toMatch(/^[\n -z]+$/);
  });

  it("fits each blow on one row at 60 columns, with bars and without", () => {
    const [rich, plain] = [new RichRenderer(60, new Chalk({ level: 0 })), new PlainRenderer(60)];
    const blowsIn = (games) => games.flatMap((game) => game.linesOf("blow").map(blowIn));
    const wrapped = (renderer, games) =>
      blowsIn(games).flatMap((blow) => (renderer.draw(blow).length > 1 ? [blow.text] : []));
    expect([...wrapped(rich, [...GAMES, ...WAGON_GAMES]), ...wrapped(plain, GAMES)]).toEqual([]);
  });

  it("gives each wound its own figures, and a bar that says whose it is", () => {
    for (const game of GAMES.slice(0, 20)) {
      const blows = game.events.filter(({ type }) => type === "blow");
      game
        .linesOf("blow")
        .map(blowIn)
        .forEach(({ text, gauge }, at) => {
          const { damage, health, by } = blows[at];
          if (damage === 0) return expect(gauge).toBeUndefined();
          expect(text).toContain(`${gauge.label} takes ${damage}: ${health} left.`);
          expect([gauge.value, gauge.change]).toEqual([health, -damage]);
          expect(gauge.label === "Ziska").toBe(by === "foe");
        });
    }
  });

  it("takes 10 to 25 seconds to watch", () => {
    for (const { lines } of GAMES.slice(0, 100)) {
      const pauses = lines.length + lines.filter(({ lingers }) => lingers).length;
      const seconds = (pauses * watchablePause(battle, {}, pauses)) / 1000;
      expect([seconds > 10, seconds < 25]).toEqual([true, true]);
    }
  });

  it("has a voice for everyone in a built-in", () => {
    const voiced = [...BREAKFAST_TALE.cast, ...WAGON_FORT_TALE.cast];
    const people = Object.values(battle.scenarios).flatMap(({ scenario }) => [
      ...[scenario.party ?? [], scenario.enemies, scenario.citizens].flat(),
      ...(scenario.encounters ?? []).flatMap(({ enemies }) => enemies),
    ]);
    const voiceOf = ({ name, weapon }) =>
      voiced.find((voice) => voice.name === name && voice.weapon === weapon);
    expect(people.filter((person) => !voiceOf(person)?.dies)).toEqual([]);
  });

  it("drops a soldier's voice when they are given another weapon", () => {
    const enemies = [{ ...BREAKFAST.enemies[0], weapon: "broom" }];
    const { text } = telling(changed({ enemies, citizens: [] }));
    expect(text).toContain("Pikeman Otto has 26 health, broom in hand.");
    expect(text).not.toMatch(/\bpike\b/);
  });
});

describe("the epilogue", () => {
  it.each([
    ["victory", /^Victory: no enemy is left alive\.\nZiska killed 5 enemies\.$/],
    ["hero-dead", /^Defeat: Ziska is dead, killed by .*\nZiska killed \d enem(y|ies)\.$/],
    ["innocent-killed", /^Disgrace: Ziska has killed an innocent .*\nZiska killed \d enem/],
  ])("of %s has a turning point, and ends with the reason and the kills", (ending, last) => {
    const texts = firstEnding(ending, builtIn("market-day")).textsOf("game-over");
    expect(texts[1]).toMatch(/^The turning point: \w/);
    expect(texts.slice(-2).join("\n")).toMatch(last);
  });

  it("names exactly those who were never met", () => {
    const everyone = [...BREAKFAST.enemies, ...BREAKFAST.citizens].map(({ name }) => name);
    for (const { events, text } of GAMES.slice(0, 30)) {
      const met = events.flatMap(({ foe }) => foe?.name ?? []);
      const unmet = everyone.filter((name) => !met.includes(name));
      const named = /^(?:Still waiting|Never met.*): (.*)\.$/m.exec(text)?.[1].split(/, | and /);
      expect(named ?? []).toEqual(unmet.map((name) => name.split(" ")[1]));
    }
  });

  it("takes the costliest fight for the turning point", () => {
    const enemies = [3, 9, 5].map((damage) => ({ name: `Deals ${damage}`, health: 2, damage }));
    const hero = { name: "Wanda", health: 50, damage: 1 };
    const { text } = telling(scenarioOf({ hero, enemies, rules: { preset: "plain" } }));
    expect(text).toContain("The turning point: fight 2 (Deals 9), which cost 9 health.");
  });

  it.each(Object.entries(VICTORY_RATES))(
    "knows how rare a victory is in %s",
    async (name, rate) => {
      const { endings } = await battle.prepare(builtIn(name)).solve();
      expect(rate).toBeCloseTo(endings.victory, 3);
    },
  );

  it("says how rare a victory was, unless a change or a variant has made that untrue", () => {
    const variant = battleWith("battle", { ...STANDARD_PARTS });
    const games = [
      [BREAKFAST],
      [changed({ hero: { name: "Bob", health: 100 } })],
      [changed({ hero: { name: "Ziska", health: 101 } })],
      [changed({ rules: { citizenEscape: "1%" } })],
      [BREAKFAST, variant],
      [BREAKFAST, { ...battle, name: "mine" }],
    ].map((game) => firstEnding("victory", ...game));
    const rarities = games.map(({ text }) => /.*ends? this way/.exec(text)?.[0]);
    const rare = "Only about one game in 45 ends this way";
    expect(rarities).toEqual([rare, rare, undefined, undefined, undefined, undefined]);
  });

  it("offers a victory after a lost default battle, and after no other", () => {
    const games = [
      firstEnding("hero-dead", BREAKFAST),
      firstEnding("victory", BREAKFAST),
      firstEnding("hero-dead", builtIn("market-day")),
    ];
    const offers = games.map(({ lines }) => lines.at(-1).command);
    expect(offers).toEqual([["--ending", "victory"], undefined, undefined]);
  });
});
