import { describe, expect, it } from "vitest";
import { autoplay } from "../../../../src/engine/autoplay.js";
import type { Setup } from "../../../../src/engine/rulebook.js";
import { Seed } from "../../../../src/engine/dice/seed.js";
import { topMenu } from "../../../../src/games/arena/combat/turn-menu.js";
import { Tactician } from "../../../../src/games/arena/computer/tactician.js";
import arena from "../../../../src/games/arena/rulebook.js";
import type { ArenaScenario } from "../../../../src/games/arena/scenario/scenario.js";
import type { ArenaEvent, ArenaOutcome } from "../../../../src/games/arena/tournament/events.js";
import { career, duel, Playing } from "../support/playing.js";
import { type Sketch, Sparring } from "../support/sparring.js";

function outcomes(
  scenario: ArenaScenario,
  runs: number,
  emit: (event: ArenaEvent) => void = () => {},
) {
  const [setup, seed] = [arena.prepare(scenario) as Setup, new Seed("balance")];
  return Array.from(
    { length: runs },
    (_, run) => autoplay(setup, seed, run, emit as never) as ArenaOutcome,
  );
}

describe("a mirror duel", () => {
  it.each([
    ["fighter", 1, 10_000],
    ["sorcerer", 3, 400],
  ] as const)("of a %s of level %i comes out at 50%%", (name, level, runs) => {
    const build = { name: "Twin", class: name, race: "human" } as const;
    const won = outcomes(duel({ level, gladiator: build, challenger: build }), runs).filter(
      ({ ending }) => ending === "won",
    );
    const threeDeviations = 1.5 / Math.sqrt(runs);
    expect(Math.abs(won.length / runs - 0.5)).toBeLessThan(threeDeviations);
  });
});

it("a level 1 gladiator wins 80 to 90% of bouts, and more of the early ones than of the late", () => {
  const bouts: { rung: number; won?: boolean }[] = [];
  outcomes(career({ mode: "tournament" }), 90, (event) => {
    if (event.type === "bout-started") bouts.push({ rung: event.rung! });
    if (event.type === "bout-ended") bouts.at(-1)!.won = event.won;
  });
  const rate = (from: number, to: number) => {
    const some = bouts.filter(({ rung }) => rung >= from && rung <= to);
    return some.filter(({ won }) => won).length / some.length;
  };
  expect(rate(1, 10)).toBeGreaterThan(0.8);
  expect(rate(1, 10)).toBeLessThan(0.9);
  expect(rate(1, 3)).toBeGreaterThan(rate(7, 10) + 0.1);
});

describe("the computer", () => {
  const deeds = (gladiator: object, level: number, challenger: object = {}) => {
    const side = { name: "A", race: "human", class: "fighter" };
    const scenario = duel({
      level,
      gladiator: { ...side, ...gladiator },
      challenger: { ...side, ...challenger },
    } as never);
    const events = ["1", "2", "3", "4", "5"].flatMap(
      (seed) => new Playing(scenario, seed).until().events,
    );
    return events
      .flatMap((event) =>
        "by" in event && event.by === "gladiator" && "name" in event
          ? event.name
          : "effect" in event
            ? event.effect
            : [],
      )
      .join();
  };

  it("rages, takes bear shape, feints and uses its boots", () => {
    expect(deeds({ class: "barbarian" }, 3)).toContain("raging");
    expect(deeds({ class: "druid", spells: [], gear: [] }, 8, { level: 4 })).toContain(
      "brown bear shape",
    );
    expect(deeds({ class: "rogue" }, 9, { gear: ["club"] })).toContain("feinting");
    expect(deeds({}, 16)).toContain("boots of speed");
  });

  it("smites only the evil, and throws no missile at a brooch", () => {
    expect(deeds({ class: "paladin" }, 5, { alignment: "evil" })).toContain("smite evil");
    expect(deeds({ class: "paladin" }, 5)).not.toContain("smite evil");
    expect(
      deeds({ class: "wizard", spells: ["magic missile"], gear: [] }, 5, {
        gear: ["brooch of shielding"],
      }),
    ).not.toContain("magic missile");
  });

  it("drinks a cure only when it heals more than the foe deals in a round", () => {
    const drinksAgainst = (foe: Sketch) => {
      const bout = new Sparring({ level: 5, gear: ["club", "potion of cure light wounds"] }, foe);
      bout.wound(bout.me, bout.me.health - 2);
      return new Tactician().answer(topMenu(bout.turn)) === "item";
    };
    expect([
      drinksAgainst({ gear: ["sling"] }),
      drinksAgainst({ level: 9, gear: ["+3 longbow"] }),
    ]).toEqual([true, false]);
  });

  it("shops, equips and prepares spells through the menus", () => {
    const game = new Playing(career({ gladiator: { class: "cleric" }, boutLimit: 20 }))
      .untilTopic("spell")
      .untilTopic("quantity")
      .untilTopic("equipment")
      .untilTopic("wager");
    expect(game.all("equipped")[0]?.item).toBe(game.all("traded")[0]!.item);
  });
});
