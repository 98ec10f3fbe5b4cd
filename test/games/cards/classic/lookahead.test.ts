import { describe, expect, test } from "vitest";
import { Lookahead, MOST_TABLES } from "../../../../src/games/cards/classic/computer/lookahead.js";
import { playerAt } from "../../../../src/games/cards/classic/table/piles.js";
import { builtIn } from "../games.js";
import { pebbles } from "../position.js";
import { sit as sitZombie } from "../zombie/sit.js";
import { sit } from "./sit.js";

function tablesScoredIn({ asked }) {
  const lookahead = new Lookahead(playerAt(asked.seat));
  for (const { move } of asked.options) lookahead.worthOf(move, asked.view);
  return lookahead.tablesScored;
}

/** Seat 0 holds every card that it can, and has half the Keepers and all the Creepers. */
function widest(deck) {
  const { cards } = builtIn(deck);
  const named = (...kinds) =>
    cards.filter(({ kind }) => kinds.includes(kind)).map(({ name }) => name);
  const keepers = named("keeper").filter((name) => !/Repellent|Cat|Donuts/.test(name));
  const rules = named("rule").filter((name) => /Masters|Pawnshop|Look|Arms/.test(name));

  const hand = named("goal", "ungoal", "rule", "action").filter((it) => !rules.includes(it));
  const rivals = [0, 1, 2, 3, 4].map((at) => keepers.slice(2 * at, 2 * at + 2));
  const own = [...keepers.slice(10), ...named("creeper")];
  return { players: 6, rules, hands: [hand], fronts: [own, ...rivals] };
}

describe("the computer's work for one choice", () => {
  const effects = { onYourTurn: { swapKeepers: true } };
  const traders = Array.from({ length: 20 }, (_, at) => ({
    name: `Trader ${at}`,
    kind: "keeper",
    effects,
  }));

  test("is bounded: 20 powers of 400 swaps each are not all tried", () => {
    const game = sit({ extra: traders, fronts: [traders.map(({ name }) => name), pebbles(20)] });
    expect(tablesScoredIn(game)).toBeLessThanOrEqual(MOST_TABLES + game.offered.length);
  });

  test.each([
    ["classic", sit],
    ["zombie", sitZombie],
  ])("is not cut short in the %s deck, even with most of it in one hand", (deck, sitDown) => {
    const scored = tablesScoredIn(sitDown(widest(deck)).pick("Draw"));
    expect(scored).toBeGreaterThan(300);
    expect(scored).toBeLessThan(0.7 * MOST_TABLES);
  });
});
