import { describe, expect, it } from "vitest";
import { Seed } from "../../../src/engine/dice/seed.js";
import { PAUSE } from "../../../src/engine/narration.js";
import type { CombatEvent } from "../../../src/games/arena/combat/events.js";
import { SPARE_HIT_POINTS } from "../../../src/games/arena/combat/supplies.js";
import { ArenaNarrator } from "../../../src/games/arena/narration/narrator.js";
import { tallied } from "../../../src/games/arena/screens/figure-words.js";
import arena from "../../../src/games/arena/rulebook.js";
import { career, Playing, PUSHOVERS, savedCareer } from "./support/playing.js";
import { Sparring } from "./support/sparring.js";

function told({ events }: { events: readonly CombatEvent[] }): string[] {
  const narrator = new ArenaNarrator("duel");
  return events.flatMap((event) => narrator.narrate(event)).map(({ text }) => text);
}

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

  it("shows each set of scores to the one who chooses, and tells only the set that is kept", () => {
    const game = new Playing(career()).untilTopic("scores").say("Roll again", "Roll again");
    const narrator = new ArenaNarrator("career");
    const scores = /^Rolled: (Strength .*)$/.exec(narrator.brief(game.choice)[0]!.text)![1];
    expect(game.events).toEqual([]);
    game.say("Keep these scores");
    expect(narrator.narrate(game.events[0]!)[0]?.text).toBe(`Kept after 3 rolls: ${scores}`);
  });

  it("names the source of damage that does not follow from a hit", () => {
    const wizard = {
      class: "wizard",
      scores: { intelligence: 11 },
      spells: ["magic missile"],
    } as const;
    const bout = new Sparring(wizard, { gear: ["longsword"] });
    expect(told(bout.do("cast magic missile", 2, 3)).slice(-2)).toEqual([
      "The challenger attacks with longsword: 2 + 1 = 3 against 10: miss.",
      "Damage from magic missile: 1d4+1 = 4. The challenger has 6 of 10 hit points.",
    ]);
    expect(told(bout.reply("attack", 15, 3)).at(-1)).toBe(
      "Damage: 1d8 = 3. The gladiator has 1 of 4 hit points.",
    );
  });

  it("accounts for the damage that spare hit points take", () => {
    const bout = new Sparring({}, { gear: ["longsword"] });
    bout.me.restock(SPARE_HIT_POINTS, 5);
    expect(told(bout.reply("attack", 15, 7)).at(-1)).toBe(
      "Damage: 1d8 = 7. Spare hit points take 5. The gladiator has 8 of 10 hit points.",
    );
  });

  it.each([
    [{ dice: "150", rolled: 150, amount: 75 }, "150, cut to 75"],
    [{ dice: "5d6", metamagic: "empower", rolled: 36, amount: 36 }, "5d6 empowered = 36"],
    [{ dice: "5d6", metamagic: "maximise", rolled: 30, amount: 30 }, "5d6 maximised = 30"],
  ] as const)("shows only arithmetic that adds up: %j", (figures, arithmetic) => {
    const wound = { source: "a spell", bonus: 0, times: 1, sneakDice: 0, ...figures };
    const hurt = {
      type: "damage",
      to: "gladiator",
      wound,
      spared: 0,
      health: 1,
      full: 99,
    } as const;
    expect(told({ events: [hurt] })[0]).toContain(`: ${arithmetic}. `);
  });

  it("puts the number of potions before their name, where it is not taken for a bonus", () => {
    const potion = "potion of shield of faith +2";
    expect(tallied([potion, potion, "ray of frost", "ray of frost", "dart"])).toBe(
      "2 potions of shield of faith +2, ray of frost times 2 and dart",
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

  it("tells a watched career in a line a bout, and a played one in full", () => {
    const scenario = career({ boutLimit: 12 });
    const { events } = new Playing(scenario).until();
    const [watched, played] = [false, true].map((isPlayed) => {
      const narrator = arena.narrator(scenario, new Seed("words").words(0), isPlayed);
      return events.flatMap((event) => narrator.narrate(event)).map(({ text }) => text);
    });
    expect(watched!.filter((text) => /^\d+\. (Beats|Loses to) /.test(text))).toHaveLength(12);
    expect([watched!.length < 20, played!.length > 100]).toEqual([true, true]);
  });

  it("shows a player the result of a bout, and waits for a key before the next menu", () => {
    const game = new Playing(career({ resume: savedCareer() }))
      .untilTopic("turn")
      .untilTopic("character");
    const narrator = new ArenaNarrator("career", true);
    const lines = game.events.flatMap((event) => narrator.narrate(event));
    expect(lines.find(({ kind }) => kind === "box")?.text).toMatch(/^(Victory|Defeat)$/);
    expect([1, 2].map(() => narrator.brief(game.choice)[0] === PAUSE)).toEqual([true, false]);
  });

  it("explains class features and feats on the character sheet", () => {
    const resume = savedCareer({}, { level: 3, gladiator: { class: "monk" } });
    const sheet = new Playing(career({ resume })).say("Character Sheet").events.at(-1)!;
    const text = new ArenaNarrator("career")
      .narrate(sheet)
      .map(({ text }) => text)
      .join("\n");
    expect(text).toMatch(/Class features:[^]*Still mind: \+2[^]*Feats:[^]*Stunning fist: /);
  });
});
