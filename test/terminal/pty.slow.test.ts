import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { HAS_PTY, KEYS, Pty } from "./pty.js";

const { enter, down, up, escape, ctrlC, ctrlD, ctrlZ } = KEYS;

async function shop(flags = "", size = {}, line = undefined) {
  const pty = new Pty(size);
  copyFileSync(new URL("fixtures/shop.mjs", import.meta.url), join(pty.cwd, "shop.mjs"));
  return pty.run(`./shop.mjs --play --delay 0 --record game.json ${flags}`, line);
}

const answersIn = ({ cwd }) => JSON.parse(readFileSync(join(cwd, "game.json"), "utf8")).answers;
const valuesIn = (pty) => answersIn(pty).map(({ value }) => value);

/** Each step waits for its prompt, and then presses its keys. */
async function answer(pty, ...steps) {
  for (const [question, keys] of steps) {
    const before = (await pty.prompt(question)).split("◇").length;
    pty.type(keys);
    await pty.until(new RegExp(`(◇[^◇]*){${before}}`));
  }
}

describe.runIf(HAS_PTY)("an arrow-key prompt", () => {
  it("takes arrows, typed words, text and Escape", async () => {
    const pty = await shop();
    await answer(pty, ["Well", down + enter], ["Which", escape], ["Well", `book${enter}`]);
    await answer(pty, ["Name", `quit${enter}`], ["Well", up + enter]);
    expect(await pty.status()).toBe(0);
    expect(valuesIn(pty)).toEqual(["shelf", "back", "sign", "quit", "leave"]);
  });

  it("knows help, look and quit", async () => {
    const pty = await shop();
    await answer(pty, ["Well", `help${enter}`], ["Well", `look${enter}`], ["Well", `quit${enter}`]);
    expect(await pty.status()).toBe(0);
    expect(pty.text()).toMatch(/help\n.*arrow keys[^]*look\nThe Goal is here[^]*quit\nEvent/);
    expect(valuesIn(pty)).toEqual([]);
  });

  it("keeps the briefing, the prices and Back on the screen in a long list", async () => {
    const pty = await shop();
    await answer(pty, ["Well", down + enter]);
    await pty.prompt("Which");
    expect(pty.visible()).toMatch(/Goal is here[^]*Ware 5 \(5 gold.*…\n[^]*↓ \d+ more\n.*Back/);
  });

  it.each([
    ["Ctrl-C", ctrlC, 130],
    ["Ctrl-D", ctrlD, 0],
  ])("is left by %s, with no blank row for each earlier prompt", async (_, key, status) => {
    const pty = await shop();
    await answer(pty, ...Array(5).fill(["Well", enter]), ["Well", key]);
    expect(await pty.status()).toBe(status);
    expect(pty.text()).toContain("◇  Well?\nEvent: game-over.");
    expect(valuesIn(pty)).toEqual(Array(5).fill("wait"));
  });

  it("has whole rows on a terminal that reports no size", async () => {
    const pty = await shop("", { columns: 0, rows: 0 });
    expect(await pty.prompt("Well")).toContain("│  ● Wait\n│  ○ See the shelf\n");
  });

  it("fits a narrow window, and leaves only its answer behind", async () => {
    const pty = await shop("", { columns: 30, rows: 10 });
    await answer(pty, ["Well", down + enter], ["Which", down.repeat(20) + enter]);
    expect(await pty.prompt("Well")).toMatch(/\|\n\n◇ {2}Which\? Ware 21\n/);
  });

  it("waits for a key at a pause, which no recording holds", async () => {
    const pty = await shop();
    await answer(pty, ["Well", `win${enter}`]);
    await pty.until(/Event: win.\nPress a key to go on.$/);
    pty.type("x");
    await answer(pty, ["Well", up + enter]);
    await pty.status();
    expect(pty.text()).toContain("Event: win.\nThe Goal is here.");
    expect(valuesIn(pty)).toEqual(["win", "leave"]);
  });
});

describe.runIf(HAS_PTY)("Ctrl-Z", () => {
  // Under `npm start` the shell waits for npm, and not for the game. `sh` stands in for npm.
  it.each([
    ["the installed command", undefined],
    ["a command that another program started", (command) => `sh -c '${command}; exit $?'`],
  ])("suspends %s at a prompt, and fg goes on with it", async (_, line) => {
    const pty = await shop("", {}, line);
    await answer(pty, ["Well", enter], ["Well", `lea${ctrlZ}`]);
    await pty.until(/Stopped[^]*\$$/);
    pty.type("fg\r");
    await answer(pty, ["Well\\?\\n.*Search: lea", enter]);
    expect(await pty.status()).toBe(0);
    expect(valuesIn(pty)).toEqual(["wait", "leave"]);
  });

  it("suspends a watched game, and keys are still dropped after fg", async () => {
    const pty = await new Pty().run("trials --seed road --delay 200");
    await pty.until(/The trials/);
    pty.type(ctrlZ);
    await pty.until(/Stopped[^]*\$$/);
    pty.type("fg\r");
    await pty.until(/fg\n[^]*Trial \d/);
    pty.type("xyzzy");
    expect(await pty.status()).toBe(0);
    expect(pty.text()).not.toContain("xyzzy");
  });
});

describe.runIf(HAS_PTY)("keys pressed while watching", () => {
  it("reach neither the story nor the shell", async () => {
    const pty = await new Pty().run("trials --seed road --delay 100");
    await pty.until(/The trials/);
    pty.type(`echo xyzzy${enter}${up}`);
    expect(await pty.status()).toBe(0);
    expect(pty.text()).not.toMatch(/xyzzy|\^\[/);
  });

  it("do not answer the next prompt", async () => {
    const pty = await new Pty().run("trials --play --delay 500 --record game.json");
    await answer(
      pty,
      ["What is your name", `Jan${enter}early${enter}`],
      ["Which one", `wise${enter}`],
    );
    pty.type(ctrlC);
    await pty.status();
    expect(valuesIn(pty)).toEqual(["Jan", "wise"]);
  });

  it("still stop the game if one is Ctrl-C", async () => {
    const pty = await new Pty().run("trials --seed road --delay 60000");
    await pty.until(/The trials/);
    pty.type(ctrlC);
    expect(await pty.status()).toBe(130);
  });

  it("are left alone by a game in the background, which is not stopped", async () => {
    const pty = await new Pty().run("trials --delay 1", (command) => `${command} & wait $!`);
    await pty.until(/Game over/);
    expect(await pty.status()).toBe(0);
  });
});

describe.runIf(HAS_PTY)("the clock of --timed", () => {
  it("visibly runs, and goes on in a turn's next menu", async () => {
    const pty = await shop("--timed 600");
    await pty.until(/░ 59[0-8] seconds left/);
    await answer(pty, ["Well", down + enter]);
    expect(await pty.prompt("Which")).toMatch(/░ 5\d\d seconds left/);
  });

  it("says when it has run out", async () => {
    const pty = await shop("--timed 0.2");
    await pty.status();
    expect(pty.text()).toContain("◇  Well? (out of time)\n");
    expect(valuesIn(pty)).toEqual([null]);
  });
});

describe.runIf(HAS_PTY)("the traitor on a terminal", () => {
  it("accuses nobody when Enter is pressed again and again", async () => {
    const pty = await new Pty().run("traitor --play --delay 0 --record game.json");
    await pty.until(/Who is sinking Atlantis[^]*Press a key to go on/);
    pty.type(enter);
    await answer(pty, ["What do you do", enter], ["What do you do", enter]);
    await pty.prompt("What do you do");
    pty.type(enter.repeat(3));
    await pty.until(/Choose with the arrow keys first/);
    await answer(pty, ["What do you do", down + enter]);
    pty.type(ctrlC);
    await pty.status();
    expect(valuesIn(pty)).toEqual(["go:temple", "talk:ione", "accuse:ione"]);
  });

  it("nor, with --plain, when a number is", async () => {
    const pty = await new Pty().run("traitor --play --plain --record game.json");
    await pty.until(/Press Enter to go on/);
    pty.type("\r1\r1\r1\r1\rquit\r");
    await pty.until(/cannot be undone[^]*Seed/);
    await pty.status();
    expect(valuesIn(pty)).toEqual(["go:temple", "talk:ione"]);
  });
});
