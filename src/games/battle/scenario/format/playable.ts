import { total } from "../../../../engine/total.js";
import { grouped } from "../../../../text/words.js";
import type { Blueprint } from "../../melee/creature.js";
import { SolverFighter } from "../../odds/solver-fighter.js";
import { leastMeanTurn } from "../../odds/mean-turn.js";
import { Compiler } from "../../setup/compiler.js";
import type { BattleParts } from "../../setup/parts.js";
import { type CastEntry, presentIn } from "../cast.js";
import { MOST_BLOWS } from "../limits.js";
import type { Scenario } from "../scenario.js";
import { flawIf, type Flaw } from "./flaw.js";
import type { DamageCap } from "../../domain/damage-cap.js";
import type { Weapon } from "../../domain/weapon.js";

type Foes = readonly SolverFighter[];

/** Whether a scenario's fighters can start their fights, and can finish them. */
export class Playability {
  private readonly cast: readonly SolverFighter[];
  private readonly guests: readonly SolverFighter[];

  constructor(scenario: Scenario, parts: BattleParts) {
    const compiler = new Compiler(scenario, parts);
    this.cast = presentIn(scenario).map((entry) => new SolverFighter(entry, compiler));
    this.guests = guestsOf(scenario).map((entry) => new SolverFighter(entry, compiler));
  }

  whyNotStart(): Flaw[] {
    return [...this.cast, ...this.guests].flatMap(({ entry, blueprints }) => [
      ...unarmed(entry, blueprints.length),
      ...blueprints.slice(0, 1).flatMap(({ cap }) => invulnerable(entry, cap)),
    ]);
  }

  /** The answer is reliable only if no ability can stall a fight. */
  whyNotEnd(): Flaw[] {
    const heroes = this.cast.filter(({ entry }) => entry.side === "hero");
    const foes = this.cast.filter(({ entry }) => entry.side !== "hero");
    return heroes.flatMap((hero) =>
      hero.blueprints.flatMap((armed) => tooFeeble(armed, hero.entry, foes)),
    );
  }
}

function guestsOf({ summons = [] }: Scenario): CastEntry[] {
  const one = { side: "enemy", count: 1, firstId: 0 } as const;
  return summons.map((fighter, at) => ({ ...one, fighter, path: ["summons", at] }));
}

function unarmed({ fighter: { name, weapon }, path }: CastEntry, found: number): Flaw[] {
  if (found === 1 || (found > 1 && weapon === undefined)) return [];
  const entries = found === 0 ? "no entry" : `${found} entries`;
  const cause = weapon === undefined ? "no entry to draw" : `${entries} called "${weapon}"`;
  return [
    { path: [...path, "weapon"], message: `${name} has no damage, and the armory has ${cause}` },
  ];
}

function invulnerable(
  { fighter: { name, health }, side, path }: CastEntry,
  cap: DamageCap,
): Flaw[] {
  const rule = side === "hero" ? "enemyCap" : "heroCap";
  const cause = `rules.${rule} of ${health} health rounds down to 0`;
  const message = `no blow could wound ${name}: ${cause}. Raise the health or the cap`;
  return flawIf(cap.limit(health, health) === 0, [...path, "health"], message);
}

function tooFeeble(armed: Blueprint, hero: CastEntry, foes: Foes): Flaw[] {
  const turns = foes.map((foe) => turnsToKill(foe, armed));
  if (total(turns, Number) <= MOST_BLOWS) return [];
  const immune = foes[turns.indexOf(Infinity)]?.entry.fighter;
  const cause = immune
    ? `cannot wound ${immune.name}, so the game could never end`
    : `would need over ${grouped(MOST_BLOWS)} blows to kill everyone, which is the limit for a game`;
  return [{ path: [...hero.path, "damage"], message: `${holding(hero, armed.weapon)} ${cause}` }];
}

function turnsToKill(foe: SolverFighter, armed: Blueprint): number {
  return (foe.entry.count * foe.entry.fighter.health) / leastMeanTurn(foe.struckBy(armed));
}

function holding({ fighter }: CastEntry, weapon: Weapon): string {
  const source = fighter.damage === undefined ? " from the armory" : "";
  return `${fighter.name}'s ${weapon.name ?? "weapon"}${source}`;
}
