/** How much a fighter has of everything that runs out: slots, charges, uses and pools. */
export type Stock = ReadonlyMap<string, number>;

export const SPARE_HIT_POINTS = "spare hit points";

export class Supplies {
  private changed: Map<string, number> | undefined;

  constructor(private readonly atStart: Stock) {}

  left(supply: string): number {
    return this.changed?.get(supply) ?? this.atStart.get(supply) ?? 0;
  }

  set(supply: string, amount: number): void {
    (this.changed ??= new Map()).set(supply, amount);
  }

  /** Takes as much as is wanted, or as there is, and says how much that was. */
  draw(supply: string, wanted: number): number {
    const drawn = Math.min(wanted, this.left(supply));
    if (drawn > 0) this.set(supply, this.left(supply) - drawn);
    return drawn;
  }

  firstOf(supplies: readonly string[]): string | undefined {
    return supplies.find((supply) => this.left(supply) > 0);
  }
}
