import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { casePath, documentOf, folderWith, run } from "../support/command.js";

const DAY = ["explain", "--scenario", casePath("party-day"), "--seed", "1", "--runs", "400"];

// Ann kills the rat unhurt, wounds the ogre twice, and dies of its second blow.
const CERTAIN = `party: [{ name: Ann, health: 10, damage: 1 }, { name: "<Bo>", count: 0, health: 1, damage: 1 }]
encounters:
  - { name: Gate, enemies: [{ name: Rat, health: 1, damage: 1 }] }
  - { name: Hall, enemies: [{ name: "<Ogre>", health: 9, damage: 6 }] }
  - { name: Vault, enemies: [{ name: Rat, health: 1, damage: 1 }] }`;

describe("the explain command", () => {
  it("gives the same figures on any number of workers", async () => {
    const [one, two] = await Promise.all(
      ["1", "2"].map((workers) => documentOf([...DAY, "--workers", workers])),
    );
    expect(two).toEqual(one);
  });

  it("ends with commands that show a win and a loss", async () => {
    const { stdout } = await run([...DAY, "--plain"]);
    const runs = [...stdout.matchAll(/A typical \w+:\s+blind-warrior .* --run (\d+)/g)];
    const shown = runs.map(([, number]) => run([...DAY.slice(1, 5), "--run", number, "--json"]));
    const endings = (await Promise.all(shown)).map(
      (game) => /"ending":"(.*?)"/.exec(game.stdout)[1],
    );
    expect(endings).toEqual(["victory", "hero-dead"]);
  });

  it("leads with plain sentences, and writes a table and a page", async () => {
    const cwd = folderWith({ "a.yaml": CERTAIN });
    const { stdout } = await run(
      "explain --scenario a.yaml --runs 5 --seed 1 --plain --csv a.csv --html a.html",
      { cwd },
    );
    const [csv, html] = ["a.csv", "a.html"].map((name) => readFileSync(join(cwd, name), "utf8"));
    expect(stdout).toContain(
      "Difficulty: overwhelming.\nVictory 0%, someone drops 100%, someone dies 100%.\n\n",
    );
    expect(stdout).toContain("<Ogre> deals 10.0 damage a game.");
    expect(stdout).toContain("The day is most often lost at Hall.");
    expect(csv).toContain("table,name,reached,rounds,healthAfter,lostHere,");
    expect(csv).toContain("encounters,Hall,1,2,0,1,");
    expect(csv).toMatch(/foes,Rat \(Gate\),[^]*foes,Rat \(Vault\),/);
    expect(html).toContain("The day is most often lost at Hall.");
    expect(html).not.toContain("<Ogre>");
  });
});
