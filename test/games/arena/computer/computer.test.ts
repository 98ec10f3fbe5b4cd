import { describe, expect, it } from "vitest";
import { topMenu } from "../../../../src/games/arena/combat/turn-menu.js";
import { Budget } from "../../../../src/games/arena/computer/budget.js";
import { Tactician } from "../../../../src/games/arena/computer/tactician.js";
import { itemNamed } from "../../../../src/games/arena/store/catalogue.js";
import { career, duel, Playing, savedCareer } from "../support/playing.js";
import { type Sketch, Sparring } from "../support/sparring.js";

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

describe("under a house limit of 120 gold, the computer", () => {
  // Wealth goes from 900 to 2,700 gold between levels 2 and 3, and 1,800 over 15 wins is 120.
  const budget = (league) => new Budget(savedCareer({ purse: "100000" }, { league, level: 2 }));

  it("keeps two full wagers of its 1,000 gold, where it would otherwise keep half", () => {
    const spends = (league) => [500, 760, 761].map((gold) => budget(league).covers(gold * 100));
    expect([spends("limited"), spends("open")]).toEqual([
      [true, true, false],
      [true, false, false],
    ]);
  });

  it("buys no potion that would eat its winnings", () => {
    const potion = itemNamed("potion of cure serious wounds");
    expect(["limited", "open"].map((league) => budget(league).canKeepUp(potion))).toEqual([
      false,
      true,
    ]);
  });
});
