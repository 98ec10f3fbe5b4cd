import { PassThrough } from "node:stream";
import { expect, it } from "vitest";
import { LinePrompter } from "../../src/terminal/prompts/lines/line-prompter.js";

async function linesUnder(length) {
  const [input, shown] = [new PassThrough(), []];
  const prompter = new LinePrompter({ show: (lines) => shown.push(...lines) }, input);
  const options = Array.from({ length }, (_, at) => ({ id: `${at}`, label: `Card ${at}` }));
  const choice = { prompt: "Which?", options, reminder: "The Goal" };
  input.write("1\n");
  await prompter.ask({ choice, stop: new AbortController().signal });
  return shown.slice(1 + length).map(({ text }) => text);
}

it("repeats a menu's reminder under a long numbered list, and not under a short one", async () => {
  expect(await linesUnder(20)).toEqual(["The Goal", "Answer: 1"]);
  expect(await linesUnder(3)).toEqual(["Answer: 1"]);
});
