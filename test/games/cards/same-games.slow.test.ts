import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { autoplay } from "../../../src/engine/autoplay.js";
import { Seed } from "../../../src/engine/dice/seed.js";
import rulebook from "../../../src/games/cards/rulebook.js";
import DIGESTS from "./fixtures/first-release-games.json";
import { builtIn } from "./games.js";

// The first release made each digest from 20 games: every card played, and each outcome.
test.each(Object.entries(DIGESTS))("a seed plays as in the first release: %s", (title, digest) => {
  const [deck, players, rivals] = title.split(" ");
  const setup = rulebook.prepare(builtIn(deck, { players: Number(players), rivals }));
  const [hash, seed] = [createHash("sha256"), new Seed("first release")];
  const note = ({ type, player, card }) =>
    type === "card-played" && hash.update(`${player} ${card}\n`);
  for (let run = 0; run < 20; run++) {
    const { ending, winner, goal, turns } = autoplay(setup, seed, run, note);
    hash.update(`${ending} ${winner} ${goal} ${turns}\n`);
  }
  expect(hash.digest("hex").slice(0, 16)).toBe(digest);
});
