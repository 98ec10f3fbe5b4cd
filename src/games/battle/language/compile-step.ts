import { Percentage } from "../../../engine/percentage.js";
import { rollAttack } from "../melee/attack-roll.js";
import type { Damage } from "../melee/blow.js";
import { type Formula, Landing, type Scene } from "../melee/creature.js";
import { WHOLLY_MAGICAL } from "../melee/defences.js";
import { LONG_RESTS } from "../melee/rest.js";
import { SavingThrow } from "../melee/saving-throw.js";
import type { Check, StepEffect, StepPlan } from "../melee/step.js";
import { NEEDIEST, TARGETING } from "../melee/targeting.js";
import { placeAfter, recipientsOf, rollsAttack, strikesBack } from "./aim.js";
import { damageOf } from "./compile-damage.js";
import { partsIn } from "./damage-text.js";
import { EFFECTS } from "./effects.js";
import type { Effect, Site } from "./effects/effect.js";
import { ALWAYS, amountOf, testOf } from "./formula.js";
import type { StepSpec } from "./specs.js";
import { usedIn } from "./table.js";
import { normalizeWord } from "./words.js";

/** Turns the keys of one step into its plan. */
export class StepCompiler {
  private readonly isAttack: boolean;
  private readonly save?: SavingThrow;
  private readonly damage?: Damage;
  private readonly effects: readonly Effect[];
  private readonly sequels: readonly Effect[];

  constructor(
    private readonly spec: StepSpec,
    private readonly site: Site,
  ) {
    this.isAttack = spec.hit !== undefined || rollsAttack(spec, site);
    this.save = spec.save && new SavingThrow(spec.save);
    this.damage = damageOf(spec, this.isAttack, site);
    this.effects = usedIn(spec, EFFECTS).map((kind) => kind.compile(spec, site));
    this.sequels = [...this.sequel("then"), ...this.sequel("else"), ...once(spec)];
  }

  plan(): StepPlan {
    const { damage } = this;
    const { action, spell = 0, isTriggered } = this.site;
    const trial = new Landing(new Set(this.tags()), action, spell);
    const effects = [...this.effects, ...this.sequels].map(ifLanded);
    const tests = { accepts: this.acceptance(), matters: this.worth() };
    return { isTriggered, trial, land: this.lander(), damage, effects, ...this.aim(), ...tests };
  }

  private aim(): Pick<StepPlan, "to" | "times" | "targets" | "priority" | "isDiscerning"> {
    const { times = 1, targets = 1, target, heal, damage } = this.spec;
    const priority = target ? TARGETING[target] : heal === undefined ? undefined : NEEDIEST;
    const counts = {
      times: amountOf(times),
      targets: amountOf(targets === "all" ? Infinity : targets),
    };
    const isDiscerning = damage === undefined || this.site.language.rules.system === "srd";
    return { to: recipientsOf(this.spec, this.site), ...counts, priority, isDiscerning };
  }

  private tags(): string[] {
    const { spec, site, effects } = this;
    const written = [...site.tags, ...(spec.tags ?? []).map(normalizeWord)];
    const whole = written.includes("magical") ? [WHOLLY_MAGICAL] : [];
    const given = effects.flatMap(({ tags = [] }) => tags);
    return [...written, ...whole, ...given, ...this.damageTags(), ...this.landingTags()];
  }

  private damageTags(): string[] {
    const { damage, then } = this.spec;
    if (damage === undefined) return [];
    const words = partsIn(damage).flatMap(({ type, qualities }) => [type ?? [], qualities].flat());
    const isMere = this.effects.length === 0 && !then;
    return isMere ? [...words, "mere damage"] : words;
  }

  private landingTags(): readonly string[] {
    if (!this.isAttack) return this.save?.tags ?? [];
    const weapon = this.site.spell === undefined ? ["weapon"] : [];
    return ["attack", this.spec.ranged ? "ranged" : "melee", ...weapon];
  }

  private lander(): StepEffect | undefined {
    const { spec, save } = this;
    if (save) return (scene) => save.decide(scene);
    if (spec.hit !== undefined) return byChance(Percentage.parse(spec.hit));
    const bonus: Formula =
      spec.attack === undefined ? ({ actor }) => actor.attack : amountOf(spec.attack);
    return this.isAttack ? (scene) => rollAttack(bonus, scene) : undefined;
  }

  private acceptance(): Check {
    const own = [...this.effects, ...this.sequels].flatMap(({ accepts }) => accepts ?? []);
    const test = testOf(this.spec.only);
    const only: Check[] = test === ALWAYS ? [] : [(scene) => test(scene) !== 0];
    const checks = [reachable(this.spec, this.site), ...own, ...only];
    return checks.reduce((first, second) => (scene) => first(scene) && second(scene));
  }

  /** What follows counts only for a step that has damage, or nothing else. */
  private worth(): Check {
    const { damage, effects } = this;
    const counted = damage || effects.length === 0 ? [...effects, ...this.sequels] : effects;
    if (!damage && counted.length === 0) return () => true;
    return (scene) =>
      damage?.canHarm(scene) === true || counted.some(({ matters }) => matters?.(scene) ?? true);
  }

  private sequel(key: "then" | "else"): Effect[] {
    const { spec, site } = this;
    if (!spec[key]) return [];
    const routine = site.language.routine(spec[key], placeAfter(spec, key, site));
    const perform: StepEffect = (scene) => routine.perform(scene);
    const ways = key === "then" ? { apply: perform } : { apply: () => undefined, miss: perform };
    return [{ ...ways, matters: (scene) => routine.couldMatter(scene) }];
  }
}

function ifLanded({ apply, miss }: Effect): StepEffect {
  return (scene) => (scene.landing.hit ? apply(scene) : miss?.(scene));
}

/** There is no d20, so the blow is never critical by one. */
function byChance(chance: Percentage): StepEffect {
  return ({ landing, fight }) => {
    landing.hit = chance.happens(fight.random);
  };
}

/** Blows and statuses are for those who stand. The rest may also go to the fallen. */
function reachable(step: StepSpec, site: Site): Check {
  const { damage, status, temporary, use, heal, slay } = step;
  const needsStanding =
    (heal ?? slay) === undefined && (damage ?? status ?? temporary ?? use) !== undefined;
  const sparesSelf = site.isTriggered && strikesBack(step, site);
  return ({ actor, target }) => {
    if (actor === target) return !sparesSelf && (damage === undefined || !target.isDead);
    return needsStanding ? target.isFighting() : target.isDead === Boolean(step.raise);
  };
}

/** Each fighter tries it on each target once a day. */
function once(spec: StepSpec): Effect[] {
  if (!spec.once) return [];
  const keyOf = keysFor(JSON.stringify(spec));
  const today = ({ actor }: Scene): number => 1 + actor.recall(LONG_RESTS);
  const note: StepEffect = (scene) => scene.target.remember(keyOf(scene), today(scene));
  const accepts: Check = (scene) => scene.target.recall(keyOf(scene)) !== today(scene);
  return [{ apply: note, miss: note, accepts, matters: () => false }];
}

/** One text for each actor, which is made once. */
function keysFor(step: string): (scene: Scene) => string {
  const keys: string[] = [];
  return ({ actor: { id } }) => (keys[id] ??= `${id} ${step}`);
}
