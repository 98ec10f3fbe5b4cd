import type { Formula, Kind, Scene, Status, StatusKind } from "../melee/creature.js";
import type { Obstacle } from "../melee/events.js";
import { has } from "../melee/modified.js";
import { SavingThrow } from "../melee/saving-throw.js";
import { authorOf, facing } from "../melee/scene.js";
import { give, sceneOf } from "../melee/statuses.js";
import { nameOf } from "./definitions.js";
import type { Site } from "./effects/effect.js";
import { ENDINGS } from "./endings.js";
import { amountOf, testOf } from "./formula.js";
import { MODIFIERS } from "./modifiers.js";
import type { SaveSpec, StatusSpec } from "./specs.js";
import { normalizeWord } from "./words.js";

/** A status as one step gives it. */
export class Affliction {
  /** Its name, and those of the traits that it lists. */
  readonly tags: readonly string[];
  private readonly spec: StatusSpec;
  private readonly aspects: readonly Kind[];
  private readonly turns: Formula;
  private readonly avoiding?: SavingThrow;
  /** Compiled when first needed, because a status may give itself. */
  private compiled?: StatusKind;

  constructor(
    private readonly written: StatusSpec,
    private readonly site: Site,
  ) {
    this.spec = site.language.statusSpec(written);
    this.tags = [written, ...(written.traits ?? [])].map((trait) => normalizeWord(nameOf(trait)));
    this.aspects = this.tags.map((type) => ({ type, qualities: [], isStatus: true }));
    this.turns = amountOf(this.spec.turns ?? 0);
    this.avoiding = this.spec.avoid && this.saveAgainst(this.spec.avoid);
  }

  isLacking({ target }: Scene): boolean {
    const [key] = this.tags;
    return this.spec.stacks === true || !target.statuses.some(({ kind }) => kind.key === key);
  }

  /** To its name, or to all of the traits that it lists. */
  isImmune(scene: Scene): boolean {
    const [own, ...listed] = this.aspects.map((kind) =>
      has(MODIFIERS.immune, scene.target, scene, kind),
    );
    return own === true || (listed.length > 0 && listed.every(Boolean));
  }

  /** The dead gain no status. A fighter who is only down does, because they may be healed. */
  give(scene: Scene): void {
    const { target, fight } = scene;
    if (target.isDead) return;
    if (this.isImmune(scene)) this.tell("immune", scene);
    else if (this.avoiding?.isFailedBy(target, scene) === false) this.tell("saved", scene);
    else give(this.statusIn(scene), fight);
  }

  miss(scene: Scene): void {
    this.tell(scene.landing.save ? "saved" : "missed", scene);
  }

  private tell(cause: Obstacle, { actor, target, fight }: Scene): void {
    const status = this.spec.name;
    fight.report?.({ type: "status-avoided", actor: actor.id, target: target.id, status, cause });
  }

  private statusIn(scene: Scene): Status {
    const kind = (this.compiled ??= this.compile());
    const { target: bearer, origin } = scene;
    const giver = authorOf(scene);
    const { slot, upcast } = origin;
    const turnsLeft = this.spec.turns === undefined ? Infinity : Math.max(1, this.turns(scene));
    const since = { bearer: bearer.turns, giver: giver.turns };
    return { kind, bearer, giver, slot, upcast, turnsLeft, since };
  }

  private compile(): StatusKind {
    const { name, stacks = false, shake, escape } = this.spec;
    const { language, spell, needsConcentration } = this.site;
    const key = normalizeWord(name);
    const source = { isSpell: spell !== undefined, needsConcentration };
    const saves = { shake: this.attempt(shake), escape: this.attempt(escape) };
    const trait = language.lentTrait(this.written);
    return { key, name, stacks, ...trait, ...source, ...saves, ...endingOf(this.spec) };
  }

  private attempt(spec?: SaveSpec): StatusKind["shake"] {
    const save = spec && this.saveAgainst(spec);
    return save && ((scene) => !save.isFailedBy(scene.actor, facing(scene, scene.actor)));
  }

  private saveAgainst(spec: SaveSpec): SavingThrow {
    return new SavingThrow(spec, [...this.site.tags, ...this.tags]);
  }
}

function endingOf({ until = "", while: test }: StatusSpec): Pick<StatusKind, "lasts" | "lapses"> {
  const { lasts = "fight", lapses } = ENDINGS[until] ?? {};
  if (test === undefined) return { lasts, lapses };
  const holds = testOf(test);
  const either: StatusKind["lapses"] = (status, edge, whose, fight) =>
    lapses?.(status, edge, whose, fight) === true || holds(sceneOf(status, fight)) === 0;
  return { lasts, lapses: either };
}
