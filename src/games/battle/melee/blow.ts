import { MILLION, Percentage } from "../../../engine/percentage.js";
import { blowOf } from "../domain/attack.js";
import { ASPECTS, MODIFIERS, type Stat } from "../language/modifiers.js";
import { MOMENTS } from "../language/moments.js";
import type { Harm, Kind, Scene } from "./creature.js";
import { isHarmless, pastDefences, sumOf } from "./defences.js";
import type { DetailedBlow } from "./events.js";
import { hurt, restore } from "./hurt.js";
import { has, highest, measure, modified } from "./modified.js";
import { authorOf, seenBy, untold } from "./scene.js";
import { fire } from "./triggers.js";

export interface DamagePart {
  readonly kind: Kind;
  /** `bonus` is added before a roll under 0 is raised to 0. */
  readonly roll: (scene: Scene, bonus: number) => number;
}

export interface BlowPlan {
  readonly parts: readonly DamagePart[];
  /** The actor's modifiers that join it. */
  readonly bonuses: readonly Stat[];
  /** One who saves takes half. */
  readonly isHalvable: boolean;
}

const NOTHING: readonly Harm[] = [];

/** The damage of one step. */
export class Damage {
  constructor(private readonly plan: BlowPlan) {}

  /** Whether any of it could pass the target's defences. */
  canHarm(scene: Scene): boolean {
    return this.plan.parts.some(({ kind }) => !isHarmless(kind, scene));
  }

  roll(scene: Scene): readonly Harm[] {
    const added = this.bonusesIn(scene);
    const joined = added === NOTHING ? 0 : sumOf(added.filter(({ kind }) => kind.type === null));
    const harms: Harm[] = [];
    for (const { kind, roll } of this.plan.parts)
      harms.push({ kind, amount: roll(scene, harms.length === 0 ? joined : 0) });
    for (const harm of added) if (harm.kind.type !== null && harm.amount > 0) harms.push(harm);
    return harms;
  }

  /** `shared` is the one roll of a step that calls for a save. */
  deal(scene: Scene, shared?: readonly Harm[]): void {
    const { actor, target, landing } = scene;
    const share = this.shareOf(scene);
    const parts = (landing.parts = share === 0 ? NOTHING : this.strike(scene, shared));
    const uncapped = pastDefences(parts, share, scene);
    landing.damage = target.felt(uncapped, isFromFoe(scene));
    hurt(scene, (lost, absorbed) => tell(scene, { parts, uncapped, lost, absorbed }));
    if (target.modifiersOf(MODIFIERS.absorb.at) && actor !== target) feed(parts, scene);
  }

  /** All of it, half or none. */
  private shareOf(scene: Scene): number {
    const { actor, target, landing } = scene;
    const { isHalvable } = this.plan;
    const evaded = isHalvable && has(MODIFIERS.evasion, target, scene) ? 0.5 : 0;
    const share = (landing.hit ? 1 : isHalvable ? 0.5 : 0) - evaded;
    return share > 0 && has(MODIFIERS.weakened, actor, scene) ? share / 2 : share;
  }

  private strike(scene: Scene, shared?: readonly Harm[]): readonly Harm[] {
    const { actor, target, landing } = scene;
    const isBlow = landing.hit && actor !== target;
    const times = isBlow ? settleCritical(scene, shared === undefined) : 1;
    if (isBlow) fire(MOMENTS.aboutToHit, actor, scene);
    const own = shared ?? this.roll(scene);
    const parts = landing.extras.length > 0 ? withExtras(own, landing.extras) : own;
    return times === 1 ? parts : multiplied(parts, times);
  }

  private bonusesIn(scene: Scene): readonly Harm[] {
    let added = NOTHING;
    for (const stat of this.plan.bonuses)
      for (const held of scene.actor.modifiersOf(stat.at) ?? []) {
        const amount = measure(held, stat, seenBy(scene.actor, scene, held.source));
        if (amount !== 0) added = [...added, { kind: held.rule.kind ?? UNTYPED, amount }];
      }
    return added;
  }
}

const UNTYPED: Kind = { type: null, qualities: [] };

function isFromFoe(scene: Scene): boolean {
  return authorOf(scene).isHero() !== scene.target.isHero();
}

/** Decides whether the blow is critical, and gives what its damage is multiplied by. */
function settleCritical(scene: Scene, canRollTwice: boolean): number {
  const { actor, target, landing, fight } = scene;
  const chance = Math.min(MILLION, modified(MODIFIERS.crit, actor, scene, ASPECTS.chance));
  landing.isCritical ||= landing.tags.has("attack") && has(MODIFIERS.helpless, target, scene);
  landing.isCritical ||= chance > 0 && Percentage.ofMillionths(chance).happens(fight.random);
  const times = landing.isCritical ? criticalTimes(chance > 0, scene) : 1;
  landing.isDoubled = times === undefined && canRollTwice;
  return times ?? 1;
}

/** With no `times`, one who has a `chance` does double, and others roll their dice twice. */
function criticalTimes(hasChance: boolean, scene: Scene): number | undefined {
  const millionths = highest(MODIFIERS.crit, scene.actor, scene, ASPECTS.times);
  if (millionths > 0) return millionths / MILLION;
  return hasChance ? 2 : undefined;
}

/** Extra damage with no type is of the blow's first. */
function withExtras(own: readonly Harm[], extras: readonly Harm[]): Harm[] {
  const first = own[0]?.kind ?? UNTYPED;
  return [
    ...own,
    ...extras.map(({ kind, amount }) => ({ kind: kind.type ? kind : first, amount })),
  ];
}

/** The whole is rounded down once, so the first part takes what the others' rounding leaves. */
function multiplied(parts: readonly Harm[], times: number): Harm[] {
  const scaled = (amount: number): number => Math.floor(amount * times + 1e-9);
  const each = parts.map(({ kind, amount }) => ({ kind, amount: scaled(amount) }));
  if (each[0]) each[0].amount += scaled(sumOf(parts)) - sumOf(each);
  return each;
}

function feed(parts: readonly Harm[], scene: Scene): void {
  const { target, fight } = scene;
  const food = parts.filter(({ kind }) => has(MODIFIERS.absorb, target, untold(scene), kind));
  const amount = target.isAlive() ? restore(target, sumOf(food), scene) : 0;
  if (amount > 0)
    fight.report?.({ type: "regenerated", target: target.id, amount, health: target.health });
}

interface Wound {
  readonly parts: readonly Harm[];
  readonly uncapped: number;
  readonly lost: number;
  readonly absorbed: number;
}

function tell(scene: Scene, wound: Wound): void {
  const { actor, target, landing, fight } = scene;
  if (!fight.report && !actor.hasFeatures() && !target.hasFeatures()) return;
  const blow = (landing.blow = detailedBlow(scene, wound));
  if (landing.save) blow.save = landing.save;
  if (landing.action !== null) blow.action = landing.action;
  if (landing.isCritical && landing.hit) blow.critical = true;
  if (wound.absorbed > 0) blow.absorbed = wound.absorbed;
  fight.report?.(blow);
}

/** Its damage is no more than the target could ever lose. */
function detailedBlow(scene: Scene, { parts, uncapped, lost, absorbed }: Wound): DetailedBlow {
  const { target, landing } = scene;
  const damage = Math.min(landing.damage, target.fullHealth + absorbed);
  const figures = { hit: landing.hit, roll: landing.save ? null : landing.roll, uncapped, damage };
  const blow = blowOf(authorOf(scene), target, figures) as DetailedBlow;
  blow.rolled = sumOf(parts);
  blow.lost = lost;
  return blow;
}
