import { describe, expect, it } from "vitest";
import { answerAll, autoplay } from "../../src/engine/autoplay.js";
import { ask, choose, isLegal, picked } from "../../src/engine/choice.js";
import { inFirstSeat, Playthrough } from "../../src/engine/playthrough.js";
import { Seed } from "../../src/engine/dice/seed.js";

const [left, right] = ["left", "right"].map((id) => ({ id, label: id.toUpperCase() }));
const menu = { prompt: "Which way?", options: [left, right] };
const question = { prompt: "Name?", suggestion: "Ziska" };

/** Each seat picks a way, and then a die is rolled. */
const crossroads = {
  endings: ["done"],
  measures: [],
  *play(random, emit) {
    const ways = [(yield* choose(menu)).id, (yield* choose({ ...menu, seat: 1 })).id];
    emit({ type: "walked", ways });
    return { ending: "done", roll: random.roll(1000) };
  },
  strategy: (random) => ({ answer: ({ options }) => random.pick(options).id }),
};

async function played(setup, seating) {
  const events = [];
  const game = new Playthrough("crossroads", setup, new Seed("s"), 3);
  return { trace: await game.play((event) => events.push(event), seating), events };
}

describe("an answer", () => {
  it("to a menu is legal when it is an option's id", () => {
    expect(["left", "right", "LEFT", ""].map((value) => isLegal(menu, { value }))).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });

  it("to a question is legal unless it is empty or objected to", () => {
    const fussy = { ...question, objection: (text) => (text === "No" ? "Not that." : undefined) };
    expect(["Jan", "No", ""].map((value) => isLegal(fussy, { value }))).toEqual([
      true,
      false,
      false,
    ]);
    expect(isLegal(question, { value: "No" })).toBe(true);
  });

  it("may be a time-out only where there is a clock", () => {
    const clocks = [{}, { turnSeconds: 6 }, { countdownSeconds: 0 }];
    expect(clocks.map((clock) => isLegal({ ...menu, ...clock }, { value: null }))).toEqual([
      false,
      true,
      true,
    ]);
    expect(picked(menu, { value: null })).toBeUndefined();
  });

  it("comes back to the rules as the option, or as the text", () => {
    expect(answerAll(choose(menu), { answer: () => "right" })).toBe(right);
    expect(answerAll(ask(question), { answer: () => "Jan" })).toBe("Jan");
  });

  it("is not asked for without end", () => {
    const forEver = { next: () => ({ done: false, value: question }) };
    expect(() => answerAll(forEver, { answer: () => "Jan" })).toThrow("within 10,000,000 choices");
  });

  it("from a strategy is checked", () => {
    expect(() => answerAll(choose(menu), { answer: () => "up" })).toThrow('"up" to "Which way?"');
  });
});

describe("a playthrough", () => {
  const roll = new Seed("s").dice(3).roll(1000);

  it("puts started before a game's events and game-over after them", async () => {
    const solitaire = { play: (random) => ({ ending: "done", roll: random.roll(1000) }) };
    expect((await played(solitaire)).events).toEqual([
      { type: "started", game: "crossroads", seed: "s", run: 3 },
      { type: "game-over", ending: "done", roll },
    ]);
  });

  it("is the game that the lab plays for that run", async () => {
    const inLab = [];
    const outcome = autoplay(crossroads, new Seed("s"), 3, (event) => inLab.push(event));
    const { events, trace } = await played(crossroads);
    expect([events.slice(1, -1), trace.outcome]).toEqual([inLab, outcome]);
  });

  it("gives a person the first seat alone, and keeps every seat's answers", async () => {
    const computer = { ...crossroads, strategy: () => ({ answer: () => "right" }) };
    const { trace } = await played(
      computer,
      inFirstSeat(() => ({ value: "left", seconds: 2 })),
    );
    expect(trace.answers).toEqual([{ value: "left", seconds: 2 }, { value: "right" }]);
  });

  it("rolls the same dice whoever answers", async () => {
    const [watched, answered] = [
      await played(crossroads),
      await played(crossroads, () => () => ({ value: "left" })),
    ];
    expect([watched.trace.outcome.roll, answered.trace.outcome.roll]).toEqual([roll, roll]);
    expect(answered.trace.dice).toEqual(watched.trace.dice);
  });

  it("is refused when it is too long to hold", async () => {
    const forEver = { ...crossroads, play: () => ({ next: () => ({ done: false, value: menu }) }) };
    await expect(played(forEver)).rejects.toThrow("limit of 1,000,000 choices");
  });

  it("ends with quit when the person leaves", async () => {
    const leave = inFirstSeat(() => undefined);
    expect((await played(crossroads, leave)).events.at(-1)).toEqual({
      type: "game-over",
      ending: "quit",
    });
    const quit = { ending: "quit", winner: null };
    expect((await played({ ...crossroads, quit }, leave)).trace.outcome).toEqual(quit);
  });
});
