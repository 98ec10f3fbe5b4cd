import { describe, expect, it } from "vitest";
import { isMenu } from "../../../src/engine/choice.js";
import { Seed } from "../../../src/engine/dice/seed.js";
import { CLASS_NAMES } from "../../../src/games/arena/character/classes.js";
import { RACE_NAMES } from "../../../src/games/arena/character/races.js";
import { ArenaNarrator } from "../../../src/games/arena/narration/narrator.js";
import { FORMAT } from "../../../src/games/arena/scenario/format.js";
import type { DuelScenario } from "../../../src/games/arena/scenario/scenario.js";
import { CATALOGUE } from "../../../src/games/arena/store/catalogue.js";
import { career, duel, Playing } from "./support/playing.js";

describe("a scenario", () => {
  it.each(CLASS_NAMES)("plays to an end for a %s with the lowest or highest scores", (name) => {
    for (const [index, score] of [1, 50].entries()) {
      const scores = {
        strength: score,
        dexterity: score,
        constitution: score,
        intelligence: score,
        wisdom: score,
        charisma: score,
      };
      const build = { class: name, race: RACE_NAMES[index + 3], scores };
      const scenario = FORMAT.schema.parse({
        mode: "duel",
        level: 20,
        roundLimit: 20,
        gladiator: build,
        challenger: build,
      }) as DuelScenario;
      expect(["won", "lost", "draw"]).toContain(new Playing(scenario).until().outcome?.ending);
    }
  });

  it("with no gold and the strongest challengers still ends", () => {
    expect(
      new Playing(
        career({ gold: 0, boutLimit: 5, challengers: { edge: 20, wealth: 1000 } }),
      ).until().outcome?.ending,
    ).toBe("gave-up");
  });
});

describe("the log", () => {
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
