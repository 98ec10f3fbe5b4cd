import { capitalised, counted } from "../../../text/words.js";
import { type CharacterSheet, ranksIn } from "../character/character.js";
import { CLASSES } from "../character/classes.js";
import { modifierOf } from "../stats/abilities.js";
import { type Skill, SKILL_NAMES, SKILLS } from "../stats/skills.js";
import type { Entry, Lesson } from "./lesson.js";
import { PLAYBOOKS } from "./playbooks.js";

export const TRAINER = "trainer";

/** One rank in a skill, or all the points that are left, spent as the playbook says. */
export const SKILL_LESSON: Lesson = {
  subject: "skill",
  prompt: ({ skillPoints }) => `Spend ${counted(skillPoints, "skill point")}`,
  advice: (character) => (openSkills(character).length > 0 ? TRAINER : undefined),
  entries: (character) => [
    ...openSkills(character).map((skill) => entryFor(skill, character)),
    { id: TRAINER, label: "Leave the rest to the trainer" },
  ],
  learn(character, id) {
    const skill = SKILL_NAMES.find((name) => name === id);
    return skill ? raised(character, skill) : trained(character);
  },
};

export function skillPointsFor({ class: name, race, scores, level }: CharacterSheet): number {
  const points = Math.max(1, CLASSES[name].skillPoints + modifierOf(scores.intelligence));
  return (points + (race === "human" ? 1 : 0)) * (level === 1 ? 4 : 1);
}

export function mostRanks(character: CharacterSheet, skill: Skill): number {
  return Math.floor((character.level + 3) / costOf(character, skill));
}

function costOf(character: CharacterSheet, skill: Skill): number {
  const { skills } = CLASSES[character.class];
  return skills.includes(skill) ? 1 : 2;
}

/** The ranks that could still be bought. */
function roomIn(character: CharacterSheet, skill: Skill): number {
  const affordable = Math.floor(character.skillPoints / costOf(character, skill));
  return Math.min(affordable, mostRanks(character, skill) - ranksIn(character, skill));
}

function openSkills(character: CharacterSheet): Skill[] {
  return SKILL_NAMES.filter((skill) => roomIn(character, skill) > 0);
}

function entryFor(skill: Skill, character: CharacterSheet): Entry {
  const ranks = counted(ranksIn(character, skill), "rank");
  const hint = `${ranks} now, costs ${costOf(character, skill)}; ${SKILLS[skill].about}`;
  return { id: skill, label: capitalised(skill), hint };
}

function raised(character: CharacterSheet, skill: Skill, ranks = 1): CharacterSheet {
  const skills = { ...character.skills, [skill]: ranksIn(character, skill) + ranks };
  const skillPoints = character.skillPoints - ranks * costOf(character, skill);
  return { ...character, skills, skillPoints };
}

function trained(character: CharacterSheet): CharacterSheet {
  const order = [...PLAYBOOKS[character.class].skills, ...CLASSES[character.class].skills];
  const spent = order.reduce(maxedOut, character);
  return { ...spent, skillPoints: 0 };
}

function maxedOut(character: CharacterSheet, skill: Skill): CharacterSheet {
  const room = roomIn(character, skill);
  return room > 0 ? raised(character, skill, room) : character;
}
