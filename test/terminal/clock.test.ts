import { PassThrough } from "node:stream";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { Clock } from "../../src/terminal/prompts/clock.js";
import { LinePrompter } from "../../src/terminal/prompts/lines/line-prompter.js";
import { Person } from "../../src/terminal/prompts/person.js";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const wait = (seconds) => new Promise((done) => setTimeout(done, seconds * 1000));

/** The story takes a minute to show before each choice, and then they think for so many seconds. */
async function play(clock, ...steps) {
  const [input, shown, answers] = [new PassThrough(), [], []];
  const screen = { show: (lines) => shown.push(...lines.map(({ text }) => text)) };
  const view = { reporter: { drain: () => wait(60) }, screen, stop: new AbortController().signal };
  const person = new Person(new LinePrompter(screen, input), view, clock);
  for (const [thinking, choice] of steps) {
    const answer = person.answer({ prompt: "Well?", suggestion: "go", ...choice });
    void wait(60 + thinking).then(() => input.write("\n"));
    await vi.runAllTimersAsync();
    answers.push(await answer);
  }
  return { answers, shown };
}

describe("a person's clock", () => {
  const [turn, countdown] = [{ turnSeconds: 6 }, { countdownSeconds: 30 }];

  it.each([
    ["does not run without --timed", undefined, 99, turn, { value: "go" }],
    ["starts when the story has been shown", new Clock(), 5, turn, { value: "go", seconds: 5 }],
    ["runs out after the turn's seconds", new Clock(), 7, turn, { value: null, seconds: 6 }],
    ["gives a turn their own seconds", new Clock(20), 7, turn, { value: "go", seconds: 7 }],
    ["runs a countdown down", new Clock(), 50, countdown, { value: null, seconds: 30 }],
    ["counts down after their own", new Clock(20), 25, countdown, { value: "go", seconds: 5 }],
    ["leaves other choices alone", new Clock(1), 99, {}, { value: "go" }],
  ])("%s", async (_, clock, thinking, choice, answer) => {
    expect((await play(clock, [thinking, choice])).answers).toEqual([answer]);
  });

  it("is shared by the menus of one turn", async () => {
    const menu = [2.5, { ...turn, turnKey: "first" }];
    const { answers } = await play(new Clock(), menu, menu, menu);
    expect(answers.at(-1)).toEqual({ value: null, seconds: 1 });
  });

  it.each([
    ["with another key", "first", "second"],
    ["without keys", undefined, undefined],
  ])("starts again for the next turn, %s", async (_, ...keys) => {
    const { answers } = await play(
      new Clock(),
      ...keys.map((turnKey) => [5, { ...turn, turnKey }]),
    );
    expect(answers.map(({ value }) => value)).toEqual(["go", "go"]);
  });

  it("in plain lines says the time, and warns once near the end of a turn", async () => {
    const menu = (thinking) => [thinking, { ...turn, turnKey: 1 }];
    const { shown } = await play(new Clock(), menu(1), menu(3.5), menu(1));
    expect(shown.filter((text) => /second/.test(text))).toEqual([
      "Well? You have 6 seconds. (Enter for go)",
      "Well? You have 5 seconds. (Enter for go)",
      "2 seconds left.",
      "Well? You have 2 seconds. (Enter for go)",
    ]);
  });
});
