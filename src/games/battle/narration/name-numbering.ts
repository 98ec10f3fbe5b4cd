/** Numbers those who share a name, in the order in which they are met: Goblin 1, Goblin 2. */
export class NameNumbering {
  private readonly names = new Set<string>();
  /** For each shared name, the last number given. */
  private readonly numbers = new Map<string, number>();

  constructor(everyone: readonly string[]) {
    for (const name of everyone) {
      if (this.names.has(name)) this.numbers.set(name, 0);
      this.names.add(name);
    }
  }

  /** For the next fighter of this name. It skips a number that would make a listed name. */
  nextSuffix(name: string): string {
    const last = this.numbers.get(name);
    if (last === undefined) return "";
    this.numbers.set(name, last + 1);
    return this.names.has(`${name} ${last + 1}`) ? this.nextSuffix(name) : ` ${last + 1}`;
  }
}
