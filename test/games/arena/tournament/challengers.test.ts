import { describe, expect, it } from "vitest";
import type { Line } from "../../../../src/engine/line.js";
import { total } from "../../../../src/engine/total.js";
import { topMenu } from "../../../../src/games/arena/combat/turn-menu.js";
import { BoutTurn } from "../../../../src/games/arena/combat/turn.js";
import { Tactician } from "../../../../src/games/arena/computer/tactician.js";
import { EDITIONS } from "../../../../src/games/arena/editions/editions.js";
import { featNamed } from "../../../../src/games/arena/features/feats.js";
import { profileOf } from "../../../../src/games/arena/features/ruleset.js";
import { ArenaNarrator } from "../../../../src/games/arena/narration/narrator.js";
import { built } from "../../../../src/games/arena/scenario/build.js";
import { casterOf } from "../../../../src/games/arena/store/equipped.js";
import { worthOf } from "../../../../src/games/arena/training/outfitter.js";
import { career, Playing, savedCareer } from "../support/playing.js";
import { Sparring } from "../support/sparring.js";

const ladderOf = (scenario: Parameters<typeof career>[0]) => savedCareer({}, scenario).challengers;

describe("a challenger", () => {
  it.each([
    [1, -10],
    [4, -10],
    [17, -10],
    [1, 20],
  ])("of level %i, at an edge of %i, could have been rolled, and can cast", (level, edge) => {
    const challengers = (["wizard", "sorcerer", "bard"] as const).flatMap((name) =>
      ladderOf({ level, gladiator: { class: name }, challengers: { edge, wealth: 100 } }),
    );
    const scores = challengers.flatMap((who) => Object.values(who.scores));
    expect(Math.min(...scores)).toBeGreaterThanOrEqual(6);
    expect(Math.max(...scores)).toBeLessThanOrEqual(18 + 2 + Math.floor(level / 4));
    const unable = challengers
      .map(casterOf)
      .filter((caster) => !caster.withinReach().every((spell) => caster.hasScoreFor(spell)));
    expect(unable).toEqual([]);
  });

  it("has no handicap at all on the merciless difficulty", () => {
    const challengers = ladderOf({
      difficulty: "merciless",
      level: 5,
      gladiator: { class: "wizard" },
    });
    for (const { experience, scores, gear } of challengers) {
      expect(experience).toBe("veteran");
      expect(Math.max(...Object.values(scores))).toBeGreaterThanOrEqual(16);
      expect(worthOf(gear)).toBeGreaterThan(0.75 * 900_000);
    }
  });

  it("is poorer on each easier difficulty", () => {
    const worths = (["easy", "normal", "hard", "merciless"] as const).map((difficulty) =>
      total(ladderOf({ difficulty, level: 5, gladiator: { class: "rogue" } }), ({ gear }) =>
        worthOf(gear),
      ),
    );
    expect(worths).toEqual([...new Set(worths)].sort((one, other) => one - other));
  });

  it("who is green wastes the first two rounds of every four on threats", () => {
    const { me, foe } = new Sparring({ gear: ["club"] });
    me.profile = profileOf({ ...me.character, experience: "green" }, EDITIONS[2]);
    const picks = [1, 2, 3, 4, 5].map((round) =>
      new Tactician().answer(topMenu(new BoutTurn(me, foe, round), 1)),
    );
    expect(picks).toEqual(["ability", "ability", "attack", "attack", "ability"]);
  });

  it("is shown at the gate and on the roster, with health, armour, weapon and look", () => {
    const game = new Playing(career({ resume: savedCareer() })).say(
      "Examine Roster",
      "Enter Arena",
    );
    const narrator = new ArenaNarrator("career");
    const card =
      /\d+ hit points, armour class \d+, [^.]+ for [^.]+\. \d feet.*pounds, aged \d+, with/g;
    const cardsIn = (lines: readonly Line[]) =>
      lines
        .map(({ text }) => text)
        .join("\n")
        .match(card);
    const roster = cardsIn(narrator.narrate(game.all("roster-shown")[0]!));
    expect([roster?.length, cardsIn(narrator.brief(game.choice))]).toEqual([10, [roster![0]]]);
  });
});

describe("the advice on feats", () => {
  const featsOf = (name: "fighter" | "wizard" | "monk" | "rogue", level: number) =>
    built({ name: "A", class: name, race: "human" }, level, EDITIONS[2]).feats;

  it("gives a level 20 fighter only what serves a greatsword", () => {
    const idle = /\((?!greatsword)|finesse|shot|reload|two-weapon/;
    expect(featsOf("fighter", 20).filter((feat) => idle.test(feat))).toEqual([]);
  });

  it("gives a monk a bonus feat at 2 and at 6, and a rogue an ability at 13, 16 and 19", () => {
    expect(featsOf("monk", 6)).toEqual(
      expect.arrayContaining(["combat reflexes", "improved trip"]),
    );
    const abilities = (level: number) =>
      featsOf("rogue", level).filter((feat) => featNamed(feat).kind === "rogue ability");
    expect([12, 13, 16, 19].map((level) => abilities(level).length)).toEqual([0, 1, 2, 3]);
  });

  it("offers a wizard only metamagic as a bonus feat", () => {
    const resume = savedCareer({ wins: 10 }, { level: 4, gladiator: { class: "wizard" } });
    expect(new Playing(career({ resume })).labels).toEqual([
      "Empower spell",
      "Maximise spell",
      "Quicken spell",
      "Still spell",
      "Silent spell",
    ]);
  });

  it("asks a monk for the bonus feat only on a terminal", () => {
    const resume = savedCareer({ wins: 10 }, { gladiator: { class: "monk" } });
    const prompts = [true, false].map(
      (onTerminal) => new Playing(career({ resume, onTerminal })).choice.prompt,
    );
    expect(prompts).toEqual(["Pick a monk's bonus feat", expect.stringMatching(/skill points/)]);
  });
});
