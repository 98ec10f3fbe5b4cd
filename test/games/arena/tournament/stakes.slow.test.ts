import { describe, expect, it } from "vitest";
import { total } from "../../../../src/engine/total.js";
import { itemNamed } from "../../../../src/games/arena/store/catalogue.js";
import { career, Playing } from "../support/playing.js";

const seeds = (count: number) => Array.from({ length: count }, (_, seed) => `stakes ${seed}`);
const shareWon = (games: Playing[]) =>
  total(games, ({ outcome }) => outcome!.wins) / total(games, ({ outcome }) => outcome!.bouts);

function levelOfLastLastingPurchase({ events }: Playing) {
  let [level, last] = [1, 0];
  for (const event of events) {
    if (event.type === "level-gained") level = event.level;
    if (event.type === "traded" && event.deal !== "sold" && !itemNamed(event.item).charges)
      last = level;
  }
  return last;
}

describe("gear", () => {
  const careerIn = (league) =>
    new Playing(career({ league, gladiator: { class: "rogue" } })).until();

  it("is still a choice at level 19 in the limited league, which can be won", () => {
    const game = careerIn("limited");
    expect([game.outcome?.ending, levelOfLastLastingPurchase(game)]).toEqual(["champion", 19]);
  });

  it("is all bought before level 10 in the open league", () => {
    expect(levelOfLastLastingPurchase(careerIn("open"))).toBeLessThan(10);
  });
});

it("each difficulty is harder than the last, even for a class that needs no handicap", () => {
  const shares = (["easy", "normal", "hard", "merciless"] as const).map((difficulty) => {
    const scenario = career({ difficulty, gladiator: { class: "barbarian" }, boutLimit: 10 });
    return shareWon(seeds(60).map((seed) => new Playing(scenario, seed).until()));
  });
  expect(shares).toEqual([...new Set(shares)].sort((one, other) => other - one));
});

it("a fighter who shops and chooses gets twice as far in 200 bouts as one who only attacks", () => {
  const games = () =>
    seeds(8).map(
      (seed) => new Playing(career({ gladiator: { class: "fighter" }, boutLimit: 200 }), seed),
    );
  const lazyAnswer = ({ topic, seat, options }) => {
    const id = { character: "arena", turn: seat === 0 && "attack" }[topic];
    return options?.find((option) => option.id === id)?.id;
  };
  const idle = games().map((game) => {
    while (!game.until(lazyAnswer).outcome) game.give({ value: lazyAnswer(game.choice) });
    return game;
  });
  const careful = games().map((game) => game.until());
  const level = (some: Playing[]) => total(some, ({ outcome }) => outcome!.level) / some.length;
  expect(level(careful)).toBeGreaterThan(2 * level(idle));
  expect(shareWon(careful)).toBeGreaterThan(shareWon(idle) + 0.04);
});
