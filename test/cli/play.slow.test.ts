import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { eventsIn, folderWith, run, start } from "../support/command.js";

const answersIn = (cwd) => JSON.parse(readFileSync(join(cwd, "game.json"), "utf8")).answers;

/** One menu, with six seconds to answer it. */
const DOORS = `export default {
  name: "doors",
  scenarios: { hall: { about: "Two doors.", scenario: {} } },
  prepare: () => ({
    endings: ["red", "blue", "late"],
    measures: [],
    *play() {
      const options = [{ id: "red", label: "Red door" }, { id: "blue", label: "Blue door" }];
      yield { prompt: "First?", options, turnSeconds: 6 };
      return { ending: (yield { prompt: "Second?", options }).value };
    },
    strategy: () => ({ answer: () => "red" }),
  }),
  narrator: () => ({ narrate: (event) => [{ kind: "result", text: event.ending ?? "Hall" }] }),
};`;
const hall = () => folderWith({ "doors.mjs": DOORS });

describe("a scripted person", () => {
  it.each([
    ["by number", "1\n2\n"],
    ["by label, in any letter case", "red door\r\n BLUE DOOR "],
    ["by a label's first word", "Red\nblue\n"],
    ["wrongly at first, which costs nothing", "0\n3\n\ngreen\n1\n2\n"],
  ])("answers %s", async (_, input) => {
    const cwd = hall();
    const { status, stdout } = await run("./doors.mjs --play --record game.json", { cwd, input });
    expect([status, stdout]).toEqual([0, expect.stringContaining("1. Red door\n  2. Blue door")]);
    expect(answersIn(cwd)).toEqual([{ value: "red" }, { value: "blue" }]);
  });

  it("gets prompts on standard error, and events alone on standard output, with --json", async () => {
    const { stdout, stderr } = await run("trials --play --json", { input: "Jan\nstrong\n" });
    expect(eventsIn(stdout).filter(({ type }) => type === "trial")).toHaveLength(5);
    expect(stderr).toContain("Jan");
  });

  it.each(["trials", "traitor", "cards", "arena"])(
    "leaves %s cleanly at the end of input",
    async (game) => {
      const { status, stdout } = await run(`${game} --play --json`);
      const events = eventsIn(stdout);
      expect([status, events[0].type, events.at(-1).ending]).toEqual([0, "started", "quit"]);
    },
  );

  it("who quits from a main menu is told of no game", async () => {
    const { status, stdout } = await run("arena --play", { input: "Quit\n" });
    expect([status, stdout]).toEqual([0, expect.stringMatching(/Answer: Quit\n$/)]);
  });

  it("leaves on Ctrl-C with status 130, and the recording replays", async () => {
    const cwd = hall();
    const running = start("./doors.mjs --play --json --record game.json".split(" "), { cwd });
    running.type("2\n");
    await running.until(/Second/, "stderr");
    running.child.kill("SIGINT");
    const { status, stdout } = await running.done;
    expect([status, eventsIn(stdout).at(-1).ending, answersIn(cwd)]).toEqual([
      130,
      "quit",
      [{ value: "blue" }],
    ]);
    expect((await run("replay game.json ./doors.mjs --json", { cwd })).stdout).toBe(stdout);
  });

  it("can run out of time, and their next answer is not swallowed", async () => {
    const cwd = hall();
    const running = start("./doors.mjs --play --timed 0.05 --record game.json".split(" "), { cwd });
    await running.until(/Second/);
    running.type("2\n");
    await running.done;
    expect(answersIn(cwd)).toEqual([
      { value: null, seconds: expect.any(Number) },
      { value: "blue" },
    ]);
  });
});
