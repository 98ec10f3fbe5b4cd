import { Command } from "commander";
import { describe, expect, it } from "vitest";
import { FLAG_NAMES, optionFor, refuseTwoClocks } from "../../src/cli/flags.js";

function parsed(text) {
  const command = new Command().exitOverride();
  for (const name of FLAG_NAMES) command.addOption(optionFor(name).makeOptionMandatory(false));
  return command.parse(text.split(" "), { from: "user" }).opts();
}

describe("an option given twice", () => {
  it.each([
    "--scenario a --scenario=b",
    "--seed 1 --seed 01",
    "--runs 5 --runs 6",
    "--csv a --csv b",
    "--timed --timed 9",
  ])("is refused in %s", (text) => expect(() => parsed(text)).toThrow("takes one value"));

  it("is refused where a bare --timed would drop the seconds of another", () => {
    expect(() => refuseTwoClocks(["--timed", "9", "--timed"])).toThrow("with and without");
    expect(() => refuseTwoClocks(["--timed=9", "--timed", "9"])).not.toThrow();
  });

  it("is taken where the values agree, or it is repeatable", () => {
    expect(parsed("--runs 1e3 --runs 1000 --set a=1 --set b=2 --json --json")).toEqual({
      runs: 1000,
      set: ["a=1", "b=2"],
      json: true,
    });
  });
});
