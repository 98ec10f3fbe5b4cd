import { describe, expect, test } from "vitest";
import { type Layout, pebbles } from "../position.js";
import {
  ABBESS,
  DRUMMER,
  FERRY,
  MILLER,
  OTHER_PAIR,
  OTHER_TRIO,
  OVERRUN,
  PAIR,
  sit,
  THOUGHT,
  TRIO,
} from "./sit.js";

const play = (card: string, layout: Layout = {}) => sit({ ...layout, hands: [[card]] }).pick(card);
const BOSS = ["Zombie Boss"];
const bosses = (game: ReturnType<typeof sit>) =>
  game.told("boss-changed").map(({ player }) => player);

describe("Zombie Repellent", () => {
  test("moves each of its owner's zombies at once to a player of the owner's choice", () => {
    const game = play("Zombie Repellent", { fronts: [[MILLER, TRIO]] });
    expect(game.offered).toEqual(["Sophia", "Marek"]);
    game.pick("Marek", "Sophia");
    expect([0, 1, 2].map(game.front)).toEqual([["Zombie Repellent"], [TRIO], [MILLER]]);
  });

  test("moves a zombie that its owner draws", () => {
    const game = sit({ players: 2, fronts: [["Zombie Repellent"]], drawPile: [MILLER, "Bell"] });
    expect(game.front(1)).toEqual([MILLER]);
  });

  test("bounces a zombie straight back when there are two players", () => {
    const game = play("After You", { players: 2, fronts: [[MILLER], ["Zombie Repellent"]] });
    expect([game.front(0), game.told("cards-moved").length]).toEqual([[MILLER], 2]);
  });

  test("asks its owner, on anyone's turn", () => {
    const game = play("After You", { fronts: [[MILLER], [], ["Zombie Repellent"]] }).pick("Marek");
    expect([game.choice?.seat, game.offered]).toEqual([2, ["Ziska", "Sophia"]]);
  });

  test("acts before the Ungoal can see a zombie in front of its owner", () => {
    const fronts = [["Zombie Repellent"], [MILLER, ABBESS, DRUMMER, PAIR]];
    const game = sit({ players: 2, goals: ["Zombie Victory"], fronts, drawPile: [TRIO, "Bell"] });
    expect([game.verdict, game.front(1).length]).toEqual([undefined, 5]);
  });
});

describe("Zombie Baseball Team", () => {
  const goals = ["Zombie Baseball Team"];

  test("is won with the Baseball Bat and 9 zombies, counting figures", () => {
    const fronts = [["Baseball Bat", "Zombie Quartet", TRIO, PAIR]];
    expect(sit({ goals, fronts }).verdict?.winner).toBe(0);
  });

  test("is not won with 8, or without the bat", () => {
    expect(
      sit({ goals, fronts: [["Baseball Bat", TRIO, OTHER_TRIO, PAIR]] }).verdict,
    ).toBeUndefined();
    expect(
      sit({ goals, fronts: [["Zombie Quartet", TRIO, PAIR], ["Baseball Bat"]] }).verdict,
    ).toBeUndefined();
  });
});

describe("Food for Thought", () => {
  test("is won with Brains, Coffee and no zombies of one's own", () => {
    expect(play("Food for Thought", { fronts: [THOUGHT, [MILLER]] }).verdict?.winner).toBe(0);
  });

  test("waits until the last zombie is gone", () => {
    const game = sit({ goals: ["Food for Thought"], fronts: [[...THOUGHT, "Mace", MILLER]] });
    expect([game.verdict, game.pick("Use Mace").verdict?.winner]).toEqual([undefined, 0]);
  });
});

describe("Larry", () => {
  const met = { goals: ["Last Ferry"], fronts: [[...FERRY, "Larry"]] };

  test("keeps his owner from winning", () => {
    expect(sit(met).verdict).toBeUndefined();
  });

  test("does so under Zombies Ain't So Bad", () => {
    expect(play("Zombies Ain't So Bad", met).verdict).toBeUndefined();
  });

  test("does so against a Keeper that allows zombies", () => {
    expect(play("Gravedigger", met).verdict).toBeUndefined();
  });

  test("does so where the Goal asks for zombies", () => {
    expect(
      sit({ goals: ["New Regulars"], fronts: [["Brains", TRIO, PAIR, "Larry"]] }).verdict,
    ).toBeUndefined();
  });

  test("moves left when the Goal changes, before anyone wins", () => {
    expect(play("Last Ferry", { fronts: [[...FERRY, "Larry"]] }).verdict?.winner).toBe(0);
    expect(play("Last Ferry", { fronts: [FERRY, [], ["Larry"]] }).verdict).toBeUndefined();
  });

  test("moves once when one Goal replaces another", () => {
    expect(play("Angry Mob", { goals: ["Night Call"], fronts: [["Larry"]] }).front(1)).toEqual([
      "Larry",
    ]);
  });

  test("settles it between two players who meet the Goal at once", () => {
    const fronts = [[...pebbles(6), "Larry"], pebbles(5, 11)];
    expect(sit({ goals: ["Sole Heir"], fronts }).verdict?.winner).toBe(1);
  });
});

describe("Zombie Quartet", () => {
  test("when killed goes on top of the draw pile, not to the discards", () => {
    const game = sit({ fronts: [["Mace"], ["Zombie Quartet"]], hands: [["Bell"]] }).pick(
      "Draw",
      "Use Mace",
    );
    expect([game.drawPile()[0], game.discards()]).toEqual(["Zombie Quartet", []]);
  });

  test("so the next player to draw gets it", () => {
    expect(play("Falling Gargoyle", { fronts: [["Zombie Quartet"]] }).front(1)).toEqual([
      "Zombie Quartet",
    ]);
  });
});

describe("Zombie Victory", () => {
  test("ends the game, and all lose, with 5 zombie Creepers in play and one for everyone", () => {
    const verdict = { ending: "zombies-win", winner: null, goal: "Zombie Victory" };
    expect(play("Zombie Victory", { fronts: OVERRUN }).verdict).toEqual(verdict);
  });

  test("counts cards, not figures", () => {
    const fronts = [[TRIO], [OTHER_TRIO], [PAIR, OTHER_PAIR]];
    expect(play("Zombie Victory", { fronts }).verdict).toBeUndefined();
  });

  test("waits while one player has none, and is met by a draw", () => {
    const layout = {
      goals: ["Zombie Victory"],
      fronts: [[], [MILLER, ABBESS, PAIR], [DRUMMER, TRIO]],
    };
    expect(sit(layout).verdict).toBeUndefined();
    expect(sit({ ...layout, drawPile: [OTHER_PAIR, "Bell"] }).verdict?.ending).toBe("zombies-win");
  });

  test("takes the Goal's place, and gives it up to the next", () => {
    expect(play("Zombie Victory", { goals: ["Angry Mob"] }).goals()).toEqual(["Zombie Victory"]);
    expect(play("Angry Mob", { goals: ["Zombie Victory"] }).goals()).toEqual(["Angry Mob"]);
  });

  test("met together with a Goal is a tie, and play goes on", () => {
    const fronts = OVERRUN.with(0, [MILLER, ...FERRY]);
    const game = sit({ rules: ["Two Masters"], goals: ["Last Ferry", "Zombie Victory"], fronts });
    expect([game.verdict, game.told("tied").length]).toEqual([undefined, 1]);
  });
});

describe("Zombies Ain't So Bad", () => {
  test("lets a player with zombies win, even where the Goal says none", () => {
    const game = play("Zombies Ain't So Bad", {
      goals: ["Food for Thought"],
      fronts: [[], [...THOUGHT, TRIO]],
    });
    expect(game.verdict?.winner).toBe(1);
  });

  test("does not stop the Ungoal", () => {
    const game = play("Zombie Victory", { rules: ["Zombies Ain't So Bad"], fronts: OVERRUN });
    expect(game.verdict?.ending).toBe("zombies-win");
  });
});

describe("Zombie Boss", () => {
  test("is whoever has most zombies, and draws one extra card, at once", () => {
    const game = play("Zombie Boss", { fronts: [[TRIO], [MILLER, ABBESS]] });
    expect([bosses(game), game.drawsOf(0), game.drawsOf(1)]).toEqual([[0], [1, 1], [1]]);
  });

  test("is nobody when the most is tied, or is none", () => {
    expect(bosses(play("Zombie Boss", { fronts: [[PAIR], [OTHER_PAIR]] }))).toEqual([]);
    expect(bosses(play("Zombie Boss"))).toEqual([]);
  });

  test("keeps the title when someone draws level, and loses it when someone has more", () => {
    const layout = { rules: BOSS, fronts: [[], [PAIR]] };
    expect(bosses(sit({ ...layout, drawPile: [OTHER_PAIR, ...pebbles(5)] }))).toEqual([1]);
    expect(bosses(sit({ ...layout, drawPile: [TRIO, ...pebbles(5)] }))).toEqual([1, 0]);
  });

  test("forgets its holder when the Rule is discarded and played again", () => {
    const hands = [["The Clerk Has Fled", "Dig It Up"]];
    const game = sit({
      rules: [...BOSS, "Both Hands"],
      hands,
      fronts: [[], [PAIR]],
      drawPile: [OTHER_PAIR, "Bell"],
    });
    game.pick("The Clerk Has Fled", "Zombie Boss", "Dig It Up", "Zombie Boss");
    expect(game.told("cards-drawn").at(-1)).toMatchObject({ player: 1, owed: 1 });
  });

  test("wins under the Ungoal", () => {
    const verdict = { ending: "zombie-boss", winner: 1, goal: "Zombie Victory" };
    expect(play("Zombie Victory", { rules: BOSS, fronts: OVERRUN }).verdict).toEqual(verdict);
  });

  test("loses with the rest under the Ungoal when holding Larry", () => {
    const fronts = OVERRUN.with(1, [TRIO, ABBESS, "Larry"]);
    expect(sit({ rules: BOSS, goals: ["Zombie Victory"], fronts }).verdict?.ending).toBe(
      "zombies-win",
    );
  });

  test("under the Ungoal is tied with another player who meets a Goal", () => {
    const fronts = OVERRUN.with(0, [MILLER, ...FERRY]);
    const game = sit({
      rules: [...BOSS, "Two Masters"],
      goals: ["Last Ferry", "Zombie Victory"],
      fronts,
    });
    expect(game.told("tied")).toMatchObject([{ claims: [{ winner: 0 }, { winner: 1 }] }]);
    expect(game.verdict).toBeUndefined();
  });

  test("is never the owner of the Repellent, who has a zombie for no time at all", () => {
    const fronts = [["Zombie Repellent"], [MILLER]];
    expect(bosses(sit({ players: 2, rules: BOSS, fronts, drawPile: [TRIO, "Bell"] }))).toEqual([1]);
  });
});

describe("Look, Over There!", () => {
  const rules = ["Look, Over There!"];

  test.each(["Brains", "Donuts", "Coffee", "Sandwiches", "Cook"])(
    "moves a zombie to a player who has %s",
    (bait) => {
      const game = sit({ rules, fronts: [[TRIO], ["Bell"], [bait]] }).pick("Use Look, Over There!");
      expect(game.front(2)).toEqual([bait, TRIO]);
    },
  );

  test("moves one zombie a turn, and is no play", () => {
    const game = sit({ rules, fronts: [[TRIO, MILLER], ["Coffee"]] }).pick(
      "Use Look, Over There!",
      MILLER,
    );
    expect([game.front(0), game.active, game.offered]).toEqual([[TRIO], 0, ["Pebble 31"]]);
  });

  test("is not offered when no rival has any of them", () => {
    expect(sit({ rules, fronts: [[TRIO, "Brains"], ["Bell"]] }).offered).toEqual(["Pebble 31"]);
  });
});

describe("Return of the Dead", () => {
  test("deals out all Creepers in the discards, starting with the next player", () => {
    const game = play("Return of the Dead", { discards: [MILLER, "Bell", ABBESS, TRIO, PAIR] });
    expect([0, 1, 2].map((seat) => game.front(seat).length)).toEqual([1, 2, 1]);
    expect(game.discards()).toEqual(["Bell", "Return of the Dead"]);
  });
});

describe("Zombie Jamboree", () => {
  test("deals out all Keepers and Creepers in play, starting with the player", () => {
    const cards = ["Bell", "Lantern", MILLER, TRIO];
    const game = play("Zombie Jamboree", { fronts: [[], [], cards] });
    expect([0, 1, 2].map((seat) => game.front(seat).length)).toEqual([2, 1, 1]);
    expect([0, 1, 2].flatMap(game.front).sort()).toEqual(cards.toSorted());
  });

  test("looks for a win only when the deal is complete", () => {
    const fronts = [pebbles(5), pebbles(5, 11), pebbles(5, 21)];
    const game = play("Zombie Jamboree", { goals: ["Sole Heir"], fronts });
    expect([game.verdict, game.told("cards-dealt").length]).toEqual([undefined, 3]);
  });
});

describe("Eaten by Zombies", () => {
  test("makes whoever has most zombies discard a Keeper of their choice", () => {
    const game = play("Eaten by Zombies", {
      fronts: [
        ["Cook", MILLER, ABBESS],
        ["Bell", "Lantern", TRIO],
      ],
    });
    expect(game.choice?.seat).toBe(1);
    expect(game.pick("Lantern").discards()).toEqual(["Lantern", "Eaten by Zombies"]);
  });

  test("makes all who are tied do so", () => {
    const game = play("Eaten by Zombies", {
      fronts: [
        ["Cook", PAIR],
        ["Bell", MILLER],
        ["Lantern", OTHER_PAIR],
      ],
    });
    expect(game.discards()).toEqual(["Cook", "Lantern", "Eaten by Zombies"]);
  });

  test("costs nobody anything if there are no zombies", () => {
    expect(play("Eaten by Zombies", { fronts: [["Cook"], ["Bell"]] }).discards()).toEqual([
      "Eaten by Zombies",
    ]);
  });

  test("costs nobody anything if the one with most has no Keeper", () => {
    const game = play("Eaten by Zombies", { fronts: [["Cook", MILLER], [TRIO]] });
    expect(game.discards()).toEqual(["Eaten by Zombies"]);
  });

  test("passes over the Boss, and the next largest holder pays", () => {
    const game = play("Eaten by Zombies", {
      rules: BOSS,
      fronts: [["Cook"], ["Bell", TRIO], ["Lantern", MILLER]],
    });
    expect(game.discards()).toEqual(["Lantern", "Eaten by Zombies"]);
  });
});

describe("the computer, which knows none of these cards by name", () => {
  test("kills the zombie that stands between it and a win", () => {
    const game = sit({
      goals: ["Food for Thought"],
      fronts: [[...THOUGHT, "Mace", MILLER], ["Larry"]],
    });
    expect([game.advice(), game.pick("Use Mace").advice()]).toEqual([
      "Use Mace",
      `Ziska's ${MILLER}`,
    ]);
  });

  test("plays the Ungoal as Boss, and not otherwise", () => {
    const layout = { hands: [["Zombie Victory"]], drawPile: ["Window Tax", "Narrow Shelf"] };
    const fronts = [[TRIO, ABBESS], [MILLER], [DRUMMER, PAIR]];
    expect(sit({ ...layout, fronts, rules: BOSS }).advice()).toBe("Zombie Victory");
    expect(sit({ ...layout, fronts }).advice()).toBe("Window Tax");
  });
});
