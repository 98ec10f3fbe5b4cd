import { describe, expect, it } from "vitest";
import { PLACES, WAYS } from "../../../src/games/traitor/map.js";
import { ATLANTIS } from "../../../src/games/traitor/scenario/scenario.js";
import { NAMES } from "../../../src/games/traitor/suspects.js";
import { computerGames, eventsOf, NO_HURRY, Table, textOf } from "./table.js";

const accusations = (table: Table) => eventsOf(table.events, "accusation");
const clues = (table: Table) => eventsOf(table.events, "clue-heard");

describe("the map", () => {
  it("has ways that lead both ways", () => {
    const ways = PLACES.flatMap((from) => WAYS[from].map((to) => [from, to]));
    expect(ways.map(([from, to]) => [to, from]).sort()).toEqual(ways.sort());
  });

  it("offers the neighbouring places, and only whoever is here", () => {
    const offered = new Table().do("go:forge").offered;
    expect(offered).toEqual([
      "talk:thalos",
      "accuse:thalos",
      "go:library",
      "go:plaza",
      "read:notes",
    ]);
  });

  it.each(PLACES)("shows the player at the %s", (place) => {
    expect(new Table().walkTo(place).briefing).toContain(`[${place}]`);
  });
});

describe("game time", () => {
  const costs = { go: 1, talk: 10, accuse: 100, take: 1000, use: 10_000, read: 100_000 };

  it("is taken by every action, at the cost that the menu shows", () => {
    const table = new Table({ countdown: 1_000_000, costs }, "Kyros");
    const ids = [
      "go:harbour",
      "talk:kyros",
      "take:conch",
      "use:conch",
      "read:notes",
      "accuse:kyros",
    ];
    const paid = ids.map((id) => {
      const { options, notes } = table.choice;
      const spent = notes.countdown - table.do(id).choice.notes.countdown;
      expect(options.find((option) => option.id === id)?.hint).toMatch(spent.toLocaleString("en"));
      return spent;
    });
    expect(paid).toEqual([1, 10, 1000, 10_000, 100_000, 100]);
  });

  it("is too short, by default, to call on all six and then fetch even the nearest key", () => {
    const table = new Table({}, "Doros").do("go:harbour", "talk:kyros", "go:plaza", "go:forge");
    table.do("talk:thalos", "go:library", "talk:nerea", "go:temple", "talk:ione", "go:garden");
    table.do("talk:myrto", "go:baths", "talk:doros", "accuse:doros");
    const { go, take, use } = ATLANTIS.costs;
    expect(table.choice.notes.countdown).toBeLessThan(go + take + use);
  });
});

describe("the real clock", () => {
  it("is offered what is left of the countdown", () => {
    expect(new Table({}).do("go:forge").choice.countdownSeconds).toBe(560);
  });

  it("takes the time at the prompt off the countdown, fractions too", () => {
    const table = new Table({});
    for (const seconds of [0.1, 0.2, 2.5]) table.answer({ value: "read:notes", seconds });
    expect(table.choice.countdownSeconds).toBe(594.2);
    expect(table.briefing).toContain("595 seconds");
  });

  it("loses the game when no answer comes", () => {
    const { outcome } = new Table().answer({ value: null });
    expect(outcome).toMatchObject({ ending: "out-of-time", timeLeft: 0 });
  });

  it("loses the game when an answer comes too late", () => {
    const table = new Table({}).answer({ value: "go:forge", seconds: 700 });
    expect([table.outcome?.ending, table.events]).toEqual(["out-of-time", []]);
  });

  it("runs at the OK as well, and then no key appears", () => {
    const table = new Table().accuse("Ione").answer({ value: null });
    expect([table.outcome?.ending, table.events.at(-1)?.type]).toEqual([
      "out-of-time",
      "accusation",
    ]);
  });
});

describe("an accusation", () => {
  it("expels the suspect, who can be neither asked nor accused again", () => {
    const table = new Table().accuse("Thalos");
    expect(table.offered).toEqual(["go:library", "go:plaza", "read:notes"]);
    expect(table.briefing).not.toContain("Thalos");
  });

  it("shows a box of that suspect's own, right or wrong", () => {
    const boxes = NAMES.flatMap((name) =>
      [name, NAMES.find((other) => other !== name)!].map((traitor) => {
        const { told } = new Table(NO_HURRY, traitor).accuse(name);
        const message = textOf(told.filter((line) => line.kind === "box"));
        expect(message).toContain(name);
        return message;
      }),
    );
    expect(new Set(boxes).size).toBe(12);
  });

  it("takes 10% of health and countdown when first wrong, then 20%, the loss rounded down", () => {
    const table = new Table({ health: 99, countdown: 1129 }).accuse("Thalos", "Nerea");
    expect(accusations(table)).toMatchObject([
      { correct: false, healthBefore: 99, health: 90, countdownBefore: 999, countdown: 900 },
      { correct: false, healthBefore: 90, health: 72, countdownBefore: 770, countdown: 616 },
    ]);
    expect(textOf(table.told)).toContain("The mistake costs you 18 health and 154 seconds.");
  });

  it("takes whole seconds from a countdown that has a fraction", () => {
    const table = new Table({}).answer({ value: "go:forge", seconds: 0.5 }).accuse("Thalos");
    expect(accusations(table)).toMatchObject([{ countdownBefore: 469.5, countdown: 423.5 }]);
  });

  it("never takes the last of the health", () => {
    const table = new Table({ ...NO_HURRY, health: 1 }).accuse("Thalos", "Nerea");
    expect(table.choice.notes.health).toBe(1);
  });

  it("loses the game when wrong for the third time", () => {
    const { outcome, events } = new Table().accuse("Thalos", "Nerea", "Myrto");
    expect(outcome).toMatchObject({ ending: "out-of-accusations", healthLeft: 72 });
    expect(events.at(-1)?.type).toBe("accusation");
  });

  it("costs no health and no more than its time when right, even at the third try", () => {
    const last = accusations(new Table().accuse("Thalos", "Nerea", "Ione"))[2]!;
    expect(last).toMatchObject({ correct: true, health: 72, countdown: last.countdownBefore });
  });

  it("makes an innocent give up their clue, if they have not yet", () => {
    const table = new Table().do("go:forge", "talk:thalos").accuse("Thalos", "Nerea");
    expect(clues(table).map((clue) => clue.witness)).toEqual(["Thalos", "Nerea"]);
  });
});

describe("the key", () => {
  it("appears only after the right accusation, an OK and the traitor's advice", () => {
    const table = new Table().accuse("Ione");
    expect(table.offered).toEqual(["ok"]);
    expect(JSON.stringify([table.events, table.choice])).not.toContain("key");
    const after = table.do("ok").events.slice(-3);
    expect(after.map((event) => event.type)).toEqual(["accusation", "confession", "key-appeared"]);
  });

  it("is shown on the map, and in words", () => {
    const table = new Table().accuse("Ione").do("ok");
    const { place } = eventsOf(table.events, "key-appeared")[0]!;
    const { briefing } = table;
    expect(briefing).toContain(`*${place}*`);
    expect(briefing).toContain(`The key lies at the ${place}.`);
  });

  it("lies anywhere but where the player stands", () => {
    const games = computerGames(300, NO_HURRY).filter((game) => game.traitor === "Ione");
    const places = games.map((game) => eventsOf(game.events, "key-appeared")[0]!.place);
    expect(new Set(places)).toEqual(new Set(PLACES.filter((place) => place !== "Temple")));
  });

  it("cannot be picked up or used from afar, and nobody is asked or accused any more", () => {
    const table = new Table().accuse("Ione").do("ok");
    expect(table.offered).toEqual(["go:library", "go:garden", "go:plaza", "read:notes"]);
    expect(table.do("go:library").offered.join()).not.toMatch(/talk|accuse/);
  });

  it("wins only when it is used from the inventory", () => {
    const table = new Table().fetchKey();
    expect(table.briefing).toContain("Inventory: the key");
    expect(table.do("use:key").outcome?.ending).toBe("saved");
    expect(table.events.slice(-2)).toEqual([{ type: "key-taken" }, { type: "key-used" }]);
  });
});

describe("the countdown running out", () => {
  const needed = 100_000 - new Table().fetchKey().do("use:key").outcome!.timeLeft;

  it("loses the game even as the key is turned", () => {
    const table = new Table({ countdown: needed }).fetchKey().do("use:key");
    expect([table.outcome?.ending, table.events.at(-1)?.type]).toEqual([
      "out-of-time",
      "key-taken",
    ]);
  });

  it("is escaped with one second to spare", () => {
    const { outcome } = new Table({ countdown: needed + 1 }).fetchKey().do("use:key");
    expect(outcome).toMatchObject({ ending: "saved", timeLeft: 1 });
  });

  it("cuts an accusation short", () => {
    const table = new Table({ countdown: 100 }).accuse("Ione");
    expect([table.outcome?.ending, accusations(table)]).toEqual(["out-of-time", []]);
  });
});

describe("the other things", () => {
  it("the conch gives one clue that has not been heard, once", () => {
    const table = new Table().do("go:harbour", "talk:kyros", "take:conch", "use:conch");
    expect(new Set(clues(table).map((clue) => clue.witness)).size).toBe(2);
    expect(table.offered.join()).not.toContain("conch");
  });

  it("the conch is of no use when every clue is heard", () => {
    const table = new Table().do("go:harbour", "talk:kyros", "take:conch", "go:plaza", "go:forge");
    table.do("talk:thalos", "go:library", "talk:nerea", "go:temple", "talk:ione", "go:garden");
    expect(table.do("talk:myrto", "go:baths").offered).toContain("use:conch");
    expect(table.do("talk:doros").offered).not.toContain("use:conch");
  });

  it("the salve is for the wounded, and restores all health, once", () => {
    const table = new Table().do("go:baths", "take:salve");
    expect(table.offered).not.toContain("use:salve");
    expect(table.accuse("Doros").do("use:salve").choice.notes.health).toBe(100);
    expect(table.accuse("Myrto").offered).not.toContain("use:salve");
  });

  it("the notes give the ways, the suspects and the clues heard", () => {
    const table = new Table().do("go:forge", "talk:thalos", "read:notes");
    const notes = textOf(table.told).split("Your notes")[1];
    expect(notes).toContain(
      "Plaza to Temple, Forge, Baths and Harbour; Temple to Library and Garden; Library to Forge; Garden to Baths.",
    );
    expect(notes).toContain("Doros the bath keeper, at the Baths, wears a cloak and has a ring.");
    expect(notes?.match(/From \w+/g)).toEqual(["From Thalos"]);
  });
});

describe("the end screen", () => {
  it.each([
    [/You win.*saved/, new Table().fetchKey().do("use:key")],
    [/You lose.*countdown/, new Table().answer({ value: null })],
    [/You lose.*three wrong/, new Table().accuse("Thalos", "Nerea", "Myrto")],
  ])("gives the result and its reason (%s), and the health and time left", (reason, table) => {
    const { healthLeft, timeLeft } = table.outcome!;
    expect(table.told.slice(-4).map((line) => line.text)).toEqual([
      "Game over",
      expect.stringMatching(reason),
      "The traitor was Ione.",
      `Your score: ${healthLeft} health and ${timeLeft.toLocaleString("en")} seconds left.`,
    ]);
  });
});
