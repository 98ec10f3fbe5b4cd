import { describe, expect, it } from "vitest";
import { isLegal, isMenu } from "../../../../src/engine/choice.js";
import { USUAL_TERMS } from "../../../../src/games/arena/editions/terms.js";
import { wagerOf } from "../../../../src/games/arena/screens/gate.js";
import type { SavedCareer } from "../../../../src/games/arena/tournament/record.js";
import { career, Playing, savedCareer } from "../support/playing.js";
import { plain } from "../support/sparring.js";

const TITAN = plain({
  name: "Titan",
  level: 19,
  scores: { strength: 30, constitution: 30 },
  gear: ["+5 greatsword", "+5 full plate"],
});
const WEAKLING = plain({
  name: "Weakling",
  class: "wizard",
  scores: { strength: 3, constitution: 3 },
});

const resume = (saved: SavedCareer, more = {}) =>
  new Playing(career({ resume: saved, ...more }), "any other seed");
const facing = (
  gladiator: typeof TITAN,
  challenger: typeof TITAN,
  more: Partial<SavedCareer> = {},
) => savedCareer({ gladiator, challengers: Array(10).fill(challenger), purse: "100000", ...more });
const fight = (game: Playing, wager: string) =>
  game.say("Enter Arena", wager).until(({ topic }) => topic !== "turn");

describe("creating a character", () => {
  it("asks for name, class, race, gender, height, weight and age, each with a default", () => {
    const game = new Playing(career());
    const asked = [1, 2, 3, 4, 5, 6, 7].map(
      () => [game.choice.prompt.split(" ")[0], game.labels.length, game.say("")][0] + "",
    );
    expect(asked).toEqual(["Name", "Class", "Race", "Gender", "Height", "Weight", "Age"]);
  });

  it("takes what is typed, and rolls until a set is kept", () => {
    const game = new Playing(career()).say(
      " Ida ",
      "Druid",
      "Gnome",
      "Female",
      `3'4"`,
      "44 lb",
      "101",
      "Roll again",
      "Roll again",
    );
    expect(game.checkpoints).toEqual([]);
    const offered = "scores" in game.choice && game.choice.scores;
    const { gladiator, challengers } = game.say("Keep these scores").saved;
    expect(gladiator).toMatchObject({
      name: "Ida",
      class: "druid",
      race: "gnome",
      gender: "female",
      height: 40,
      weight: 44,
      age: 101,
      level: 1,
      scores: offered,
    });
    expect(challengers.map(({ level }) => level)).toEqual(Array(10).fill(1));
    expect(game.labels).toEqual([
      "Buy/Sell Items",
      "Equip Items",
      "Manage Spells",
      "Examine Roster",
      "Enter Arena",
      "Exit to Main Menu",
      "Character Sheet",
    ]);
  });

  it("objects to a blank name, and to figures that no body has", () => {
    const game = new Playing(career());
    const refuses = (...texts: string[]) =>
      expect(texts.filter((value) => isLegal(game.choice, { value }))).toEqual([]);
    refuses("  ", "x".repeat(41), "a\u001b[2J");
    game.say("", "", "Elf", "");
    refuses("0", "tall", "5'x", "1e2", "60.5");
    game.say("", "");
    refuses("109", "701", "-200");
  });

  it("spends no more than the starting gold", () => {
    const { purse, gladiator } = savedCareer({}, { gold: 80 });
    expect([gladiator.gear.armour?.name, gladiator.gear["weapon 1"]?.name, purse]).toEqual([
      "leather armour",
      "greatsword",
      "2000",
    ]);
  });
});

describe("the store", () => {
  const shopping = (purse: string) => resume(savedCareer({ purse })).say("Buy/Sell Items", "Buy");

  it("trades several at once, and saves each trade", () => {
    const game = shopping("20000").say("Potions and oils", "Potion of cure light wounds", "3");
    expect(game.saved).toMatchObject({
      purse: "5000",
      pack: [{ name: "potion of cure light wounds", count: 3 }],
    });
    game.say("Back", "Sell", "Potion of cure light wounds", "2");
    expect(game.saved).toMatchObject({ purse: "10000", pack: [{ count: 1 }] });
  });

  it("sells no more than the purse covers", () => {
    const game = shopping("3000").say("Martial weapons", "Longsword", "Longsword");
    expect(["2", "3"].map((value) => isLegal(game.choice, { value }))).toEqual([true, false]);
    game.say("0", "Martial weapons", "Longsword", "+1 longsword");
    expect([game.events.at(-1), game.checkpoints]).toEqual([
      { type: "hindered", reason: "too dear" },
      [],
    ]);
  });

  it("stays on the shelf after a purchase on a terminal, and shows each price", () => {
    const game = resume(savedCareer({ purse: "20000" }), { onTerminal: true });
    game.say("Buy/Sell Items", "Buy", "Potions and oils", "Potion of cure light wounds", "1");
    expect(isMenu(game.choice) && game.choice.options[0]).toMatchObject({
      label: "Potion of cure light wounds",
      mark: "50 gold",
    });
  });

  it("enchants what is equipped, a step at a time, for the difference in price", () => {
    const gladiator = plain({ gear: ["masterwork longsword"] });
    const game = resume(savedCareer({ gladiator, purse: "900000" })).say("Buy/Sell Items");
    expect(game.labels).toEqual(["Buy", "Sell", "Back", "Enchant"]);
    game.say(
      "Enchant",
      "Masterwork longsword",
      "+1 longsword",
      "+1 longsword",
      "+1 keen longsword",
    );
    game.say("+1 keen longsword", "+1 keen frost longsword");
    expect(game.all("traded").map(({ price }) => price)).toEqual(["200000", "600000"]);
    expect(game.events.at(-1)).toEqual({ type: "hindered", reason: "too dear" });
    expect(game.saved.gladiator.gear).toEqual({ "weapon 1": { name: "+1 keen longsword" } });
  });

  it("finds things by any words of their names", () => {
    expect(shopping("0").say("Search by name", "Armor  MAGE").labels).toEqual([
      "Potion of mage armour",
      "Scroll of mage armour",
      "Wand of mage armour",
      "Back",
    ]);
  });
});

describe("equipping", () => {
  it("shows what a change does before it is made", () => {
    const gladiator = plain({ scores: { strength: 14 }, gear: ["greatsword"] });
    const game = resume(savedCareer({ gladiator, pack: [{ name: "tower shield", count: 1 }] })).say(
      "Equip Items",
      "Weapon 2 or shield",
    );
    expect(isMenu(game.choice) && game.choice.options[0]!.hint).toBe(
      "attack from +3 to +1; damage from 2d6+3 to 1d3+2; armour class from 10 to 14",
    );
    expect(game.say("Tower shield").saved.pack).toEqual([{ name: "greatsword", count: 1 }]);
  });
});

describe("managing spells", () => {
  const caster = (name: "cleric" | "sorcerer") =>
    resume(savedCareer({}, { gladiator: { class: name } })).say("Manage Spells");

  it("fills a cleric's slots one by one, with lower spells too", () => {
    const game = caster("cleric").say("Prepare level 1 spells", "Bless", "Resistance", "Bless");
    expect(game.saved.gladiator.prepared[1]).toEqual(["bless", "resistance", "bless"]);
  });

  it("lets a sorcerer swap a known spell for one of its level", () => {
    const { known } = caster("sorcerer").say("Swap magic missile", "Burning hands").saved.gladiator;
    expect([known.includes("magic missile"), known.includes("burning hands")]).toEqual([
      false,
      true,
    ]);
  });

  it("is done at the gate for slots left empty", () => {
    expect(
      caster("cleric")
        .say("Back", "Enter Arena", "10")
        .saved.gladiator.prepared.map(({ length }) => length),
    ).toEqual([3, 3]);
  });
});

describe("a bout", () => {
  it("that is won pays the wager and shows the next challenger", () => {
    const game = fight(resume(facing(TITAN, WEAKLING)), "30%");
    expect(game.all("bout-ended")).toMatchObject([
      { won: true, wager: "30000", purseBefore: "100000", purse: "130000" },
    ]);
    expect([game.saved.wins, game.saved.winnings, game.events.at(-1)?.type]).toEqual([
      1,
      "30000",
      "next-challenger",
    ]);
  });

  it("that is lost costs the wager, keeps the gear, and starts the ladder over", () => {
    const before = facing({ ...WEAKLING, gear: TITAN.gear }, TITAN, { wins: 7 });
    const { saved } = fight(resume(before), "90");
    expect(saved).toMatchObject({
      wins: 0,
      purse: "10000",
      losses: "90000",
      gladiator: { gear: TITAN.gear },
    });
    expect(saved.challengers).toEqual(before.challengers);
  });

  it("that nobody wins is a draw at the round limit, and the wager is returned", () => {
    const wall = plain({ class: "barbarian", level: 19, scores: { strength: 1 } });
    const terms = { ...USUAL_TERMS, roundLimit: 7 };
    const game = fight(resume(facing(wall, wall, { wins: 3, terms })), "50");
    expect(game.all("bout-ended")).toMatchObject([
      { won: false, verdict: "draw", rounds: 7, purse: "100000" },
    ]);
    expect(game.saved.wins).toBe(3);
  });

  it("takes a wager of 10 to 90 percent", () => {
    const game = resume(savedCareer()).say("Enter Arena");
    expect(
      ["9", "10", "90 %", "91", "0.5", "Back"].map((value) => isLegal(game.choice, { value })),
    ).toEqual([false, true, true, false, false, true]);
    expect([wagerOf("15", 10), wagerOf("15", 90), wagerOf("1", 90), wagerOf("0", 50)]).toEqual([
      "2",
      "13",
      "0",
      "0",
    ]);
  });

  it.each([
    [1, "6000"],
    [10, "113300"],
    [19, "1200000"],
  ])("in the limited league, at level %i, takes a wager of at most %s copper", (level, wager) => {
    const saved = savedCareer({ purse: "99999999999" }, { league: "limited", level });
    expect(resume(saved).say("Enter Arena", "90").saved.bout?.wager).toBe(wager);
  });

  it("can be left to the computer, which fights it as it would have, and only that one", () => {
    const entered = () => resume(facing(TITAN, TITAN)).say("Enter Arena", "10");
    const isMine = ({ seat = 0 }) => seat === 0;
    const game = entered().until(isMine).say("Fight on").until(isMine);
    expect(game.events).toEqual(entered().untilTopic("character").events);
    expect(game.say("Enter Arena", "10").until(isMine).labels).toContain("Fight on");
  });

  it("lists what edition 1 did not have after Back", () => {
    const game = resume(facing(TITAN, TITAN))
      .say("Enter Arena", "10")
      .until(({ seat }) => seat === 0);
    const { labels } = game.say("Use Ability");
    expect(labels.slice(labels.indexOf("Back"))).toEqual([
      "Back",
      "Feint",
      "Demoralise",
      "Trip",
      "Disarm",
    ]);
  });

  it("keeps money exact past 10^50", () => {
    const { saved } = fight(
      resume(facing(TITAN, WEAKLING, { purse: `1${"0".repeat(53)}10` })),
      "90",
    );
    expect(saved.purse).toBe(`19${"0".repeat(52)}19`);
  });

  it("is open to someone with nothing, who earns by winning", () => {
    const game = fight(resume(facing(TITAN, WEAKLING, { purse: "0" })), "90");
    expect([game.all("bout-ended")[0]?.wager, game.saved.purse]).toEqual(["0", `${19 * 2000}`]);
  });

  it("starts with health and spells restored", () => {
    const game = resume(savedCareer({}, { gladiator: { class: "wizard" } }));
    const states = [1, 2, 3].map(() => {
      const { choice } = game.until((asked) => asked.topic === "turn" && asked.seat === 0);
      const spells =
        choice.topic === "turn" &&
        choice.actor.left(
          choice.open.find(({ listing }) => listing.id === "cast magic missile")!.listing
            .costs![0]![0]!,
        );
      game.untilTopic("character");
      return spells;
    });
    expect(states).toEqual([1, 1, 1]);
  });

  it("offers only what is available, with six seconds to choose, and a time-out loses the turn", () => {
    const game = resume(facing(TITAN, WEAKLING))
      .say("Enter Arena", "10")
      .until(({ seat }) => seat === 0);
    expect([game.labels, game.choice.turnSeconds]).toEqual([
      ["Attack", "Use Ability", "Fight on"],
      6,
    ]);
    const [told, { turnKey }] = [game.events.length, game.choice];
    expect(game.say("Use Ability", "Back", "Use Ability").choice.turnKey).toBe(turnKey);
    expect(game.say(null).choice.turnKey).not.toBe(turnKey);
    expect([game.events[told], game.choice.seat]).toEqual([
      { type: "turn-lost", by: "gladiator", cause: "time" },
      1,
    ]);
  });
});

describe("ten wins in a row", () => {
  it("give a level, the picks that come with it, and ten new challengers", () => {
    const before = savedCareer({ wins: 10 }, { level: 3 });
    const game = resume(before)
      .say("Wisdom", "Weapon focus", "Back", "Weapon focus", "Weapon focus (club)", "Sense motive")
      .untilTopic("character");
    const { gladiator, challengers, wins } = game.saved;
    expect([
      gladiator.level,
      gladiator.scores.wisdom - before.gladiator.scores.wisdom,
      gladiator.feats.at(-1),
      wins,
    ]).toEqual([4, 1, "weapon focus (club)", 0]);
    expect(gladiator.skills["sense motive"]).toBe(
      (before.gladiator.skills["sense motive"] ?? 0) + 1,
    );
    expect(challengers.map(({ level }) => level)).toEqual(Array(10).fill(4));
  });

  it("at level 19 make a champion, whom nobody will fight", () => {
    const game = resume(facing(TITAN, WEAKLING, { wins: 10 }))
      .untilTopic("character")
      .say("Enter Arena");
    expect(game.events.at(-1)).toEqual({ type: "hindered", reason: "retired" });
    expect(game.saved.championGear).toEqual(["+5 full plate", "+5 greatsword"]);
    expect(game.say("Exit to Main Menu").outcome?.ending).toBe("champion");
  });

  it("end a tournament, as does one defeat", () => {
    const ending = (saved: SavedCareer) => resume(saved, { mode: "tournament" }).until().outcome;
    expect(ending(facing(TITAN, WEAKLING))).toMatchObject({ ending: "tournament-won", bouts: 10 });
    expect(ending(facing(WEAKLING, TITAN))).toMatchObject({ ending: "defeated", bouts: 1 });
  });
});
