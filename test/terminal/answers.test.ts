import { describe, expect, it } from "vitest";
import { readAnswer } from "../../src/terminal/prompts/answers.js";
import { terminalReader } from "../../src/terminal/prompts/lines/terminal-reader.js";

const menuOf = (...options) => ({
  prompt: "Well?",
  options: options.map((each) => (each.id ? each : { id: `id of ${each}`, label: each })),
});
const value = (label) => ({ value: `id of ${label}` });

describe("an answer typed at a menu", () => {
  const menu = menuOf(
    "Go to the Temple",
    "Go to the Forge",
    "Look, Over There!",
    "Sword +1",
    "Buy 20",
  );

  it.each(["1", "1.", "go to the temple", "temple", "go temple", " TEMPLE,  go! "])(
    "picks an option by its number or any words that only it has: %j",
    (typed) => expect(readAnswer(menu, typed)).toEqual(value("Go to the Temple")),
  );

  it("may use the words that an option is shown with", () => {
    const shown = menuOf({ id: "mace", label: "Ziska's Mace", shownAs: "Your Mace" }, "Bob's Mace");
    expect([readAnswer(shown, "your mace"), readAnswer(shown, "ziska's mace")]).toEqual([
      { value: "mace" },
      { value: "mace" },
    ]);
  });

  it("is asked again, with the candidates, when several options have its words", () => {
    expect(readAnswer(menu, "go")).toEqual({
      objection: "Which one: Go to the Temple or Go to the Forge?",
    });
  });

  it.each(["", "0", "20", "temp", "go sword", "!", "constructor"])("is refused: %j", (typed) => {
    expect(readAnswer(menu, typed).objection).toMatch(/from 1 to 5.*help, look or quit/);
  });

  it.each(["help", "look", "quit"])("may be the command %s", (command) => {
    expect(readAnswer(menu, command.toUpperCase())).toEqual({ command });
  });

  it.each([
    ["quit", "Quit"],
    ["look", "Look around"],
    ["help", "Help the baker"],
  ])("is an option's name before it is the command %s", (typed, label) => {
    expect(readAnswer(menuOf("Wait", label), typed)).toEqual(value(label));
  });
});

describe("an answer typed at a free-text question", () => {
  const name = { prompt: "Name?", suggestion: "Jan" };
  const number = { ...name, objection: (text) => (/^\d+$/.test(text) ? undefined : "A number.") };

  it.each(["help", "look", "quit"])("is the text %s wherever that is legal", (typed) => {
    expect(readAnswer(name, typed)).toEqual({ value: typed });
    expect(readAnswer(number, typed)).toEqual({ command: typed });
  });
});

describe("numbered lines", () => {
  const accuse = { id: "accuse", label: "Accuse Ione", isIrreversible: true };
  const [before, after] = [menuOf("Talk", accuse), menuOf(accuse, "Go")];

  function lastOf(isTerminal, ...typed) {
    const read = isTerminal ? terminalReader() : readAnswer;
    return typed.map((text, at) => read(at === 0 ? before : after, text)).at(-1);
  }

  it("on a terminal refuse a repeated number for what cannot be undone", () => {
    expect(lastOf(true, "1", "1").objection).toMatch(/cannot be undone.*Accuse Ione/);
    expect(lastOf(true, "1", "1", "1")).toHaveProperty("objection");
  });

  it("take its words, a fresh number, and anything from a script", () => {
    const answers = [
      lastOf(true, "1", "1", "accuse"),
      lastOf(true, "talk", "1"),
      lastOf(false, "1", "1"),
    ];
    expect(answers).toEqual(Array(3).fill({ value: "accuse" }));
  });

  it("on a terminal take Escape and Enter as Back", () => {
    const back = { id: "back", label: "Back", isBack: true };
    const read = terminalReader();
    expect(read(menuOf("Buy", back), "\x1B")).toEqual({ value: "back" });
    expect(read({ prompt: "Wager?", suggestion: "5", back: "no" }, "\x1B")).toEqual({
      value: "no",
    });
    expect(read(before, "\x1B")).toHaveProperty("objection");
  });
});

it("names the only option of a menu, in place of a range of numbers", () => {
  expect(readAnswer({ prompt: "Go on?", options: [{ id: "ok", label: "OK" }] }, "7")).toEqual({
    objection: "Answer with OK. Or type help, look or quit.",
  });
});
