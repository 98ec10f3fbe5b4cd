import type { Ability } from "../combat/ability.js";
import type { ActionCondition } from "../combat/repertoire.js";

type Period = "game" | "rest" | "fight";

declare module "../scenario/scenario.js" {
  interface ActionSpec {
    readonly uses?: number;
    readonly per?: Period;
  }
}

export const limitedUses: Ability = {
  keys: {
    action: {
      uses: { about: "How often it can be taken", schema: ({ amount }) => amount },
      per: {
        about: "When its uses return. Left out: game",
        schema: ({ z }) => z.enum(["game", "rest", "fight"]),
        problem: ({ uses }) => uses === undefined && "works only beside uses",
      },
    },
  },
  condition: ({ uses = 0, per = "game" }) => new Uses(uses, per),
};

class Uses implements ActionCondition {
  private left: number;

  constructor(
    private readonly full: number,
    private readonly period: Period,
  ) {
    this.left = full;
  }

  isMet(): boolean {
    return this.left > 0;
  }

  spend(): void {
    this.left--;
  }

  endFight(): void {
    if (this.period === "fight") this.left = this.full;
  }

  rest(): void {
    if (this.period === "rest") this.left = this.full;
  }
}
