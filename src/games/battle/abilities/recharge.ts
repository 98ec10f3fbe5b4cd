import { Dice } from "../../../engine/dice/dice.js";
import type { Ability } from "../combat/ability.js";
import type { Combatant } from "../combat/combatant.js";
import type { ActionCondition } from "../combat/repertoire.js";
import type { Fight } from "../domain/character.js";

declare module "../scenario/scenario.js" {
  interface ActionSpec {
    readonly recharge?: number;
  }
}

declare module "../combat/events.js" {
  interface AbilityEvents {
    recharged: { readonly actor: number; readonly name: string };
  }
}

const D6 = Dice.parse("d6");

export const recharge: Ability = {
  keys: {
    action: {
      recharge: {
        about: "Once used, it returns when a d6 at the start of a turn is at least this",
        schema: ({ z }) => z.int().min(1).max(6),
      },
    },
  },
  condition: ({ name, recharge = 1 }) => new Charge(name, recharge),
  sentences: { recharged: ({ actor, name }, nameOf) => `${nameOf(actor)} can use ${name} again.` },
};

class Charge implements ActionCondition {
  private isSpent = false;

  constructor(
    private readonly name: string,
    private readonly needed: number,
  ) {}

  isMet(): boolean {
    return !this.isSpent;
  }

  spend(): void {
    this.isSpent = true;
  }

  beforeActing(bearer: Combatant, fight: Fight): void {
    if (!this.isSpent || D6.roll(fight.random) < this.needed) return;
    this.isSpent = false;
    fight.report?.({ type: "recharged", actor: bearer.id, name: this.name });
  }

  endFight(): void {
    this.isSpent = false;
  }
}
