import { Definitions } from "../language/definitions.js";
import { partsOfFighter } from "../language/fighter.js";
import type { TraitSpec } from "../language/specs.js";
import type { CastEntry } from "../scenario/cast.js";
import { inAction, type KeyHolder } from "../scenario/holders.js";
import type { Scenario } from "../scenario/scenario.js";

/** How far a status that gives a status is followed. */
const DEPTH = 3;

/** All that a summoned creature does is one deed of its summoner. */
export function summonsCalled(creature: string): string {
  return `the summoned ${creature}`;
}

/** What can be counted of a fighter's rules, before any game is played. */
export class Deeds {
  private readonly definitions: Definitions;

  constructor(scenario: Scenario) {
    this.definitions = new Definitions(scenario);
  }

  /** The names of their actions, spells and traits, and of whatever those give or summon. */
  namesOf({ fighter }: CastEntry): string[] {
    const parts = partsOfFighter(fighter, this.definitions).toReversed();
    return [...new Set(parts.flatMap((part) => this.namesIn(part, DEPTH)))];
  }

  private namesIn({ name, actions = [] }: TraitSpec, depth: number): string[] {
    const own = [...actions.map((action) => action.name), name].filter((one) => one !== undefined);
    const holders = depth === 0 ? [] : actions.flatMap((action) => inAction(action, []));
    return [...own, ...holders.flatMap((holder) => this.broughtBy(holder, depth - 1))];
  }

  private broughtBy({ level, spec }: KeyHolder, depth: number): string[] {
    if (level === "step" && spec.summon)
      return [summonsCalled(this.definitions.creature(spec.summon.name)?.name ?? "")];
    const parts = level === "status" ? this.definitions.partsOfStatus({ name: "", ...spec }) : [];
    return parts.flatMap((part) => this.namesIn(part, depth));
  }
}
