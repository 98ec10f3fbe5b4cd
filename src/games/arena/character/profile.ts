import { total } from "../../../engine/total.js";
import { Kit } from "../store/kit.js";
import { type Ability, modifierOf, type SaveKind, SAVES } from "./abilities.js";
import { baseAttackOf, baseSaveOf, type Character, ranksIn } from "./character.js";
import { classFeatures, grantedFeats } from "./class-features.js";
import type { Effect, Stat } from "./effects.js";
import { featNamed } from "./feats.js";
import type { Form } from "./forms.js";
import { RACES } from "./races.js";
import { type Skill, SKILLS } from "./skills.js";
import { Tally } from "./tally.js";

/** Past this many effects the combinations are too many to be worth remembering. */
const MOST_REMEMBERED = 3;

/** The parts of a profile that no passing effect changes. */
interface Groundwork {
  readonly character: Character;
  readonly kit: Kit;
  readonly innate: readonly Effect[];
}

/** A character's figures under a set of passing effects. It never changes: `with` makes another. */
export class Profile extends Tally {
  readonly character: Character;
  readonly kit: Kit;
  readonly form: Form | undefined;
  /** Kept for `perProfile`. A WeakMap would do, but slows every duel. */
  readonly workedOut: unknown[] = [];
  private knownHitPoints: number | undefined;
  private variants: WeakMap<Effect, Profile> | undefined;

  private constructor(
    private readonly ground: Groundwork,
    private readonly passing: readonly Effect[],
  ) {
    super(inForce(ground, passing));
    this.character = ground.character;
    this.form = formIn(passing);
    this.kit = this.form ? Kit.NONE : ground.kit;
  }

  static of(character: Character): Profile {
    const kit = new Kit(character.gear);
    const granted = grantedFeats(character, kit.isLight());
    const feats = [...character.feats.filter((feat) => !granted.includes(feat)), ...granted];
    const race = { name: character.race, bonuses: RACES[character.race].bonuses };
    const innate = [race, ...classFeatures(character, kit), ...feats.map(featNamed)];
    return new Profile({ character, kit, innate }, []);
  }

  /** An effect takes the place of any other of its name: nothing stacks with itself. */
  with(effect: Effect): Profile {
    const remembered = this.variants?.get(effect);
    if (remembered) return remembered;
    const others = this.passing.filter(({ name }) => name !== effect.name);
    const variant = new Profile(this.ground, [...others, effect]);
    if (others.length < MOST_REMEMBERED) (this.variants ??= new WeakMap()).set(effect, variant);
    return variant;
  }

  under(name: string): Effect | undefined {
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
    return this.has("full base attack") ? this.level : baseAttackOf(this.character);
  }

  get initiative(): number {
    return this.modifier("dexterity") + this.bonus("initiative");
  }

  get hitPoints(): number {
    return (this.knownHitPoints ??= this.form
      ? this.inOwnShape().hitPoints
      : this.countHitPoints());
  }

  score(ability: Ability): number {
    if (ability === "dexterity" && this.has("helpless")) return 0;
    const own = this.form?.scores[ability] ?? this.character.scores[ability];
    return Math.max(1, own + this.bonus(ability));
  }

  modifier(ability: Ability): number {
    return modifierOf(this.score(ability));
  }

  /** For the features that use a bonus and ignore a penalty. */
  gift(ability: Ability): number {
    return Math.max(0, this.modifier(ability));
  }

  save(kind: SaveKind, against: readonly Stat[] = []): number {
    const grace = this.has("divine grace") ? this.gift("charisma") : 0;
    const base = baseSaveOf(this.character, kind) + this.modifier(SAVES[kind]);
    return base + grace + this.bonus("saves", kind, ...against);
  }

  skill(skill: Skill): number {
    const trained = ranksIn(this.character, skill) + this.modifier(SKILLS[skill].ability);
    return trained + this.bonus("skills");
  }

  private countHitPoints(): number {
    const { hitRolls } = this.character;
    const vigour = this.modifier("constitution");
    return total(hitRolls, (roll) => Math.max(1, roll + vigour)) + this.bonus("hit points");
  }

  private inOwnShape(): Profile {
    const unshaped = this.passing.filter((effect) => !effect.form);
    return new Profile(this.ground, unshaped);
  }
}

function formIn(effects: readonly Effect[]): Form | undefined {
  return effects.find((effect) => effect.form)?.form;
}

/** An animal has no use of its gear. */
function inForce({ innate, kit }: Groundwork, passing: readonly Effect[]): Effect[] {
  return innate.concat(formIn(passing) ? [] : kit.effects, passing);
}
