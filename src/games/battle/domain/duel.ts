import type { Random } from "../../../engine/dice/random.js";
import type { Character, Fight } from "./character.js";
import type { Bout, FightRules } from "./encounter.js";
import type { Report } from "./events.js";

/** Two characters take turns, until one of them is dead or gone. */
export class Duel implements Bout, Fight {
  constructor(
    private readonly first: Character,
    private readonly second: Character,
    readonly random: Random,
    readonly report?: Report,
    private readonly roundLimit = Infinity,
  ) {}

  play(): number {
    let turns = 0;
    for (let actor = this.first; this.isOn() && turns < 2 * this.roundLimit; turns++) {
      actor.act(this);
      actor = this.opponentOf(actor);
    }
    return Math.ceil(turns / 2);
  }

  opponentOf(actor: Character): Character {
    return actor === this.first ? this.second : this.first;
  }

  private isOn(): boolean {
    return this.first.isFighting() && this.second.isFighting();
  }
}

/** Ziska's way: he strikes first, the fight goes on until it is decided, and he never rests. */
export const DUEL: FightRules<Character> = {
  name: null,
  begin: (hero, foe, random, report) => new Duel(hero, foe, random, report),
};
