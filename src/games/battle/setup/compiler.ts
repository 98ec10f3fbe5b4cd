import { cached } from "../../../engine/cached.js";
import type { Dice } from "../../../engine/dice/dice.js";
import type { Weapon } from "../domain/weapon.js";
import { featuresOf, usedBy } from "../language/ability.js";
import { StepCompiler } from "../language/compile-step.js";
import { traitOf } from "../language/compile-trait.js";
import { both, Definitions } from "../language/definitions.js";
import type { Language, Site } from "../language/effects/effect.js";
import { testOf } from "../language/formula.js";
import type { StatusSpec, StepSpec } from "../language/specs.js";
import type { Faction } from "../domain/events.js";
import type { Blueprint, Creature, Trait } from "../melee/creature.js";
import { Sequence } from "../melee/sequence.js";
import { type Routine, Step } from "../melee/step.js";
import type { FighterSpec, Rules, Scenario } from "../scenario/scenario.js";
import { blueprintOf } from "./blueprint.js";
import { Outfitter } from "./outfitter.js";
import type { BattleParts } from "./parts.js";
import { partsOfFighter } from "../language/fighter.js";

/** Turns a scenario's data into the objects that its creatures are made of, once for all games. */
export class Compiler implements Language {
  readonly rules: Rules;
  private readonly definitions: Definitions;
  private readonly outfitter: Outfitter;
  private readonly guests = new Map<string, Blueprint>();

  constructor(
    scenario: Scenario,
    private readonly parts: BattleParts,
  ) {
    this.rules = scenario.rules;
    this.definitions = new Definitions(scenario);
    this.outfitter = new Outfitter(scenario, parts);
  }

  /** One for each weapon that the fighter may draw. */
  blueprints(fighter: FighterSpec, side: Faction): Blueprint[] {
    const outfits = this.outfitter.outfitsOf(fighter, side);
    const traits = partsOfFighter(fighter, this.definitions);
    // V8 gives an object that starts with a spread a shape of its own, which slows every reader.
    const features = featuresOf(fighter, this.parts.abilities ?? []);
    return outfits.map((outfit) => ({ features, ...blueprintOf(outfit, traits, this) }));
  }

  readonly weapon = (dice: Dice): Weapon => this.parts.weapon(null, dice, dice);

  routine(spec: StepSpec, site: Site): Routine {
    const listed = spec.steps?.map((step) => ({ ...step, when: both(spec.when, step.when) }));
    const steps = (listed ?? [spec]).map((step) => this.step(step, site));
    const { use, when, only, once } = listed?.[0] ?? {};
    const isGate = steps.length > 1 && (use ?? when ?? only ?? once) === undefined;
    return new Sequence(steps, isGate ? steps[0] : undefined);
  }

  statusSpec(written: StatusSpec): StatusSpec {
    return this.definitions.withEnding(written);
  }

  lentTrait(written: StatusSpec): Trait & { readonly isOut: boolean } {
    const parts = this.definitions.partsOfStatus(written);
    const trait = traitOf(parts, this, { hasSlots: true, prefix: "lent " });
    return { ...trait, isOut: parts.some(({ out }) => out) };
  }

  summoned(name: string, { side }: Creature): Blueprint {
    return cached(this.guests, `${side} ${name}`, () => this.guest(name, side));
  }

  /** Unlike a hero, the party's guest dies at 0. */
  private guest(name: string, side: Faction): Blueprint {
    const fighter = this.definitions.creature(name);
    const [blueprint] = fighter ? this.blueprints(fighter, side) : [];
    if (!blueprint) throw new RangeError(`There is no ${name} to summon.`);
    return Object.assign(blueprint, { canRise: blueprint.lingers });
  }

  private step(spec: StepSpec, site: Site): Step {
    const further = (step: StepSpec): Routine => this.routine(step, { ...site, aims: true });
    const plan = usedBy(this.parts.abilities ?? [], "step", spec).reduce(
      (inner, ability) => ability.step?.(inner, spec, further) ?? inner,
      new StepCompiler(spec, site).plan(),
    );
    return new Step(plan, testOf(spec.when));
  }
}
