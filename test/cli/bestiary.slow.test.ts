import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { MONSTERS } from "../games/battle/bestiary/stat-blocks.js";
import { documentOf, folderWith, run } from "../support/command.js";

const ODD_TABLE = "Who,Life,Bite\nRat,1,1d4\nBat,none,1\n";
const LINE = "Bog Imp: without Mud Step.";
const LEFT_OUT = [{ name: "Bog Imp", leftOut: ["Mud Step"] }];

const project = () =>
  folderWith({
    "5e.json": JSON.stringify(MONSTERS),
    "odd.csv": ODD_TABLE,
    "a.yaml": `rules: { preset: plain }
hero: { health: 20, damage: 1d8 }
enemies: [2 bog imp]
expect: { victory: 0%.. }`,
  });

describe("the bestiary command", () => {
  const cwd = project();

  it("lists a file, and counts those that are played whole", async () => {
    const { stdout } = await run("bestiary 5e.json --plain", { cwd });
    expect(stdout).toContain(
      "Bog Imp: health 9, armour 13; nip (1d6+2 piercing). Without Mud Step.",
    );
    expect(stdout).toContain("Played whole: 3. In part: 1. Cannot be used: 0.");
  });

  it("marks an invalid entry with the reason", async () => {
    const columns = "--column name=Who --column health=Life --column damage=Bite";
    expect((await documentOf(`bestiary odd.csv ${columns}`, { cwd })).fighters).toEqual([
      { name: "Rat", health: 1, damage: "1d4", leftOut: [] },
      { name: "Bat", error: expect.stringContaining("odd.csv, line 3: health must be") },
    ]);
  });

  it("prints an entry as YAML that reads back as the same fighter", async () => {
    writeFileSync(join(cwd, "one.yaml"), (await run("bestiary 5e.json kiln newt", { cwd })).stdout);
    const { fighters } = await documentOf("bestiary one.yaml", { cwd });
    expect(fighters).toEqual([await documentOf("bestiary 5e.json kiln-newt", { cwd })]);
  });

  it("refuses an unknown name, with the nearest", async () => {
    const { status, stderr } = await run("bestiary 5e.json mos", { cwd });
    expect([status, stderr]).toEqual([2, expect.stringContaining('Nearest: "Moss Ox"')]);
  });
});

describe("what an entry leaves out is said by", () => {
  it.each([
    "odds --scenario a.yaml",
    "simulate --scenario a.yaml",
    "explain --scenario a.yaml",
    "sensitivity --scenario a.yaml",
    "sweep --scenario a.yaml --vary hero.health=10,20",
    "tune --scenario a.yaml --vary hero.health=10,20 --target victory=0%",
    "compare a.yaml --with hero.health=10",
    "check a.yaml",
  ])("%s", async (command) => {
    const cwd = project();
    const words = `${command} --bestiary 5e.json --runs 20 --partial`;
    const { stdout } = await run(`${words} --plain --html a.html`, { cwd });
    expect(stdout).toContain(LINE);
    expect(readFileSync(join(cwd, "a.html"), "utf8")).toContain(LINE);
    expect((await run(`${words} --json`, { cwd })).stdout).toContain(JSON.stringify(LEFT_OUT));
  });

  it("the lab's refusal, with the words and a sketch, unless --partial is given", async () => {
    const { status, stdout, stderr } = await run("simulate --scenario a.yaml --bestiary 5e.json", {
      cwd: project(),
    });
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(/Mud Step: "attacks miss it[^]*name: "Mud Step"[^]*--partial/);
  });

  it("a sweep of the whole list, which skips that entry", async () => {
    const sweep = "sweep --scenario a.yaml --bestiary 5e.json --vary enemies.#1.from=* --runs 5";
    expect(JSON.stringify(await documentOf(sweep, { cwd: project() }))).toContain(
      '"skipped":["Bog Imp"]',
    );
  });

  it("a game, and its recording without the bestiary", async () => {
    const cwd = project();
    const game = await run("--scenario a.yaml --bestiary 5e.json --plain --record game.json", {
      cwd,
    });
    expect(game.stdout).toContain(LINE);
    expect(game.stdout).toContain("--bestiary 5e.json");
    rmSync(join(cwd, "5e.json"));
    expect((await run("replay game.json --plain --quiet", { cwd })).stdout).toContain(LINE);
  });
});

describe("a bestiary that a scenario names", () => {
  it("is never overwritten by an output", async () => {
    const cwd = project();
    const bestiary = "{ file: odd.csv, columns: { name: Who, health: Life, damage: Bite } }";
    writeFileSync(
      join(cwd, "b.yaml"),
      `bestiary: ${bestiary}\nparty: [rat]\nencounters: [{ enemies: [rat] }]`,
    );
    const { status } = await run("simulate --scenario b.yaml --runs 5 --csv odd.csv", { cwd });
    expect([status, readFileSync(join(cwd, "odd.csv"), "utf8")]).toEqual([2, ODD_TABLE]);
  });
});
