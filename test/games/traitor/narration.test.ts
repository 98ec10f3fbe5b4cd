import { describe, expect, it } from "vitest";
import rulebook from "../../../src/games/traitor/rulebook.js";
import { ATLANTIS } from "../../../src/games/traitor/scenario/scenario.js";
import { SEED, Table, textOf } from "./table.js";

describe("what a player is shown", () => {
  it("has the verdict inside its box, and a box for the traitor's answer", () => {
    const { told } = new Table().accuse("Thalos", "Ione").do("ok");
    expect(told.filter(({ kind }) => kind === "box").map(({ text }) => text)).toEqual([
      expect.stringMatching(/^Wrong: Thalos is innocent.*\nThalos unties/),
      expect.stringMatching(/^Right: Ione is the traitor.*\nIone lays down/),
      expect.stringMatching(/^Ione calls from the boat.*key/),
    ]);
  });

  it("has notes that lead with the clues", () => {
    const notes = (...ids) => textOf(new Table().do(...ids, "read:notes").told);
    expect(notes("go:forge", "talk:thalos")).toContain("Your notes\nFrom Thalos: ");
    expect(notes()).toContain("Your notes\nYou have heard no clue yet.");
  });

  it("has the map only when the player has moved or the key has appeared", () => {
    const table = new Table();
    const hasMap = (...ids) => table.do(...ids).briefing.includes("Library --");
    const steps = [[], ["read:notes"], ["go:temple"], ["talk:ione"], ["accuse:ione", "ok"]];
    expect(steps.map((ids) => hasMap(...ids))).toEqual([true, false, true, false, true]);
  });

  it("marks an accusation, and nothing else, as irreversible", () => {
    const { options } = new Table().do("go:harbour").choice;
    expect(options.filter((option) => option.isIrreversible)).toMatchObject([
      { id: "accuse:kyros" },
    ]);
  });
});

describe("the computer's reason to accuse", () => {
  const cloak = { mark: "cloak", borne: true };

  /** The line under the heading of the last accusation. */
  function reason(clues, accused, isPlayed = false) {
    const narrator = rulebook.narrator(ATLANTIS, SEED.words(0), isPlayed);
    for (const clue of clues) narrator.narrate({ type: "clue-heard", witness: "Ione", clue });
    const told = accused.map((suspect) => narrator.narrate({ type: "accusation", suspect }));
    return told.at(-1)[1].text;
  }

  it.each([
    [
      [cloak, { mark: "ring", borne: false }, { cleared: "Myrto" }],
      ["Kyros"],
      "You know that the traitor wears a cloak, has no ring and is not Myrto. That leaves only Kyros.",
    ],
    [[], ["Doros"], "You have heard no clue. It could be any of 6 suspects, so Doros is a guess."],
    [[cloak], ["Myrto", "Doros"], "any of 2 suspects, so Doros is a guess."],
    [[cloak], ["Ione"], "That rules Ione out"],
  ])("follows from the clues and the suspects left (%#)", (clues, accused, expected) => {
    expect(reason(clues, accused)).toContain(expected);
  });

  it("is not put into a person's mouth", () => {
    expect(reason([cloak], ["Doros"], true)).toMatch(/^Wrong/);
  });
});

it("waits for a key between the opening and the first menu, and only then", () => {
  const narrator = rulebook.narrator(ATLANTIS, SEED.words(0), true);
  const waits = () => narrator.brief(new Table().choice).some(({ kind }) => kind === "pause");
  expect([waits(), waits()]).toEqual([true, false]);
});

describe("an action that takes all the time left", () => {
  const atTemple = (traitor) => new Table({ countdown: 40 + 90 }, traitor).do("go:temple");

  it("is marked, and no quicker one is", () => {
    const marked = atTemple("Ione").choice.options.filter(({ mark }) => mark);
    expect(marked).toMatchObject([{ id: "accuse:ione", mark: "too slow: loses the game" }]);
  });

  it.each([
    ["Ione", "right"],
    ["Kyros", "wrong"],
  ])("still gets its verdict when the traitor is %s", (traitor, truth) => {
    expect(textOf(atTemple(traitor).do("accuse:ione").told)).toContain(
      `There is not enough time to accuse Ione. You would have been ${truth}.`,
    );
  });
});
