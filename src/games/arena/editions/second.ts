import { type CharacterSheet, EXPERIENCES, milestones } from "../character/character.js";
import type { ClassName } from "../character/classes.js";
import { adjustedScores, rollPhysique } from "../character/physique.js";
import { keysIn } from "../collections/record-of.js";
import { FEATS } from "../features/feats.js";
import { TRADITIONS } from "../magic/traditions.js";
import type { Scores } from "../stats/abilities.js";
import { PROPERTIES } from "../store/properties.js";
import { bonusFeat, FeatLesson, MONK_PICKS } from "../training/feat-lesson.js";
import type { Syllabus } from "../training/lesson.js";
import { assigned, every } from "../training/levelling.js";
import { playbookFeats, PLAYBOOKS } from "../training/playbooks.js";
import { wishListsWith } from "../training/wish-lists.js";
import { type ArenaEdition, between, budgetAt, type Calibre, type Entrant } from "./edition.js";
import { FEATURES } from "./features.js";
import { DIFFICULTIES } from "./terms.js";

const ROGUE_LEVELS = [13, 16, 19];

const ROGUES_ABILITY = new FeatLesson({
  prompt: "Pick a rogue's special ability, or any feat",
  holds: () => true,
  isOnlyOnTerminal: true,
});

/** Due for as long as the monk has neither, so that one who began under edition 1 catches up. */
const MONKS_FEATS: Syllabus = MONK_PICKS.map(({ level, feats }) => [
  (who) =>
    who.class === "monk" && who.level >= level && !who.feats.some((feat) => feats.includes(feat)),
  new FeatLesson({
    prompt: "Pick a monk's bonus feat",
    holds: ({ name }) => feats.includes(name),
    isOnlyOnTerminal: true,
  }),
]);

/** A fighter's bonus feats need all the martial ones, so the other picks leave those alone. */
const FIGHTERS_OWN = [
  "power attack",
  "iron will",
  "great fortitude",
  "lightning reflexes",
  "toughness",
];
const ROGUES_FIRST = ["crippling strike", "defensive roll", "slippery mind"];
const MAGES_LAST = ["empower spell", "maximise spell"];
const WARRIORS_LAST = [
  "improved trip",
  "combat reflexes",
  "blind-fight",
  "improved disarm",
  "improved unarmed strike",
  "deflect arrows",
  // For the fighter whose scores rule out the rest: these serve whenever they are disarmed.
  "weapon focus (unarmed strike)",
  "weapon specialisation (unarmed strike)",
  "greater weapon focus (unarmed strike)",
];

function featAdvice(who: CharacterSheet, isBonus: boolean): readonly string[] {
  if (who.class === "fighter" && !isBonus) return FIGHTERS_OWN;
  const isMage = who.class === "sorcerer" || who.class === "wizard";
  return [...ROGUES_FIRST, ...playbookFeats(who), ...(isMage ? MAGES_LAST : WARRIORS_LAST)];
}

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
function calibreOf(entrant: Entrant, height: number): Calibre {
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

export const SECOND_EDITION: ArenaEdition = {
  features: FEATURES,
  feats: FEATS,
  properties: PROPERTIES,
  bonusFeats: [
    [every(5, "wizard"), bonusFeat("wizard", "metamagic")],
    [(who) => who.class === "rogue" && ROGUE_LEVELS.includes(who.level), ROGUES_ABILITY],
    ...MONKS_FEATS,
  ],
  featAdvice,
  difficulties: keysIn(DIFFICULTIES),
  wishLists: wishListsWith(PROPERTIES),
  calibreOf,
};
