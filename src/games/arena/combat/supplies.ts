import type { Slot } from "../gear/slots.js";

/** Something that runs out during a bout. The object is its own key, so none can be misspelt. */
export interface Reservoir {
  readonly holds: string;
}

/** A slot stands for the charges or uses of the item in it. */
export type Supply = Slot | Reservoir;
export type Stock = ReadonlyMap<Supply, number>;

export const SPARE_HIT_POINTS: Reservoir = { holds: "spare hit points" };
export const OPENINGS_TAKEN: Reservoir = { holds: "attacks of opportunity made this round" };

export class Supplies {
  private changed: Map<Supply, number> | undefined;

  constructor(private readonly atStart: Stock) {}

  left(supply: Supply): number {
    return this.changed?.get(supply) ?? this.atStart.get(supply) ?? 0;
  }

  set(supply: Supply, amount: number): void {
    (this.changed ??= new Map()).set(supply, amount);
  }
}
