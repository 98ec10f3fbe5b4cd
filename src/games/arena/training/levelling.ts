import type { Random } from "../../../engine/dice/random.js";
import { type Scores, scoresFrom } from "../character/abilities.js";
import type { Character, Identity } from "../character/character.js";
import { CLASSES, type ClassName } from "../character/classes.js";
import { FeatLesson } from "./feat-lesson.js";
import { type Lesson, repeated } from "./lesson.js";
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

type Due = (character: Character) => boolean;

const every =
  (levels: number, only?: ClassName): Due =>
  (who) =>
    who.level % levels === 0 && (only ?? who.class) === who.class;
const at =
  (level: number, only?: ClassName): Due =>
  (who) =>
    who.level === level && (only ?? who.class) === who.class;

const SYLLABUS: readonly (readonly [Due, Lesson])[] = [
  [every(4), ABILITY_LESSON],
  [at(1, "ranger"), NEW_ENEMY_LESSON],
  [at(2, "ranger"), STYLE_LESSON],
  [every(5, "ranger"), NEW_ENEMY_LESSON],
  [every(5, "ranger"), OLD_ENEMY_LESSON],
  [at(1, "fighter"), new FeatLesson("fighter")],
  [every(2, "fighter"), new FeatLesson("fighter")],
  [every(5, "wizard"), new FeatLesson("wizard")],
  [at(1), new FeatLesson()],
  [every(3), new FeatLesson()],
  [({ level, race }) => level === 1 && race === "human", new FeatLesson()],
];

/** Six numbers, best first, given to the abilities in the order that suits a class. */
export function assigned(name: ClassName, numbers: readonly number[]): Scores {
  const { abilities } = PLAYBOOKS[name];
  return scoresFrom((ability) => numbers[abilities.indexOf(ability)] as number);
}

/** Someone of level 0, with everything still to learn. */
export function recruit(identity: Identity, scores: Scores): Character {
  const training = { feats: [], skills: {}, skillPoints: 0, enemies: [], known: [], prepared: [] };
  return { ...identity, level: 0, scores, hitRolls: [], ...training, gear: {} };
}

export function rolling(random: Random): HitRoller {
  return (sides) => random.roll(sides);
}

/** One level up, with that level's lessons still to come. The first hit die is a full one. */
export function promoted(character: Character, rollHitDie: HitRoller): Character {
  const { hitDie } = CLASSES[character.class];
  const hitRolls = [...character.hitRolls, character.level === 0 ? hitDie : rollHitDie(hitDie)];
  const risen = { ...character, level: character.level + 1, hitRolls };
  return { ...risen, skillPoints: skillPointsFor(risen) };
}

export function lessonsFor(character: Character): Lesson[] {
  const due = SYLLABUS.filter(([isDue]) => isDue(character)).map(([, lesson]) => lesson);
  const skills = repeated(SKILL_LESSON, character.skillPoints);
  return [...due, ...skills, ...spellLessons(character)];
}

/** Brought up to a level on advice alone. `amend` has the last word after every lesson. */
export function trainedTo(level: number, who: Character, roll: HitRoller, amend = same): Character {
  if (who.level >= level) return who;
  const risen = promoted(who, roll);
  const taught = lessonsFor(risen).reduce((pupil, lesson) => amend(advised(pupil, lesson)), risen);
  return trainedTo(level, taught, roll, amend);
}

function advised(character: Character, lesson: Lesson): Character {
  const advice = lesson.advice(character);
  return advice === undefined ? character : lesson.learn(character, advice);
}

function same(character: Character): Character {
  return character;
}
