import { describe, expect, it } from "vitest";
import { checkRulebook } from "../../src/conformance/suite.js";

describe("the suite catches a rulebook", () => {
  const options = ["stay", "go"].map((id) => ({ id, label: id }));
  const menu = { prompt: "Well?", options };
  const over = { ending: "over" };
  let games = 0;

  const rulebookOf = (play, narrate = () => [{ kind: "result", text: "So." }]) => ({
    name: "flawed",
    scenarios: { only: { about: "One.", scenario: {} } },
    prepare: () => ({
      endings: ["over"],
      measures: [],
      play,
      strategy: () => ({ answer: () => "stay" }),
    }),
    narrator: () => ({ narrate }),
  });

  function* sound() {
    yield menu;
    return over;
  }

  function* endless() {
    for (;;) yield menu;
  }

  function* forgetful(_, emit) {
    emit({ type: "game", number: games++ });
    return yield* sound();
  }

  function* optionless() {
    return yield { ...menu, options: [] };
  }

  function* fragile() {
    if ((yield menu).value === "go") throw new Error("Nobody ever goes.");
    return over;
  }

  function* unrecordable(_, emit) {
    emit({ type: "purse", coins: 5n });
    return yield* sound();
  }

  it.each([
    ["that never ends", rulebookOf(endless), "a game must end"],
    [
      "that does not repeat by seed",
      rulebookOf(forgetful),
      "the same seed must give the same game",
    ],
    ["with a choice that has no option", rulebookOf(optionless), '"Well?" needs options'],
    ["that crashes on a legal answer", rulebookOf(fragile), "Nobody ever goes."],
    [
      "with an event that is not plain data",
      rulebookOf(unrecordable),
      '"purse" must be plain JSON',
    ],
    [
      "with an event that is not narrated",
      rulebookOf(sound, () => []),
      '"started" must be narrated',
    ],
  ])("%s", async (_, rulebook, cause) => {
    await expect(checkRulebook(rulebook)).rejects.toThrow(cause);
  });

  it("and passes one that is sound", async () => {
    await expect(checkRulebook(rulebookOf(sound))).resolves.toBeUndefined();
  });
});
