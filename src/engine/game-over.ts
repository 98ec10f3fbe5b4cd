export interface GameOverRule<State, Ending extends string = string> {
  readonly ending: Ending;
  isMet(state: State): boolean;
}

/** Asks its rules in order; the first that is met ends the game. */
export class GameOverChain<State, Ending extends string = string> {
  constructor(private readonly rules: readonly GameOverRule<State, Ending>[]) {}

  endings(): Ending[] {
    return this.rules.map((rule) => rule.ending);
  }

  endingOf(state: State): Ending | undefined {
    return this.rules.find((rule) => rule.isMet(state))?.ending;
  }
}
