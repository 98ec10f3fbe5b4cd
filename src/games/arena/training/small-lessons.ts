import { capitalised } from "../../../text/words.js";
import { type CharacterSheet, STYLES } from "../character/character.js";
import { type Kin, KINS } from "../character/races.js";
import { ABILITIES, scoresFrom } from "../stats/abilities.js";
import type { Lesson } from "./lesson.js";
import { PLAYBOOKS } from "./playbooks.js";

export const ABILITY_LESSON: Lesson = {
  subject: "ability",
  prompt: () => "Raise an ability score by 1",
  advice: (character) => PLAYBOOKS[character.class].abilities[0],
  entries: ({ scores }) =>
    ABILITIES.map((id) => ({ id, label: capitalised(id), hint: `${scores[id]} now` })),
  learn(character, id) {
    const scores = scoresFrom((ability) => character.scores[ability] + (ability === id ? 1 : 0));
    return { ...character, scores };
  },
};

export const STYLE_LESSON: Lesson = {
  subject: "combat style",
  prompt: () => "Pick a combat style",
  advice: () => "two weapons",
  entries: () => [
    {
      id: "two weapons",
      label: "Two weapons",
      hint: "the two-weapon feats, at levels 2, 6 and 11",
    },
    { id: "archery", label: "Archery", hint: "Rapid Shot" },
  ],
  learn: (character, id) => ({ ...character, style: STYLES.find((style) => style === id) }),
};

function enemyLesson(prompt: string, kinsFor: (who: CharacterSheet) => readonly Kin[]): Lesson {
  return {
    subject: "favoured enemy",
    prompt: () => prompt,
    advice: (character) => kinsFor(character)[0],
    entries: (character) => kinsFor(character).map((id) => ({ id, label: capitalised(id) })),
    learn: (who, id) => ({ ...who, enemies: who.enemies.concat(KINS.filter((kin) => kin === id)) }),
  };
}

export const NEW_ENEMY_LESSON = enemyLesson("Pick a favoured enemy, for +2 damage", ({ enemies }) =>
  KINS.filter((kin) => !enemies.includes(kin)),
);

export const OLD_ENEMY_LESSON = enemyLesson(
  "Add +2 damage against one favoured enemy",
  ({ enemies }) => KINS.filter((kin) => enemies.includes(kin)),
);
