import type { Card, Move } from "../model.js";
import { BaseCard } from "./card.js";

class FaceDown extends BaseCard {
  move(): Move {
    return {};
  }
}

const FACE_DOWN = new FaceDown({ name: "a card", kind: "unknown", clauses: [] });
const PILES_BY_SIZE = new Map<number, readonly Card[]>();

/** Replaces a hidden pile in a seat's view of the table. The piles are cached by size. */
export function faceDown(count: number): readonly Card[] {
  const known = PILES_BY_SIZE.get(count);
  if (known) return known;
  const pile = Array.from({ length: count }, () => FACE_DOWN);
  PILES_BY_SIZE.set(count, pile);
  return pile;
}
