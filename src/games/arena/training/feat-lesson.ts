import { capitalised } from "../../../text/words.js";
import { ABILITIES } from "../character/abilities.js";
import { baseAttackOf, type Character } from "../character/character.js";
import { grantedFeats } from "../character/class-features.js";
import { type Feat, featName, featNamed, FEATS, type Needs } from "../character/feats.js";
import { canWield } from "../character/proficiency.js";
import { itemNamed } from "../store/catalogue.js";
import { MAIN_HAND } from "../store/slots.js";
import type { Entry, Lesson } from "./lesson.js";
import { PLAYBOOKS, STAPLE_FEATS } from "./playbooks.js";

/** Each says what is lacking, if anything is. */
type Requirement = (needs: Needs, character: Character) => string | undefined;

const WEAPON_FAMILIES = new Set(
  FEATS.filter(({ needs }) => needs?.weapon).map(({ family }) => family),
);

const REQUIREMENTS: readonly Requirement[] = [
  ({ baseAttack = 0 }, who) =>
    baseAttackOf(who) < baseAttack ? `base attack +${baseAttack}` : undefined,
  ({ fighterLevel = 0 }, who) =>
    (who.class === "fighter" ? who.level : 0) < fighterLevel
      ? `fighter level ${fighterLevel}`
      : undefined,
  ({ feats = [] }, who) => feats.find((feat) => !hasFeat(who, feat)),
  ({ weapon }, who) =>
    weapon && !canWield(who, weapon) ? `training with the ${weapon.kind}` : undefined,
  ({ scores = {} }, who) => {
    const low = ABILITIES.find((ability) => who.scores[ability] < (scores[ability] ?? 0));
    return low && `${low} ${scores[low]}`;
  },
];

/** The first prerequisite of a feat that a character lacks. */
export function lackingFor({ needs = {} }: Feat, character: Character): string | undefined {
  return REQUIREMENTS.map((lacking) => lacking(needs, character)).find(Boolean);
}

function hasFeat(character: Character, name: string): boolean {
  return character.feats.includes(name) || grantedFeats(character).includes(name);
}

/** Any feat or, as a class's bonus feat, one from that class's list. */
export class FeatLesson implements Lesson {
  readonly subject = "feat";

  constructor(private readonly bonusFor?: Feat["bonusFor"]) {}

  prompt(): string {
    return this.bonusFor ? `Pick a ${this.bonusFor}'s bonus feat` : "Pick a feat";
  }

  advice(character: Character): string | undefined {
    const isOpen = (feat: Feat): boolean => this.isOpen(feat, character);
    const wanted = wantedBy(character).map(featNamed);
    const fresh = wanted.find((feat) => !hasFeat(character, feat.name) && isOpen(feat));
    return (fresh ?? wanted.find(isOpen) ?? FEATS.find(isOpen))?.name;
  }

  entries(character: Character): Entry[] {
    const open = FEATS.filter((feat) => this.isOpen(feat, character));
    return open.map(({ name, about, family }) => ({
      id: name,
      label: capitalised(name),
      hint: about,
      family,
    }));
  }

  learn(character: Character, id: string): Character {
    return { ...character, feats: [...character.feats, id] };
  }

  private isOpen(feat: Feat, character: Character): boolean {
    if (this.bonusFor && feat.bonusFor !== this.bonusFor) return false;
    return (feat.repeatable ?? !hasFeat(character, feat.name)) && !lackingFor(feat, character);
  }
}

function wantedBy(character: Character): string[] {
  const weapon = weaponOf(character);
  const feats = [...PLAYBOOKS[character.class].feats, ...STAPLE_FEATS];
  return feats.map((feat) => (WEAPON_FAMILIES.has(feat) ? featName(feat, weapon) : feat));
}

/** The weapon in hand, unless that is only the club of someone who is saving up. */
function weaponOf({ gear, class: name }: Character): string {
  const held = gear[MAIN_HAND];
  const kind = held && itemNamed(held.name).arm?.weapon.kind;
  return kind && kind !== "club" ? kind : PLAYBOOKS[name].weapon;
}
