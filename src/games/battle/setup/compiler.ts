import type { Dice } from "../../../engine/dice/dice.js";
import type { Weapon } from "../domain/weapon.js";
import { usedBy } from "../language/ability.js";
import { StepCompiler } from "../language/compile-step.js";
import { traitOf } from "../language/compile-trait.js";
import { both, Definitions } from "../language/definitions.js";
import type { Language, Site } from "../language/effects/effect.js";
import { testOf } from "../language/formula.js";
import type { StepSpec, TraitSpec } from "../language/specs.js";
import type { Faction } from "../domain/events.js";
import type { Blueprint, Creature, Trait } from "../melee/creature.js";
import { Sequence } from "../melee/sequence.js";
import { type Routine, Step } from "../melee/step.js";
import { castOf } from "../scenario/cast.js";
import type { FighterSpec, Rules, Scenario } from "../scenario/scenario.js";
import { blueprintOf } from "./blueprint.js";
import { Outfitter } from "./outfitter.js";
import type { BattleParts } from "./parts.js";

/** Turns a scenario's data into the objects that its creatures are made of, once for all games. */
export class Compiler implements Language {
  readonly rules: Rules;
  readonly definitions: Definitions;
  private readonly outfitter: Outfitter;
  private readonly guests = new Map<string, Blueprint>();

  constructor(
    scenario: Scenario,
    private readonly parts: BattleParts,
  ) {
    this.rules = scenario.rules;
    this.definitions = new Definitions(
      scenario,
      castOf(scenario).map(({ fighter }) => fighter),
    );
    this.outfitter = new Outfitter(scenario, parts);
  }

  /** One for each weapon that the fighter may draw. */
  blueprints(fighter: FighterSpec, side: Faction): Blueprint[] {
    const outfits = this.outfitter.outfitsOf(fighter, side);
    return outfits.map((outfit) => blueprintOf(outfit, this, this.parts.abilities ?? []));
  }

  readonly weapon = (dice: Dice): Weapon => this.parts.weapon(null, dice, dice);

  routine(spec: StepSpec, site: Site): Routine {
    const specs = spec.steps?.map((step) => ({ ...step, when: both(spec.when, step.when) })) ?? [
      spec,
    ];
    const entries = specs.map((step) => ({ step: this.step(step, site), when: testOf(step.when) }));
    const { use, when, only, once } = specs[0] ?? {};
    const isGate = specs.length > 1 && (use ?? when ?? only ?? once) === undefined;
    return new Sequence(entries, isGate ? entries[0]?.step : undefined);
  }

  lentTrait(parts: readonly TraitSpec[]): Trait {
    return traitOf(parts, this, { hasSlots: true, prefix: "lent " });
  }

  summoned(name: string, { side }: Creature): Blueprint {
    const [key, fighter] = [`${side} ${name}`, this.definitions.creature(name)];
    const blueprint = this.guests.get(key) ?? (fighter && this.blueprints(fighter, side)[0]);
    if (!blueprint) throw new RangeError(`There is no ${name} to summon.`);
    this.guests.set(key, { ...blueprint, canRise: blueprint.canRise && side !== "hero" });
    return this.guests.get(key) ?? blueprint;
  }

  private step(spec: StepSpec, site: Site): Step {
    const further = (step: StepSpec): Routine => this.routine(step, { ...site, aims: true });
    const plan = usedBy(this.parts.abilities ?? [], "step", spec).reduce(
      (inner, ability) => ability.step?.(inner, spec, further) ?? inner,
      new StepCompiler(spec, site).plan(),
    );
    return new Step(plan);
  }
}
