import { describe, expect, it } from "vitest";
import { checkRulebook } from "../../src/conformance/suite.js";
import { GAMES } from "../../src/games/registry.js";

/** A whole career is hundreds of bouts, and has tests of its own. */
function withShortCareer(arena) {
  const { about, scenario } = arena.scenarios.career;
  return { ...arena, scenarios: { career: { about, scenario: { ...scenario, boutLimit: 60 } } } };
}

describe.each([...GAMES])("the rulebook %s", async (name, { load }) => {
  const { default: rulebook } = await load();

  it("is registered under its own name", () => {
    expect(rulebook.name).toBe(name);
  });

  it.each(Object.keys(rulebook.scenarios))("conforms in the scenario %s", async (scenario) => {
    const [checked, runs] = scenario === "career" ? [withShortCareer(rulebook), 1] : [rulebook, 8];
    await expect(checkRulebook(checked, { runs, scenarios: [scenario] })).resolves.toBeUndefined();
  });
});
