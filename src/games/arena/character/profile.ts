import { total } from "../../../engine/total.js";
import { type Kit, NO_KIT } from "../gear/kit.js";
import { type AbilityId, modifierOf, type SaveKind, SAVES } from "../stats/abilities.js";
import { EffectSum } from "../stats/effect-sum.js";
import type { Form, Stat, StatEffect } from "../stats/effects.js";
import { Hook } from "../stats/hook.js";
import { type Skill, SKILLS } from "../stats/skills.js";
import { baseAttackOf, baseSaveOf, type CharacterSheet, ranksIn } from "./character.js";
import { RACES } from "./races.js";

/** Past this many effects the combinations are too many to be worth remembering. */
const MOST_REMEMBERED = 3;

export interface SaveQuery {
  readonly profile: ArenaProfile;
  readonly kind: SaveKind;
  readonly against: readonly Stat[];
}

export const SAVE_BONUS = new Hook<SaveQuery, number>();
export const BASE_ATTACK = new Hook<CharacterSheet, number>();

/** The parts of a profile that no passing effect changes. */
interface Groundwork {
  readonly character: CharacterSheet;
  readonly kit: Kit;
  readonly innate: readonly StatEffect[];
}

/** A character's figures under a set of passing effects. It never changes: `with` makes another. */
export class ArenaProfile extends EffectSum {
  readonly character: CharacterSheet;
  readonly kit: Kit;
  readonly form: Form | undefined;
  /** A WeakMap would do, but slows every duel. */
  private readonly workedOut: unknown[] = [];
  private knownHitPoints: number | undefined;
  private variants: WeakMap<StatEffect, ArenaProfile> | undefined;

  private constructor(
    private readonly ground: Groundwork,
    private readonly passing: readonly StatEffect[],
  ) {
    super(inForce(ground, passing));
    this.character = ground.character;
    this.form = formIn(passing);
    this.kit = this.form ? NO_KIT : ground.kit;
  }

  /** `innate` is what race, class and feats give. */
  static from(character: CharacterSheet, kit: Kit, innate: readonly StatEffect[]): ArenaProfile {
    return new ArenaProfile({ character, kit, innate }, []);
  }

  get innate(): readonly StatEffect[] {
    return this.ground.innate;
  }

  /** An effect takes the place of any other of its name: nothing stacks with itself. */
  with(effect: StatEffect): ArenaProfile {
    const remembered = this.variants?.get(effect);
    if (remembered) return remembered;
    const others = this.passing.filter(({ name }) => name !== effect.name);
    const variant = new ArenaProfile(this.ground, [...others, effect]);
    if (others.length < MOST_REMEMBERED) (this.variants ??= new WeakMap()).set(effect, variant);
    return variant;
  }

  /** The passing effect of the same name, if one is in force. */
  under({ name }: StatEffect): StatEffect | undefined {
    return this.passing.find((effect) => effect.name === name);
  }

  get level(): number {
    return this.character.level;
  }

  /** What size adds to attack and armour class. */
  get size(): number {
    return this.form?.size ?? (RACES[this.character.race].small ? 1 : 0);
  }

  get baseAttack(): number {
    return this.adjusted(BASE_ATTACK, this.character, baseAttackOf(this.character));
  }

  get hitPoints(): number {
    return (this.knownHitPoints ??= this.form
      ? this.inOwnShape().hitPoints
      : this.countHitPoints());
  }

  score(ability: AbilityId): number {
    if (ability === "dexterity" && this.has("helpless")) return 0;
    const own = this.form?.scores[ability] ?? this.character.scores[ability];
    return Math.max(1, own + this.bonus(ability));
  }

  modifier(ability: AbilityId): number {
    return modifierOf(this.score(ability));
  }

  /** For the features that use a bonus and ignore a penalty. */
  gift(ability: AbilityId): number {
    return Math.max(0, this.modifier(ability));
  }

  save(kind: SaveKind, against: readonly Stat[] = []): number {
    const base = baseSaveOf(this.character, kind) + this.modifier(SAVES[kind]);
    const usual = base + this.bonus("saves", kind, ...against);
    return this.adjusted(SAVE_BONUS, { profile: this, kind, against }, usual);
  }

  skill(skill: Skill): number {
    const trained = ranksIn(this.character, skill) + this.modifier(SKILLS[skill].ability);
    return trained + this.bonus("skills");
  }

  /** Works a figure out only once, and keeps it at its own `place`. */
  remembered<Value>(place: number, workOut: (profile: ArenaProfile) => Value): Value {
    return (this.workedOut[place] ??= workOut(this)) as Value;
  }

  private countHitPoints(): number {
    const { hitRolls } = this.character;
    const vigour = this.modifier("constitution");
    return total(hitRolls, (roll) => Math.max(1, roll + vigour)) + this.bonus("hit points");
  }

  private inOwnShape(): ArenaProfile {
    const unshaped = this.passing.filter((effect) => !effect.form);
    return new ArenaProfile(this.ground, unshaped);
  }
}

function formIn(effects: readonly StatEffect[]): Form | undefined {
  return effects.find((effect) => effect.form)?.form;
}

/** An animal has no use of its gear. */
function inForce({ innate, kit }: Groundwork, passing: readonly StatEffect[]): StatEffect[] {
  return innate.concat(formIn(passing) ? [] : kit.effects, passing);
}

let placesTaken = 0;

/** Remembers what is worked out from a profile, since a profile never changes. */
export function perProfile<KeyFigures>(
  workOut: (profile: ArenaProfile) => KeyFigures,
): (profile: ArenaProfile) => KeyFigures {
  const place = placesTaken++;
  return (profile) => profile.remembered(place, workOut);
}
