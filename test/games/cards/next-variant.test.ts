import { expect, test } from "vitest";
import { checkRulebook } from "../../../src/conformance/suite.js";
import type { GameEvent } from "../../../src/engine/events.js";
import { detail } from "../../../src/engine/narration.js";
import { Card } from "../../../src/games/cards/classic/cards/card.js";
import { CLASSIC } from "../../../src/games/cards/classic/classic.js";
import type { Deed } from "../../../src/games/cards/classic/clauses/clause.js";
import { type Edition, rulebookOf } from "../../../src/games/cards/classic/edition.js";
import type { CardSpec } from "../../../src/games/cards/classic/format/card-maker.js";
import { kind } from "../../../src/games/cards/classic/format/schema.js";
import { type ClassicEvent, news } from "../../../src/games/cards/classic/table/events.js";
import { discarding, type Move } from "../../../src/games/cards/classic/table/move.js";
import { nameOf, type Player } from "../../../src/games/cards/classic/table/places.js";
import type { Table } from "../../../src/games/cards/classic/table/table.js";
import { builtIn } from "./games.js";
import { Sitting } from "./sitting.js";

// A second variant, whole, with no edit to the game: a card that strikes as it is drawn.

interface Struck extends GameEvent {
  type: "omen-struck";
  player: number;
}

const LOSE_KEEPERS: Deed = {
  text: "lose all your Keepers",
  move: (table, player) => discarding(table.keepersOf(player)),
};

class Omen extends Card {
  readonly kind = "omen";
  override readonly canBeHeld = false;

  move(table: Table, player: Player): Move {
    return {
      shifts: [{ card: this, to: player.front }],
      news: news<Struck>({ type: "omen-struck", player: player.seat }),
      sequel: (game) => game.make(player, LOSE_KEEPERS.move(table, player)),
    };
  }
}

const cards = [...builtIn("classic").cards, { name: "Comet", kind: "omen" }];
const { catalogue } = CLASSIC;

const OMENS: Edition<ClassicEvent | Struck> = {
  ...CLASSIC,
  scenarios: { omens: { about: "With a comet.", scenario: builtIn("classic", { cards }) } },
  catalogue: {
    ...catalogue,
    kinds: { ...catalogue.kinds, omen: ({ name }: CardSpec) => new Omen(name, [LOSE_KEEPERS]) },
  },
  tellers: {
    ...CLASSIC.tellers,
    "omen-struck": ({ player }) => [detail(`An omen strikes ${nameOf(player)}.`)],
  },
  kinds: async () => [...(await CLASSIC.kinds()), kind("omen", {})],
};

test("a new kind of card plays by its own rules", () => {
  const game = new Sitting(OMENS.catalogue, cards, {
    fronts: [["Ale"]],
    drawPile: ["Comet", "Bell"],
  });
  expect([game.front(0), game.hand(0), game.discards()]).toEqual([["Comet"], ["Bell"], ["Ale"]]);
});

test("and its edition is a whole rulebook", async () => {
  await expect(checkRulebook(rulebookOf(OMENS), { runs: 3 })).resolves.toBeUndefined();
});
