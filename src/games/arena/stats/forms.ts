import type { Scores } from "./abilities.js";

/** A body that a druid can borrow. */
export interface Form {
  readonly name: string;
  readonly fromLevel: number;
  /** What its size adds to attack and armour class. */
  readonly size: number;
  readonly scores: Partial<Scores>;
  readonly naturalArmour: number;
  readonly claw: string;
  readonly bite: string;
}

export const FORMS: readonly Form[] = [
  {
    name: "black bear",
    fromLevel: 5,
    size: 0,
    scores: { strength: 19, dexterity: 13, constitution: 15 },
    naturalArmour: 2,
    claw: "1d4",
    bite: "1d6",
  },
  {
    name: "brown bear",
    fromLevel: 8,
    size: -1,
    scores: { strength: 27, dexterity: 13, constitution: 19 },
    naturalArmour: 5,
    claw: "1d8",
    bite: "2d6",
  },
];
