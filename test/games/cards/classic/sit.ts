import { CLASSIC_DECK } from "../../../../src/games/cards/classic/classic-deck.js";
import { CLASSIC_CATALOGUE } from "../../../../src/games/cards/classic/format/catalogue.js";
import { type Layout, Sitting } from "../sitting.js";

export function sit(layout: Layout): Sitting {
  return new Sitting(CLASSIC_CATALOGUE, CLASSIC_DECK, layout);
}
