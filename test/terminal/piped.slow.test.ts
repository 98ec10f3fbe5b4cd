import { describe, expect, it } from "vitest";
import { eventsIn, run } from "../support/command.js";

const SHOP = "./test/terminal/fixtures/shop.mjs";

describe("piped answers", () => {
  it("may be help, look and quit, which cost nothing", async () => {
    const input = "temple\ntalk\nhelp\nlook\nquit\nforge\n";
    const { status, stdout, stderr } = await run("traitor --play --json", { input });
    const types = eventsIn(stdout).map(({ type, ending }) => ending ?? type);
    expect([status, types]).toEqual([0, ["started", "moved", "clue-heard", "quit"]]);
    expect(stderr).toMatch(
      /Answer: help\nAnswer with[^]*Answer: look\n.*\[Temple\][^]*530 seconds/,
    );
  });

  it("keep help and quit as the text of a free question", async () => {
    const { stdout } = await run("trials --play --json", { input: "quit\nhelp\n" });
    expect(eventsIn(stdout).slice(1, 3)).toMatchObject([{ name: "quit" }, { word: "help" }]);
  });

  it("are not used up by a pause", async () => {
    const { stdout } = await run(`${SHOP} --play --json`, { input: "win\nleave\n" });
    expect(eventsIn(stdout).flatMap(({ value }) => value ?? [])).toEqual(["win", "leave"]);
  });
});

describe("--timed", () => {
  it.each([
    ["trials", "Warning: the game trials has no clock, so --timed changes nothing.\n"],
    ["traitor", ""],
    [SHOP, ""],
  ])("says whether %s has no clock", async (game, warning) => {
    expect(await run(`${game} --play --timed`)).toMatchObject({ status: 0, stderr: warning });
  });
});

describe("GAME --help", () => {
  it.each(["traitor --help", "help traitor", "-h traitor", "traitor --seed 1 --help"])(
    "describes that game: %s",
    async (words) => {
      const { status, stdout } = await run(words);
      expect(status).toBe(0);
      expect(stdout).toMatch(/Atlantis[^]*saved, out-of-time[^]*--timed[^]*atlantis[^]*--play/);
      expect(stdout).not.toContain("Ziska");
    },
  );

  it.each([
    ["trials", "--timed"],
    ["battle", "--play"],
  ])("leaves out an option that %s has no use for", async (game, option) => {
    const { stdout } = await run(`${game} --help`);
    expect([stdout.includes("--seed"), stdout.includes(option)]).toEqual([true, false]);
  });

  it("is not asked for by a seed called help", async () => {
    const { stdout } = await run("trials --seed help --json");
    expect(eventsIn(stdout)[0].seed).toBe("help");
  });
});
