import { describe, expect, it } from "vitest";
import { findDraft } from "../../../src/api/find-draft.js";
import { findScenario } from "../../../src/api/find-scenario.js";
import battle from "../../../src/games/battle/rulebook.js";
import { manyGames, scenarioOf } from "../../support/battle.js";
import { expectShare, idle, striker } from "./table.js";

const request = (file, set = []) => ({ scenario: `test/fixtures/inputs/${file}`, set });
const input = (file, set?) => findScenario(battle, request(file, set));
const isWon = ({ outcome }) => outcome.ending === "victory";
const versus = (hero, ...enemies) => ({ party: [hero], enemies });
const [ann, orc] = [striker("Ann"), striker("Orc")];

describe("an ordinary file gives the figure that its writer meant", () => {
  it.each([
    ["own-hero.csv", [], 1],
    ["own-hero.csv", ["rules.preset=ziska"], 0],
    ["party-and-enemies.yaml", [], 0.46],
    ["range-damage.csv", [], 0.43],
    ["damage-columns.csv", [], 0],
    ["idle-initiative.yaml", [], 0],
    ["idle-initiative.yaml", ["rules.preset=plain"], 0],
    ["idle-initiative.yaml", ["rules.firstStrike=party"], 1],
  ])("%s with %j wins a share of %d", async (file, set, share) => {
    expectShare(manyGames(await input(file, set), 500), isWon, share);
  });

  it.each([
    [{ hero: ann, enemies: [orc, orc] }, "enemies are met one at a time"],
    [versus(ann, orc, orc), "enemies are met together"],
  ])("and its heading says how enemies are met", async (written, clause) => {
    expect((await battle.describe(scenarioOf(written))).rules).toContain(clause);
  });

  it("where a slash parts two types", () => {
    const { enemies } = scenarioOf(versus(ann, { ...orc, immune: "cold/fire" }));
    expect(enemies[0].immune).toEqual(["cold", "fire"]);
  });
});

describe("what can never have an effect", () => {
  const blast = { name: "blast", damage: "8d6" };
  const mage = (first) => idle("Mage", { actions: [{ name: "first", ...first }, blast] });
  const armored = { ...orc, armor: 5 };
  const byChance = { ...ann, hit: "80%" };

  it.each([
    ["shadowed-action.yaml", /line 2: party.Mage.actions.blast: is never taken.*"dagger".*first/],
    ["one-bad-cell.csv", /line 4: .*count.* must be a number or dice, not "some"/],
    ["own-columns.csv", /line 1: unknown column "Defense".*reduction=Defense.*skip=Defense$/],
    ["armor-beside-hit.csv", /line 2: hero.armor: no attack rolls.*reduction[^]*line 3/],
  ])("is refused in %s, with the line and the likely meaning", async (file, message) => {
    await expect(input(file)).rejects.toThrow(message);
  });

  it.each([
    ["an action behind steps", versus(mage({ steps: [{ damage: 1 }] }), orc), "never taken"],
    ["a part that cannot wound", versus(ann, { ...orc, damage: "3 cold - 1d4 fire" }), "a part"],
    ["a citizen's actions", { ...versus(ann, orc), citizens: [mage({ heal: 1 })] }, "only runs"],
    ["a phrase for a type", versus(ann, { ...orc, resist: "fire from spells" }), "one word"],
    [
      "a stem for a type",
      versus({ ...ann, damage: "3 slash" }, { ...orc, resist: "slashing" }),
      "does not match",
    ],
  ])("is refused: %s", (_, written, cause) => {
    expect(() => scenarioOf(written)).toThrow(cause);
  });

  it.each([
    ["a limited action", versus(mage({ damage: 1, uses: 1 }), orc)],
    ["a bonus action", versus(mage({ damage: 1, bonus: true }), orc)],
    ["healing", versus(mage({ heal: 1 }), orc)],
    ["a type that a foe ignores", versus(mage({ damage: "1 fire" }), { ...orc, immune: "fire" })],
    ["a plain 0", versus(ann, { ...orc, damage: "0 fire + 1d4 cold" }, { ...orc, damage: 0 })],
    ["a stat block's armour", versus(byChance, { ...armored, leftOut: [] })],
    [
      "armour that an absent hero rolls against",
      { party: [byChance, { ...ann, count: 0 }], enemies: [armored] },
    ],
    [
      "armour against saves",
      versus(idle("Mage", { actions: [{ ...blast, save: { dc: 9 } }] }), armored),
    ],
  ])("is not seen in %s", (_, written) => {
    expect(() => scenarioOf(written)).not.toThrow();
  });

  it("may be one point of a sweep, but not the file under every point", async () => {
    const point = async (file, path, value) =>
      (await findDraft(battle, request(file))).varied(path, value, "--vary").finish();
    expect((await point("own-hero.csv", "Brute.damage", "1d4-4")).enemies[0].damage).toBe("1d4-4");
    await expect(point("shadowed-action.yaml", "Ogre.health", "9")).rejects.toThrow("never taken");
  });
});
