import { CLASSIC_DECK } from "../../../../src/games/cards/classic/scenario/classic-deck.js";
import { CLASSIC_CATALOGUE } from "../../../../src/games/cards/classic/scenario/catalogue.js";
import { type Layout, Position } from "../position.js";

export function sit(layout: Layout): Position {
  return new Position(CLASSIC_CATALOGUE, CLASSIC_DECK, layout);
}
