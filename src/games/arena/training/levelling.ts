import type { Random } from "../../../engine/dice/random.js";
import type { CharacterSheet, Identity } from "../character/character.js";
import { CLASSES, type ClassName } from "../character/classes.js";
import { missing } from "../collections/look-up.js";
import { type Scores, scoresFrom } from "../stats/abilities.js";
import { bonusFeat, FeatLesson } from "./feat-lesson.js";
import { type Curriculum, type Lesson, repeated, type Syllabus } from "./lesson.js";
import { PLAYBOOKS } from "./playbooks.js";
import { SKILL_LESSON, skillPointsFor } from "./skill-lesson.js";
import {
  ABILITY_LESSON,
  NEW_ENEMY_LESSON,
  OLD_ENEMY_LESSON,
  STYLE_LESSON,
} from "./small-lessons.js";
import { spellLessons } from "./spell-lesson.js";

/** Gives a hit die's result, from its number of sides. */
type HitRoller = (sides: number) => number;

type Due = (character: CharacterSheet) => boolean;

export const every =
  (levels: number, only?: ClassName): Due =>
  (who) =>
    who.level % levels === 0 && (only ?? who.class) === who.class;
const at =
  (level: number, only?: ClassName): Due =>
  (who) =>
    who.level === level && (only ?? who.class) === who.class;

const FIGHTERS_FEAT = bonusFeat("fighter", "martial");

const CLASS_LESSONS: Syllabus = [
  [every(4), ABILITY_LESSON],
  [at(1, "ranger"), NEW_ENEMY_LESSON],
  [at(2, "ranger"), STYLE_LESSON],
  [every(5, "ranger"), NEW_ENEMY_LESSON],
  [every(5, "ranger"), OLD_ENEMY_LESSON],
  [at(1, "fighter"), FIGHTERS_FEAT],
  [every(2, "fighter"), FIGHTERS_FEAT],
];

const GENERAL_FEATS: Syllabus = [
  [at(1), new FeatLesson()],
  [every(3), new FeatLesson()],
  [({ level, race }) => level === 1 && race === "human", new FeatLesson()],
];

/** Six numbers, best first, given to the abilities in the order that suits a class. */
export function assigned(name: ClassName, numbers: readonly number[]): Scores {
  const { abilities } = PLAYBOOKS[name];
  return scoresFrom((ability) => numbers[abilities.indexOf(ability)] ?? missing("score", ability));
}

/** Someone of level 0, with everything still to learn. */
export function recruit(identity: Identity, scores: Scores): CharacterSheet {
  const training = { feats: [], skills: {}, skillPoints: 0, enemies: [], known: [], prepared: [] };
  return { ...identity, level: 0, scores, hitRolls: [], ...training, gear: {} };
}

export function rolling(random: Random): HitRoller {
  return (sides) => random.roll(sides);
}

/** One level up, with that level's lessons still to come. The first hit die is a full one. */
export function promoted(character: CharacterSheet, rollHitDie: HitRoller): CharacterSheet {
  const { hitDie } = CLASSES[character.class];
  const hitRolls = [...character.hitRolls, character.level === 0 ? hitDie : rollHitDie(hitDie)];
  const risen = { ...character, level: character.level + 1, hitRolls };
  return { ...risen, skillPoints: skillPointsFor(risen) };
}

export function lessonsFor(character: CharacterSheet, { bonusFeats }: Curriculum): Lesson[] {
  const syllabus = [...CLASS_LESSONS, ...bonusFeats, ...GENERAL_FEATS];
  const due = syllabus.filter(([isDue]) => isDue(character)).map(([, lesson]) => lesson);
  const skills = repeated(SKILL_LESSON, character.skillPoints);
  return [...due, ...skills, ...spellLessons(character)];
}

/** Brings characters up to a level on advice alone. */
export class Trainer {
  constructor(
    private readonly curriculum: Curriculum,
    private readonly rollHitDie: HitRoller,
    /** Has the last word after every lesson. */
    private readonly amend = (character: CharacterSheet): CharacterSheet => character,
  ) {}

  trainedTo(level: number, who: CharacterSheet): CharacterSheet {
    if (who.level >= level) return who;
    const risen = promoted(who, this.rollHitDie);
    const lessons = lessonsFor(risen, this.curriculum);
    const taught = lessons.reduce(
      (pupil, lesson) => this.amend(this.advised(pupil, lesson)),
      risen,
    );
    return this.trainedTo(level, taught);
  }

  private advised(character: CharacterSheet, lesson: Lesson): CharacterSheet {
    const advice = lesson.advice(character, this.curriculum);
    return advice === undefined ? character : lesson.learn(character, advice);
  }
}
