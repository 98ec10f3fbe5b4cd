import { describe, expect, it } from "vitest";
import { isMenu } from "../../../src/engine/choice.js";
import { Seed } from "../../../src/engine/seed.js";
import { CLASS_NAMES } from "../../../src/games/arena/character/classes.js";
import { RACE_NAMES } from "../../../src/games/arena/character/races.js";
import { ArenaNarrator } from "../../../src/games/arena/narration/narrator.js";
import { CATALOGUE } from "../../../src/games/arena/store/catalogue.js";
import { career, duel, Playing, PUSHOVERS } from "./support/playing.js";

describe("the log", () => {
  it.each([
    [14, 5, true, "14 + 5 = 19 against 16: hit."],
    [3, -2, false, "3 - 2 = 1 against 16: miss."],
    [1, 20, false, "1 + 20 = 21 against 16, but a natural 1: miss."],
    [20, -5, true, "20 - 5 = 15 against 16, but a natural 20: hit."],
  ])("shows the arithmetic of a %i with %i", (roll, bonus, hit, sum) => {
    const event = {
      type: "attack",
      by: "gladiator",
      with: "club",
      roll,
      bonus,
      armorClass: 16,
      hit,
    } as const;
    expect(new ArenaNarrator("duel").narrate(event)[0]?.text).toBe(
      `The gladiator attacks with club: ${sum}`,
    );
  });

  it("counts only defeats and levels as the results of a career", () => {
    const narrator = new ArenaNarrator("career");
    const { events } = new Playing(
      career({ gladiator: { name: "Ida", class: "fighter" }, boutLimit: 10, ...PUSHOVERS }),
    ).until();
    const results = events
      .flatMap((event) => narrator.narrate(event))
      .filter(({ kind }) => kind === "result");
    expect(results.map(({ text }) => text)).toEqual([
      "Ida, a level 1 dwarf fighter, signs on.",
      "Ten wins in a row. Ida reaches level 2.",
    ]);
  });

  it("has whole words and numbers for any gear, and for any answers on one side", () => {
    const random = new Seed("any gear").strategy(0);
    const magical = CATALOGUE.filter(({ arm, protection }) => !arm && !protection);
    const build = () => ({
      name: "Twin",
      class: random.pick(CLASS_NAMES),
      race: random.pick(RACE_NAMES),
      skills: { "use magic device": 2, bluff: 2, intimidate: 2, perform: 3 },
      gear: [CATALOGUE, CATALOGUE, ...Array<typeof CATALOGUE>(12).fill(magical)].map(
        (items) => random.pick(items).name,
      ),
    });
    for (let run = 0; run < 60; run++) {
      const game = new Playing(
        duel({ level: random.roll(20), roundLimit: 15, gladiator: build(), challenger: build() }),
        `${run}`,
      );
      const narrator = new ArenaNarrator("duel");
      const texts: (string | undefined)[] = [];
      while (!game.until(({ seat }) => seat === 0).outcome && isMenu(game.choice)) {
        const { options } = game.choice;
        expect(new Set(game.labels).size).toBe(options.length);
        texts.push(
          ...narrator.brief(game.choice).map(({ text }) => text),
          ...options.map(({ hint }) => hint),
        );
        game.give({ value: random.pick(options).id });
      }
      texts.push(
        ...game.events.flatMap((event) => narrator.narrate(event)).map(({ text }) => text),
      );
      expect(texts.join("\n")).not.toMatch(/undefined|NaN|Infinity|null|\d\.\d|\[object/);
    }
  });
});
