import { Percentage } from "../../../engine/percentage.js";
import { ShareOfHealthCap } from "../domain/damage-cap.js";

/** The package root's `ShareOfHealthCap`, which also takes a number of millionths. */
export class MillionthsCap extends ShareOfHealthCap {
  constructor(share: Percentage | number) {
    super(typeof share === "number" ? Percentage.ofMillionths(share) : share);
  }

  /** `ShareOfHealthCap.percent(39)`. */
  static percent(percent: number): MillionthsCap {
    return new MillionthsCap(Percentage.of(percent));
  }
}

/** One blow may kill. */
export class FullHealthCap extends ShareOfHealthCap {
  constructor() {
    super(Percentage.of(100));
  }
}
