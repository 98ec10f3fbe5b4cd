import { total } from "../../../../engine/total.js";
import { grouped } from "../../../../text/words.js";
import type { Combatant } from "../../combat/combatant.js";
import { SolverFighter, type Striker } from "../../odds/solver-fighter.js";
import { leastMeanTurn } from "../../odds/mean-turn.js";
import { Compiler } from "../../setup/compiler.js";
import type { BattleParts } from "../../setup/parts.js";
import { type CastEntry, presentIn } from "../cast.js";
import type { Scenario } from "../scenario.js";
import { flawIf, type ScenarioFlaw } from "./flaw.js";

const MOST_BLOWS = 1_000_000;

interface Opponent {
  readonly entry: CastEntry;
  readonly target: Combatant;
}

/** Whether a scenario's fighters can start their fights, and can finish them. */
export class Playability {
  private readonly cast: readonly SolverFighter[];

  constructor(scenario: Scenario, parts: BattleParts) {
    const compiler = new Compiler(scenario, parts);
    this.cast = presentIn(scenario).map((entry) => new SolverFighter(entry, compiler));
  }

  whyNotStart(): ScenarioFlaw[] {
    return this.cast.flatMap((fighter) => [
      ...unarmed(fighter.entry, fighter.weapons.length),
      ...invulnerable(fighter.entry, fighter.target),
    ]);
  }

  /** The answer is reliable only if no ability can stall a fight. */
  whyNotEnd(): ScenarioFlaw[] {
    const heroes = this.cast.filter(({ entry }) => entry.side === "hero");
    const foes = this.cast.filter(({ entry }) => entry.side !== "hero");
    return heroes.flatMap((hero) =>
      hero.strikers().flatMap((armed) => tooFeeble(armed, hero.entry, foes)),
    );
  }
}

function unarmed({ fighter: { name, weapon }, path }: CastEntry, found: number): ScenarioFlaw[] {
  if (found === 1 || (found > 1 && weapon === undefined)) return [];
  const entries = found === 0 ? "no entry" : `${found} entries`;
  const cause = weapon === undefined ? "no entry to draw" : `${entries} called "${weapon}"`;
  return [
    { path: [...path, "weapon"], message: `${name} has no damage, and the armory has ${cause}` },
  ];
}

function invulnerable(
  { fighter: { name, health }, side, path }: CastEntry,
  target: Combatant,
): ScenarioFlaw[] {
  const rule = side === "hero" ? "enemyCap" : "heroCap";
  const cause = `rules.${rule} of ${health} health rounds down to 0`;
  const message = `no blow could wound ${name}: ${cause}. Raise the health or the cap`;
  return flawIf(target.capped(health) === 0, [...path, "health"], message);
}

function tooFeeble(striker: Striker, hero: CastEntry, foes: readonly Opponent[]): ScenarioFlaw[] {
  const turns = foes.map(({ entry, target }) => entry.count * turnsToKill(striker, target));
  if (total(turns, Number) <= MOST_BLOWS) return [];
  const immune = foes[turns.indexOf(Infinity)]?.entry.fighter;
  const cause = immune
    ? `cannot wound ${immune.name}, so the game could never end`
    : `would need over ${grouped(MOST_BLOWS)} blows to kill everyone, which is the limit for a game`;
  return [{ path: [...hero.path, "damage"], message: `${holding(hero, striker.actor)} ${cause}` }];
}

function turnsToKill(striker: Striker, target: Combatant): number {
  return target.fullHealth / leastMeanTurn(striker, target);
}

function holding({ fighter }: CastEntry, hero: Combatant): string {
  const source = fighter.damage === undefined ? " from the armory" : "";
  return `${fighter.name}'s ${hero.introduce().weapon ?? "weapon"}${source}`;
}
