import { expect, test } from "vitest";
import { Seed } from "../../../src/engine/dice/seed.js";
import { playerAt } from "../../../src/games/cards/classic/table/piles.js";
import rulebook from "../../../src/games/cards/rulebook.js";
import { builtIn, fixture } from "./games.js";

const SEED = new Seed("marks");

/** Plays at random, and gives each marked option that was taken, with what followed it. */
function markedPlays(scenario, run) {
  const narrator = rulebook.narrator(scenario, SEED.words(run), true);
  const [events, taken, random] = [[], [], SEED.strategy(run)];
  const game = rulebook.prepare(scenario).play(SEED.dice(run), (event) => events.push(event));
  let step = game.next();
  while (!step.done) {
    const { id, mark } = random.pick(narrator.present(step.value).options);
    if (mark) taken.push({ mark, seat: step.value.seat, from: events.length });
    step = game.next({ value: id });
  }
  return taken.map(({ from, ...play }) => ({ ...play, after: events.slice(from), ...step.value }));
}

function isKept({ mark, seat, after, winner }) {
  const endsAtOnce = after.every(({ type }) => type !== "turn-started" && type !== "cards-drawn");
  if (mark === "does nothing") return after[1].type === "no-effect";
  if (mark === "wins the game") return endsAtOnce && winner === seat;
  if (mark === "ends the game") return endsAtOnce && winner !== seat;
  const end = winner === null ? "everyone loses" : `${playerAt(winner).name} wins`;
  return mark.startsWith("can ") || (endsAtOnce && mark === `ends the game: ${end}`);
}

test.each([
  ["classic", builtIn("classic")],
  ["zombie", builtIn("zombie", { players: 3 })],
  ["a designer's", fixture("own-deck-1.yaml")],
])("what a mark promises comes true: %s deck", (_, scenario) => {
  const plays = Array.from({ length: 60 }, (_, run) => markedPlays(scenario, run)).flat();
  expect(plays.filter((play) => !isKept(play))).toEqual([]);
  expect(plays.map(({ mark }) => mark)).toEqual(
    expect.arrayContaining(["wins the game", "does nothing"]),
  );
});
