import { Random } from "../../../engine/dice/random.js";
import { momentOf, placeAfter, placeOf } from "../language/aim.js";
import type { Place } from "../language/effects/effect.js";
import { plainAttackOf } from "../language/fighter.js";
import { MOMENTS, type Moment } from "../language/moments.js";
import type { MoveSpec, StepSpec } from "../language/specs.js";
import { type Blueprint, Creature, type Scene } from "../melee/creature.js";
import { Melee } from "../melee/melee.js";
import { alone, facing } from "../melee/scene.js";
import { Team } from "../melee/team.js";
import type { CastEntry } from "../scenario/cast.js";
import { stepsOf } from "../scenario/holders.js";
import type { Rules } from "../scenario/scenario.js";
import type { Compiler } from "../setup/compiler.js";

/** A step, and those that follow where it lands. */
export interface StepChain {
  readonly spec: StepSpec;
  readonly place: Place;
  readonly then: readonly StepChain[];
}

/** A fighter with one of their weapons before one target, and what they do on every turn. */
export interface Striker {
  readonly scene: Scene;
  readonly routine: readonly StepChain[];
}

/** The solver asks the game's own rules, none of which rolls for the keys that it takes. */
const UNUSED = new Random(0, 0, 0, 0);

const TERMS = {
  firstStrike: "hero",
  isPlain: true,
  marksRounds: false,
  fightsLeft: [],
  lastId: 0,
} as const;

/** An entry of the cast as the solver sees it: a fighter whose every turn is the same. */
export class SolverFighter {
  /** One for each weapon that the fighter may draw. All are equally likely. */
  readonly blueprints: readonly Blueprint[];
  private readonly rules: Rules;

  constructor(
    readonly entry: CastEntry,
    compiler: Compiler,
  ) {
    this.blueprints = compiler.blueprints(entry.fighter, entry.side);
    this.rules = compiler.rules;
  }

  struckBy(blueprint: Blueprint): Striker {
    const actor = new Creature(blueprint, 0);
    const target = new Creature(this.blueprints[0] ?? blueprint, 0);
    const fight = actor.isHero() ? this.duel(actor, target) : this.duel(target, actor);
    const scene = alone(actor, fight);
    return { scene: facing(scene, target), routine: routineIn(scene) };
  }

  private duel(hero: Creature, foe: Creature): Melee {
    return new Melee(new Team([hero]), new Team([foe]), { ...TERMS, rules: this.rules }, UNUSED);
  }
}

/** Nothing of a solvable fighter's is limited, so the same actions are ready on every turn. */
function routineIn(scene: Scene): StepChain[] {
  const { spec, damage } = scene.actor.facts;
  const plain = damage === undefined ? [] : [plainAttackOf(spec, damage)];
  const moves = [...(spec.actions ?? []), ...plain];
  const taken = [MOMENTS.bonusAction, MOMENTS.action].flatMap((at) => firstReady(moves, at, scene));
  return taken.flatMap((move) => chainsOf(move, placeOf(move)));
}

function firstReady(moves: readonly MoveSpec[], moment: Moment, scene: Scene): MoveSpec[] {
  const at = scene.actor.movesAt(moment.at)?.findIndex(({ rule }) => rule.isReady(scene)) ?? -1;
  return at < 0 ? [] : moves.filter((move) => momentOf(move) === moment).slice(at, at + 1);
}

function chainsOf(steps: StepSpec, place: Place): StepChain[] {
  return stepsOf(steps).map((spec) => ({
    spec,
    place,
    then: spec.then ? chainsOf(spec.then, placeAfter(spec, "then", place)) : [],
  }));
}
