import { type CharacterSheet, EXPERIENCES, milestones } from "../character/character.js";
import type { ClassName } from "../character/classes.js";
import { adjustedScores, rollPhysique } from "../character/physique.js";
import { TRADITIONS } from "../magic/traditions.js";
import type { Scores } from "../stats/abilities.js";
import { assigned } from "../training/levelling.js";
import { PLAYBOOKS } from "../training/playbooks.js";
import { between, budgetAt, type Calibre, type Entrant } from "./edition.js";
import { DIFFICULTIES } from "./terms.js";

/** Best first. An equal has scores as good as those that the computer keeps for itself. */
const SCORES = [
  { least: 14, equal: 17 },
  { least: 12, equal: 16 },
  { least: 11, equal: 14 },
  { least: 10, equal: 13 },
  { least: 9, equal: 12 },
  { least: 8, equal: 10 },
];
const HIGHEST_ROLL = 18;
/** The points of handicap that the first challenger of a ladder has over the last. */
const SPREAD = 4;
/** At each of these points of handicap, a challenger is one step less experienced. */
const GREENER_AT = [4, 6, 8];

const TRIES = 6;

/**
 * The last challenger's points of handicap at levels 1, 4, 10 and 19. Classes come into their
 * strength at different times, so each has its own. One under 0 makes challengers stronger.
 * docs/arena.md says how they were found.
 */
const HANDICAPS: Readonly<Record<ClassName, readonly number[]>> = {
  barbarian: [-4.6, -2, -0.5, 0],
  bard: [1.6, 0.3, 2, 3.2],
  cleric: [0.4, -1, 1, 1.4],
  druid: [1.5, 0.2, 1.5, 1.4],
  fighter: [-1.6, -1.5, -0.5, 0.7],
  monk: [0.5, 1.5, 2, 2.5],
  paladin: [-0.8, -0.7, 0.5, 2],
  ranger: [1, 1, 1.2, 1.7],
  rogue: [2.3, 1.2, 1.9, 2.7],
  sorcerer: [5.3, 1.7, 2.5, 2.4],
  wizard: [3.8, 2, 1.8, 1.6],
};
const HANDICAP_LEVELS = [1, 4, 10, 19];

/** Eases a ladder by gear, experience and pairing. Scores stay within what a player rolls. */
export function calibreOf(entrant: Entrant, height: number): Calibre {
  const { gladiator, terms } = entrant;
  const { extra, most } = DIFFICULTIES[terms.difficulty];
  const handicap = Math.min(most, usualHandicap(gladiator) + SPREAD * (1 - height) + extra);
  const shift = terms.challengers.edge - handicap;
  const experience = EXPERIENCES[milestones(-shift, GREENER_AT)];
  const means = { scoresOf: scoresAt(shift, gladiator.level), budgetOf: budgetAt(shift, entrant) };
  return { ...means, physiqueOf: rollPhysique, experience, tries: most > 0 ? TRIES : 1 };
}

function usualHandicap({ class: name, level }: CharacterSheet): number {
  const stage = milestones(level, HANDICAP_LEVELS.slice(1, -1));
  const [from = 0, to = 0] = HANDICAP_LEVELS.slice(stage);
  const [before = 0, after = 0] = HANDICAPS[name].slice(stage);
  return between(before, after, (level - from) / (to - from));
}

function scoresAt(shift: number, level: number): Calibre["scoresOf"] {
  const rolled = SCORES.map(({ least, equal }) =>
    Math.min(HIGHEST_ROLL, Math.max(least, Math.round(equal + shift))),
  );
  return (who) => ableToCast(adjustedScores(assigned(who.class, rolled), who), who.class, level);
}

/** With the score that the highest of their spells needs. */
function ableToCast(scores: Scores, name: ClassName, level: number): Scores {
  const { ability, slots } = TRADITIONS[name];
  const topLevel = (slots[level - 1]?.length ?? 0) - 1;
  const raises = PLAYBOOKS[name].abilities[0] === ability ? Math.floor(level / 4) : 0;
  if (topLevel < 0) return scores;
  return { ...scores, [ability]: Math.max(scores[ability], 10 + topLevel - raises) };
}
