import { describe, expect, it } from "vitest";
import { checkRulebook } from "../../src/conformance/suite.js";
import { GAMES } from "../../src/games/registry.js";

describe.each([...GAMES])("the rulebook %s", async (name, { load }) => {
  const { default: rulebook } = await load();

  it("is registered under its own name", () => {
    expect(rulebook.name).toBe(name);
  });

  it.each(Object.keys(rulebook.scenarios))("conforms in the scenario %s", async (scenario) => {
    // A career is hundreds of bouts.
    const runs = scenario === "career" ? 1 : 8;
    await expect(checkRulebook(rulebook, { runs, scenarios: [scenario] })).resolves.toBeUndefined();
  });
});
