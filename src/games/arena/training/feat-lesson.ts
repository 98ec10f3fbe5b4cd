import { capitalised } from "../../../text/words.js";
import { baseAttackOf, type CharacterSheet } from "../character/character.js";
import type { ClassName } from "../character/classes.js";
import { canWield } from "../character/proficiency.js";
import { featName, featNamed, FEATS, grantedFeats } from "../features/feats.js";
import type { Feat, Needs } from "../features/feature.js";
import { MAIN_HAND } from "../gear/slots.js";
import { ABILITIES } from "../stats/abilities.js";
import { itemNamed } from "../store/catalogue.js";
import type { Curriculum, Entry, Lesson } from "./lesson.js";
import { PLAYBOOKS } from "./playbooks.js";

/** Each says what is lacking, if anything is. */
type Requirement = (needs: Needs, character: CharacterSheet) => string | undefined;

const WEAPON_FAMILIES = new Set(
  FEATS.filter(({ needs }) => needs?.weapon).map(({ family }) => family),
);

/** A monk picks one of each pair at its level, without its prerequisites. */
export const MONK_PICKS = [
  { level: 2, feats: ["combat reflexes", "deflect arrows"] },
  { level: 6, feats: ["improved trip", "improved disarm"] },
];

const REQUIREMENTS: readonly Requirement[] = [
  ({ baseAttack = 0 }, who) =>
    baseAttackOf(who) < baseAttack ? `base attack +${baseAttack}` : undefined,
  ({ fighterLevel = 0 }, who) => lackingLevel("fighter", fighterLevel, who),
  ({ rogueLevel = 0 }, who) => lackingLevel("rogue", rogueLevel, who),
  ({ feats = [] }, who) => feats.find((feat) => !hasFeat(who, feat)),
  ({ weapon }, who) =>
    weapon && !canWield(who, weapon) ? `training with the ${weapon.kind}` : undefined,
  ({ scores = {} }, who) => {
    const low = ABILITIES.find((ability) => who.scores[ability] < (scores[ability] ?? 0));
    return low && `${low} ${scores[low]}`;
  },
];

function lackingLevel(name: ClassName, level: number, who: CharacterSheet): string | undefined {
  return (who.class === name ? who.level : 0) < level ? `${name} level ${level}` : undefined;
}

/** The first prerequisite of a feat that a character lacks. */
export function lackingFor(
  { name, needs = {} }: Feat,
  character: CharacterSheet,
): string | undefined {
  if (isMonksPick(name, character)) return undefined;
  return REQUIREMENTS.map((lacking) => lacking(needs, character)).find(Boolean);
}

function isMonksPick(name: string, who: CharacterSheet): boolean {
  if (who.class !== "monk") return false;
  const reached = MONK_PICKS.filter(({ level }) => who.level >= level);
  const pair = reached.find(({ feats }) => feats.includes(name))?.feats;
  return pair !== undefined && (who.feats.find((feat) => pair.includes(feat)) ?? name) === name;
}

function hasFeat(character: CharacterSheet, name: string): boolean {
  return character.feats.includes(name) || grantedFeats(character).includes(name);
}

/** The list that a class's bonus feat comes from. */
interface BonusList {
  readonly prompt: string;
  readonly holds: (feat: Feat) => boolean;
  readonly isOnlyOnTerminal?: true;
}

/** Any feat or, as a class's bonus feat, one from that class's list. */
export class FeatLesson implements Lesson {
  readonly subject = "feat";
  readonly isOnlyOnTerminal: boolean;

  constructor(private readonly list?: BonusList) {
    this.isOnlyOnTerminal = list?.isOnlyOnTerminal ?? false;
  }

  prompt(): string {
    return this.list?.prompt ?? "Pick a feat";
  }

  advice(character: CharacterSheet, { feats, featAdvice }: Curriculum): string | undefined {
    const isOpen = (feat: Feat): boolean => this.isOpen(feat, character);
    const wanted = forOwnWeapon(featAdvice(character, this.list !== undefined), character);
    const fresh = wanted.find((feat) => !hasFeat(character, feat.name) && isOpen(feat));
    return (fresh ?? wanted.find(isOpen) ?? feats.find(isOpen))?.name;
  }

  entries(character: CharacterSheet, { feats }: Curriculum): Entry[] {
    const open = feats.filter((feat) => this.isOpen(feat, character));
    return open.map(({ name, about, family }) => ({
      id: name,
      label: capitalised(name),
      hint: about,
      family,
    }));
  }

  learn(character: CharacterSheet, id: string): CharacterSheet {
    return { ...character, feats: [...character.feats, id] };
  }

  private isOpen(feat: Feat, character: CharacterSheet): boolean {
    if (!(this.list?.holds(feat) ?? feat.kind !== "rogue ability")) return false;
    return (feat.repeatable ?? !hasFeat(character, feat.name)) && !lackingFor(feat, character);
  }
}

export function bonusFeat(name: ClassName, kind: Feat["kind"]): Lesson {
  const prompt = `Pick a ${name}'s bonus feat`;
  return new FeatLesson({ prompt, holds: (feat) => feat.kind === kind });
}

function forOwnWeapon(names: readonly string[], character: CharacterSheet): Feat[] {
  const weapon = weaponOf(character);
  return names.map((name) => featNamed(WEAPON_FAMILIES.has(name) ? featName(name, weapon) : name));
}

/** The weapon in hand, unless that is only the club of someone who is saving up. */
function weaponOf({ gear, class: name }: CharacterSheet): string {
  const held = gear[MAIN_HAND];
  const kind = held && itemNamed(held.name).arm?.weapon.kind;
  return kind && kind !== "club" ? kind : PLAYBOOKS[name].weapon;
}
