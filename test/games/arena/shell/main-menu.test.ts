import { describe, expect, it } from "vitest";
import { type Choice, isMenu } from "../../../../src/engine/choice.js";
import { Seed } from "../../../../src/engine/dice/seed.js";
import type { Line } from "../../../../src/engine/line.js";
import { Playthrough } from "../../../../src/engine/playthrough.js";
import { refuse } from "../../../../src/engine/refusal.js";
import type { OpenSave, SaveEntry, Saves } from "../../../../src/engine/saves.js";
import type { Host } from "../../../../src/engine/shell.js";
import type { ArenaScenario } from "../../../../src/games/arena/scenario/scenario.js";
import type { SavedCareer } from "../../../../src/games/arena/tournament/record.js";
import arena from "../../../../src/games/arena/rulebook.js";
import { career, savedCareer } from "../support/playing.js";

/** Saves in memory, on a disk that a test can fill. */
class Disk implements Saves<SavedCareer> {
  isFull = false;
  isLocked = false;
  openCount = 0;

  constructor(readonly files: SavedCareer[] = []) {}

  list(): SaveEntry<SavedCareer>[] {
    return this.files.map((data, index) => ({ id: `${index}`, data }));
  }

  create(_name: string, data: SavedCareer): OpenSave<SavedCareer> {
    this.write(this.files.length, data);
    return this.open(`${this.files.length - 1}`);
  }

  open(id: string): OpenSave<SavedCareer> {
    if (this.isLocked) refuse("It is open in another game.");
    this.openCount++;
    return {
      data: this.files[Number(id)]!,
      write: (data) => this.write(Number(id), data),
      close: () => this.openCount--,
    };
  }

  recover = this.open;

  private write(index: number, data: SavedCareer): void {
    if (this.isFull) refuse("The disk is full.");
    this.files[index] = data;
  }
}

/** Answers by label. A function among the answers is run when its turn comes. */
async function visit(
  disk: Disk,
  script: (string | (() => unknown))[],
  { isTerminal = false, ...scenario } = {},
): Promise<string> {
  const shown: Line[] = [];
  const answer = (choice: Choice): string => {
    while (typeof script[0] === "function") (script.shift() as () => void)();
    const text = script.shift() as string;
    if (text === "") return choice.suggestion!;
    return isMenu(choice) ? choice.options.find(({ label }) => label === text)!.id : text;
  };
  const host: Host<ArenaScenario> = {
    scenario: career({ mode: "tournament", ...scenario }),
    isTerminal,
    askOnTerminal: async (choice) => (isTerminal ? answer(choice) : undefined),
    waitForKey: async () => {},
    show: (lines) => shown.push(...lines),
    ask: async (choice) => answer(choice),
    saves: async () => disk as never,
    play: async (_scenario, setup) =>
      (
        await new Playthrough("arena", setup!, new Seed("shell"), 0).play(
          () => {},
          () => (choice) => ({ value: answer(choice) }),
        )
      ).outcome,
  };
  await arena.shell!(host);
  expect([script, disk.openCount]).toEqual([[], 0]);
  return shown.map(({ text }) => text).join("\n");
}

const LOAD = ["Load Existing Character", "Mira"];
const BUY_A_CLUB = ["Buy/Sell Items", "Buy", "Simple weapons", "Club", "Club", "1", "Back", "Back"];
const LEAVE = ["Exit to Main Menu", "Quit"];

describe("a write that fails", () => {
  it("is reported once, keeps the last good save, and is made good by the next that works", async () => {
    const disk = new Disk([savedCareer()]);
    const untouched = () => expect(disk.files[0]!.pack).toEqual([]);
    const text = await visit(disk, [
      ...LOAD,
      () => (disk.isFull = true),
      ...BUY_A_CLUB,
      ...BUY_A_CLUB,
      untouched,
      () => (disk.isFull = false),
      ...LEAVE,
    ]);
    expect(text.match(/Not saved\. The disk is full\./g)).toHaveLength(1);
    expect(text).toContain("Saving works again");
    expect(disk.files[0]!.pack).toEqual([{ name: "club", count: 2 }]);
  });

  it("on leaving can be tried again, also for a character who was never saved", async () => {
    const disk = Object.assign(new Disk(), { isFull: true });
    await visit(disk, [
      "Create New Character",
      "Ida",
      ...Array(7).fill(""),
      "Exit to Main Menu",
      "Try saving again",
      () => (disk.isFull = false),
      "Try saving again",
      "Quit",
    ]);
    expect(disk.files.map(({ gladiator }) => gladiator.name)).toEqual(["Ida"]);
  });

  it("on leaving can be given up", async () => {
    const disk = Object.assign(new Disk([savedCareer()]), { isFull: true });
    await visit(disk, [
      ...LOAD,
      ...BUY_A_CLUB,
      "Exit to Main Menu",
      "Leave without saving",
      "Quit",
    ]);
    expect(disk.files).toEqual([savedCareer()]);
  });
});

describe("the terms of a career", () => {
  const CREATE = ["Ida", ...Array(7).fill("")];

  it("are asked on a terminal, before the name", async () => {
    const disk = new Disk();
    const script = ["Create New Character", "Merciless", "Limited", ...CREATE, ...LEAVE];
    await visit(disk, script, { isTerminal: true });
    expect(disk.files[0]!.terms).toMatchObject({ difficulty: "merciless", league: "limited" });
  });

  it("come from the scenario for piped answers, which are asked nothing more", async () => {
    const disk = new Disk();
    await visit(disk, ["Create New Character", ...CREATE, ...LEAVE], { difficulty: "easy" });
    expect(disk.files[0]!.terms).toMatchObject({ difficulty: "easy", league: "open" });
  });

  it("stay those of the save, which is said if others were asked for", async () => {
    const disk = new Disk([savedCareer({}, { challengers: { edge: -8, wealth: 100 } })]);
    expect(await visit(disk, [...LOAD, ...LEAVE], { difficulty: "hard" })).toContain(
      "keeps its own terms: normal difficulty, open league, challengers' edge -8.",
    );
  });
});

describe("the hall", () => {
  const champion = (changes: Partial<SavedCareer>, scenario = {}) =>
    savedCareer({ championGear: [], winnings: "90000", ...changes }, scenario);
  const hall = (...saves: SavedCareer[]) =>
    visit(new Disk(saves), ["View Tournament Champions", "Quit"]);

  it("ranks by wagers won less wagers lost", async () => {
    expect(await hall(champion({ losses: "100000" }), champion({ losses: "30000" }))).toMatch(
      /Won by wagers: 600 gold\.[^]*Lost by wagers: 100 gold\./,
    );
  });

  it("shows the difficulty, and marks a head start", async () => {
    expect(await hall(champion({}, { difficulty: "hard", level: 5, gold: 2000 }))).toContain(
      "Hard difficulty, open league; began at level 5 with 2,000 gold.",
    );
    expect(await hall(champion({}))).not.toContain("began");
  });

  it("says what a version 1 save did not keep", async () => {
    const old = champion({ losses: undefined, terms: undefined, start: undefined });
    expect(await hall(old)).toMatch(/900 gold, before losses[^]*do not say how hard it was/);
  });
});

describe("leaving", () => {
  it("says that the career is saved, unless it is not", async () => {
    expect(await visit(new Disk([savedCareer()]), [...LOAD, ...LEAVE])).toMatch(
      /^Saved\. To go on/m,
    );
    const full = Object.assign(new Disk([savedCareer()]), { isFull: true });
    const script = [...LOAD, "Exit to Main Menu", "Leave without saving", "Quit"];
    expect(await visit(full, script)).not.toMatch(/^Saved/m);
  });
});

describe("loading", () => {
  it("a character who is open in another game is refused, and the menu goes on", async () => {
    const disk = Object.assign(new Disk([savedCareer()]), { isLocked: true });
    expect(await visit(disk, [...LOAD, "Quit"])).toContain("It is open in another game.");
  });

  it("tells namesakes apart", async () => {
    const disk = new Disk([savedCareer(), savedCareer()]);
    await visit(disk, ["Load Existing Character", "Mira (save 1)", ...BUY_A_CLUB, ...LEAVE]);
    expect(disk.files.map(({ pack }) => pack.length)).toEqual([0, 1]);
  });
});
