import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { finish, launch, PACKAGE, projectWith } from "../support/command.js";

/** The root exports of version 1.0.0, but for those that the changelog gives up. */
const RELEASED = `Character Dice EncounterQueue GameOverChain Random Refusal
  STANDARD_PARTS Seed ShareOfHealthCap Weapon art ask battleWith box
  checkRulebook choose detail heading odds play result simulate story tell`.split(/\s+/);

async function printedBy(code) {
  const cwd = projectWith({ "app.js": code });
  const { stdout, stderr } = await finish(launch(process.execPath, ["app.js"], { cwd }));
  expect(stderr).toBe("");
  return JSON.parse(stdout);
}

describe("the package", () => {
  it("keeps every released export", async () => {
    const code = 'console.log(JSON.stringify(Object.keys(await import("blind-warrior"))));';
    expect(await printedBy(code)).toEqual(expect.arrayContaining(RELEASED));
  });

  it.each([
    ["engine", "Random"],
    ["battle", "Game"],
  ])("has an entry /%s, whose exports are the root's own objects", async (entry, example) => {
    const same = await printedBy(`
      import * as root from "blind-warrior";
      import * as part from "blind-warrior/${entry}";
      const pairs = Object.keys(part).map((name) => [name, part[name] === root[name]]);
      console.log(JSON.stringify(Object.fromEntries(pairs)));`);
    expect(same).toHaveProperty(example);
    expect(Object.keys(same).filter((name) => !same[name])).toEqual([]);
  });

  it.each([
    ["chalk", "Sindre Sorhus"],
    ["commander", "TJ Holowaychuk"],
    ["seedrandom", "Johannes Baagøe"],
  ])("has the licence of %s, which it inlines", (name, holder) => {
    const notices = readFileSync(join(PACKAGE, "dist/THIRD-PARTY-NOTICES.txt"), "utf8");
    const notice = notices.split(/^== /m).find((each) => each.startsWith(`${name} `));
    expect(notice).toMatch(new RegExp(`Copyright.*${holder}[^]*Permission is hereby granted`));
  });
});
