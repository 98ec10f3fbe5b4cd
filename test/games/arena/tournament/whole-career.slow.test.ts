import { describe, expect, it } from "vitest";
import { isMenu } from "../../../../src/engine/choice.js";
import { Seed } from "../../../../src/engine/dice/seed.js";
import { CLASS_NAMES } from "../../../../src/games/arena/character/classes.js";
import { SAVED_CAREER } from "../../../../src/games/arena/scenario/saved-career.js";
import type { SavedCareer } from "../../../../src/games/arena/tournament/record.js";
import { career, Playing, PUSHOVERS, savedCareer } from "../support/playing.js";
import { plain } from "../support/sparring.js";

const TITAN = plain({
  name: "Titan",
  level: 19,
  scores: { strength: 30, constitution: 30 },
  gear: ["club", "+5 full plate"],
});

const resume = (saved: SavedCareer, more = {}) =>
  new Playing(career({ resume: saved, ...more }), "any other seed");
const facing = (
  gladiator: typeof TITAN,
  challenger: typeof TITAN,
  more: Partial<SavedCareer> = {},
) => savedCareer({ gladiator, challengers: Array(10).fill(challenger), purse: "100000", ...more });
describe("a career", () => {
  it("runs from level 1 through 19 tournaments", () => {
    const game = new Playing(career({ gladiator: { class: "barbarian" }, ...PUSHOVERS })).until();
    expect(game.outcome).toMatchObject({ ending: "champion", level: 20 });
    expect(game.all("level-gained").map(({ level }) => level)).toEqual(
      Array.from({ length: 19 }, (_, index) => index + 2),
    );
  });

  it("is given up at the limit of bouts", () => {
    expect(new Playing(career({ boutLimit: 3 })).until().outcome).toMatchObject({
      ending: "gave-up",
      bouts: 3,
    });
  });

  it.each(CLASS_NAMES)("of a %s can win the last tournament", (name) => {
    expect(
      new Playing(
        career({
          gladiator: { class: name },
          level: 19,
          gold: 2_000_000,
          challengers: { edge: -3, wealth: 100 },
        }),
      ).until().outcome?.ending,
    ).toBe("champion");
  });

  it("that is resumed from any checkpoint goes on as the unbroken one did", () => {
    const whole = new Playing(
      career({
        gladiator: { class: "cleric" },
        level: 2,
        gold: 3000,
        boutLimit: 14,
        challengers: { edge: -8, wealth: 100 },
      }),
    ).until();
    const bouts = (game: Playing) =>
      game.events.filter(({ type }) =>
        ["attack", "bout-ended", "level-gained", "traded"].includes(type),
      );
    expect(whole.all("level-gained")).toHaveLength(1);
    for (const { saved, told } of whole.checkpoints
      .filter((_, index) => index % 5 === 0)
      .slice(0, -1)) {
      const fought = whole.events
        .slice(0, told + 1)
        .filter(({ type }) => type === "bout-ended").length;
      const rest = resume(SAVED_CAREER.parse(JSON.parse(JSON.stringify(saved))), {
        boutLimit: 14 - fought,
        challengers: { edge: -8, wealth: 100 },
      }).until();
      expect(bouts(rest)).toEqual(bouts(whole).slice(-bouts(rest).length));
      expect(rest.saved).toEqual(whole.saved);
    }
  });

  it("that is left in mid-bout comes back to the same wager, rolls and time-outs", () => {
    const game = resume(facing(TITAN, TITAN)).say("Enter Arena", "70");
    const mine = () => game.until(({ seat }) => seat === 0);
    mine().say(null);
    mine().say("Use Ability", "Total defence");
    const back = resume(mine().saved).until(({ seat }) => seat === 0);
    expect(back.events.slice(1)).toEqual(game.events.slice(1));
    expect(back.untilTopic("character").saved).toEqual(game.untilTopic("character").saved);
  });

  it.each(CLASS_NAMES)(
    "of a %s, played at random, has unique labels and only sound saves",
    (name) => {
      const random = new Seed(name).strategy(0);
      const game = new Playing(
        career({
          gladiator: { class: name },
          level: 1 + random.below(17),
          gold: 300_000,
          ...PUSHOVERS,
        }),
        name,
      );
      for (let step = 0; step < 900 && !game.outcome; step++) {
        const { choice } = game;
        if (!isMenu(choice)) game.say("");
        else {
          expect(new Set(game.labels.map((label) => label.toLowerCase())).size).toBe(
            choice.options.length,
          );
          game.give({ value: random.pick(choice.options.filter(({ id }) => id !== "exit")).id });
        }
      }
      for (const { saved } of game.checkpoints.filter((_, index) => index % 10 === 0))
        expect(SAVED_CAREER.safeParse(saved).error).toBeUndefined();
    },
  );
});
