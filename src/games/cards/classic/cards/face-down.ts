import type { Move } from "../table/move.js";
import { Card } from "./card.js";

class FaceDown extends Card {
  readonly kind = "unknown";

  move(): Move {
    return {};
  }
}

/** Stands in, in a seat's view, for every card that the seat may not see. */
export const FACE_DOWN: Card = new FaceDown("a card", []);
