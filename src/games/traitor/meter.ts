/** Counts in whole thousandths, so that fractions of a second add up without rounding error. */
const GRAIN = 1000;

/** An amount between nothing and full: the player's health, or the countdown. */
export class Meter {
  private grains: number;

  constructor(private readonly full: number) {
    this.grains = full * GRAIN;
  }

  get left(): number {
    return this.grains / GRAIN;
  }

  lose(amount: number): void {
    this.grains = Math.max(0, this.grains - Math.round(amount * GRAIN));
  }

  /** A share of what is left, rounded down to a whole number. */
  losePercent(percent: number): void {
    this.lose(Math.floor((this.left * percent) / 100));
  }

  refill(): void {
    this.grains = this.full * GRAIN;
  }

  isEmpty(): boolean {
    return this.grains === 0;
  }

  isFull(): boolean {
    return this.left === this.full;
  }
}
