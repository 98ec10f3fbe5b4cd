import { expect, test } from "vitest";
import { checkRulebook } from "../../../src/conformance/suite.js";
import type { GameEvent } from "../../../src/engine/events.js";
import { detail } from "../../../src/engine/narration.js";
import { BaseCard } from "../../../src/games/cards/classic/cards/card.js";
import { CLASSIC } from "../../../src/games/cards/classic/classic.js";
import type { Move, OneOffEffect, Table } from "../../../src/games/cards/classic/model.js";
import { type CardEdition, CardRulebook } from "../../../src/games/cards/classic/edition.js";
import type { CardSpec } from "../../../src/games/cards/classic/scenario/card-maker.js";
import { kind } from "../../../src/games/cards/classic/scenario/schema.js";
import { type ClassicEvent, eventList } from "../../../src/games/cards/classic/table/events.js";
import { discarding } from "../../../src/games/cards/classic/table/move.js";
import { type CardPlayer } from "../../../src/games/cards/classic/table/piles.js";
import { builtIn } from "./games.js";
import { Position } from "./position.js";

// A second variant, whole, with no edit to the game: a card that strikes as it is drawn.

interface Struck extends GameEvent {
  type: "omen-struck";
  player: number;
}

const LOSE_KEEPERS: OneOffEffect = {
  text: "lose all your Keepers",
  move: (table, player) => discarding(table.keepersOf(player)),
};

class Omen extends BaseCard {
  constructor(name: string) {
    super({ name, kind: "omen", canBeHeld: false, clauses: [LOSE_KEEPERS] });
  }

  move(table: Table, player: CardPlayer): Move {
    return {
      shifts: [{ card: this, to: player.front }],
      events: eventList<Struck>({ type: "omen-struck", player: player.seat }),
      followUp: (game) => game.make(player, LOSE_KEEPERS.move(table, player)),
    };
  }
}

const cards = [...builtIn("classic").cards, { name: "Comet", kind: "omen" }];
const { catalogue, wording } = CLASSIC;

const OMENS: CardEdition<ClassicEvent | Struck> = {
  ...CLASSIC,
  scenarios: { omens: { about: "With a comet.", scenario: builtIn("classic", { cards }) } },
  catalogue: {
    ...catalogue,
    kinds: { ...catalogue.kinds, omen: ({ name }: CardSpec) => new Omen(name) },
  },
  wording: {
    ...wording,
    formatters: {
      ...wording.formatters,
      "omen-struck": ({ player }, voice) => [detail(`An omen strikes ${voice.name(player)}.`)],
    },
  },
  kindSchemas: async () => [...(await CLASSIC.kindSchemas()), kind("omen", {})],
};

test("a new kind of card plays by its own rules", () => {
  const game = new Position(OMENS.catalogue, cards, {
    fronts: [["Ale"]],
    drawPile: ["Comet", "Bell"],
  });
  expect([game.front(0), game.hand(0), game.discards()]).toEqual([["Comet"], ["Bell"], ["Ale"]]);
});

test("and its edition is a whole rulebook", async () => {
  await expect(checkRulebook(new CardRulebook(OMENS), { runs: 1 })).resolves.toBeUndefined();
});
