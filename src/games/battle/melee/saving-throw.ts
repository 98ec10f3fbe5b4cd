import { amountOf } from "../language/formula.js";
import { aspect, MODIFIERS } from "../language/modifiers.js";
import { MOMENTS } from "../language/moments.js";
import type { SaveSpec } from "../language/specs.js";
import { normalizeWord } from "../language/words.js";
import { type Creature, type Formula, type Kind, Landing, type Scene } from "./creature.js";
import { rollWith, showRoll } from "./d20.js";
import { has, modified } from "./modified.js";
import { facing, landingOf } from "./scene.js";
import { fire } from "./triggers.js";

/** A d20 and a bonus against a number. Unlike in an attack, 1 and 20 are not special. */
export class SavingThrow {
  /** What a test may ask of it, as in `blow is dex`. */
  readonly tags: readonly string[];
  private readonly dc: Formula;
  private readonly ability: Kind;
  private readonly purpose: string;
  private readonly trial: Landing;

  /** `against` are the tags of what it is made against. `purpose` is told in place of the ability. */
  constructor({ dc, ability }: SaveSpec, against: readonly string[] = [], purpose?: string) {
    this.dc = amountOf(dc);
    this.ability = aspect(ability === undefined ? null : normalizeWord(ability));
    this.tags = ["save", ...against, ...(this.ability.type === null ? [] : [this.ability.type])];
    this.purpose = `${purpose ?? this.ability.type ?? ""} save`.trim();
    this.trial = new Landing(new Set(this.tags), null, 0);
  }

  /** The scene's target rolls, and its landing is a hit if they fail. */
  decide(scene: Scene): void {
    const { target, landing } = scene;
    landing.against = this.dc(scene);
    if (has(MODIFIERS.failsSaves, target, scene)) landing.verdict = false;
    else this.roll(scene);
    if (!isPassed(landing)) fire(MOMENTS.aboutToFailSave, target, scene);
    this.settle(scene);
  }

  /** For a save that is no step's own. */
  rollFor(saver: Creature, scene: Scene): Landing {
    const landing = landingOf(this.trial, scene, saver);
    this.decide(facing(scene, saver, landing));
    return landing;
  }

  isFailedBy(saver: Creature, scene: Scene): boolean {
    return this.rollFor(saver, scene).hit;
  }

  /** For the exact solver: by how much the d20 is helped, against the DC. */
  lead(scene: Scene): number {
    return modified(MODIFIERS.saves, scene.target, scene, this.ability) - this.dc(scene);
  }

  private roll(scene: Scene): void {
    const { target, landing, fight } = scene;
    const isBetter = has(MODIFIERS.saveAdvantage, target, scene);
    landing.edge = Number(isBetter) - Number(has(MODIFIERS.saveDisadvantage, target, scene));
    landing.roll = rollWith(landing.edge, fight.random);
    landing.bonus = modified(MODIFIERS.saves, target, scene, this.ability);
  }

  private settle(scene: Scene): void {
    const { target, landing } = scene;
    const ability = this.ability.type;
    const passed = isPassed(landing);
    const { against: dc, roll, bonus } = landing;
    landing.save = { ability, dc, roll: roll ?? 0, bonus, passed };
    landing.hit = !passed;
    showRoll(target, this.purpose, passed, scene);
  }
}

function isPassed({ verdict, roll, bonus, against }: Landing): boolean {
  return verdict ?? (roll ?? 0) + bonus >= against;
}
