import type { CharacterSheet, Identity } from "../character/character.js";
import type { ClassName } from "../character/classes.js";
import { adjustedScores, averagePhysique } from "../character/physique.js";
import { lookUp } from "../collections/look-up.js";
import { wildShape } from "../features/classes/druid.js";
import { featNamed, FEATS } from "../features/feats.js";
import { gettingUp, guards } from "../features/manoeuvres.js";
import type { Scores } from "../stats/abilities.js";
import { bonusFeat } from "../training/feat-lesson.js";
import { assigned, every } from "../training/levelling.js";
import { playbookFeats } from "../training/playbooks.js";
import { wishListsWith } from "../training/wish-lists.js";
import { type ArenaEdition, between, budgetAt, type Calibre, type Entrant } from "./edition.js";
import { FEATURES } from "./features.js";

// Edition 1 never changes: its recordings, saves and seeds depend on it. It names what it has, so
// that an entry which is added to the game stays out of it.

const FEATURE_NAMES = [
  "attacks",
  "rage",
  "damage reduction",
  "inspire courage",
  "wild shape",
  "unarmed arts",
  "monk training",
  "flurry of blows",
  "wholeness of body",
  "diamond soul",
  "smite evil",
  "lay on hands",
  "divine grace",
  "fearless",
  "favoured enemies",
  "sneak attack",
  "uncanny dodge",
  "evasion",
  "improved evasion",
  "guards",
  "trained tricks",
  "spells",
  "items",
  "nets",
  "getting up",
];

/** In their plain forms: no opening for getting up, openings in total defence, and no healing. */
const OWN_FEATURES = [gettingUp(), guards(), wildShape()];

/** The last challenger's scores, before handicaps. */
const BEST_SCORES = [16, 14, 14, 12, 10, 8];
/** How far the first challenger's scores fall short of the last's. */
const SCORE_SPREAD = 3;

const LOWEST_SCORE = 3;

/**
 * The points taken from the challengers at levels 1, 10 and 19. Classes come into their
 * strength at different times, so each is matched by its own. Found by sweeping `challengers.edge`.
 */
const HANDICAPS: Readonly<
  Record<ClassName, readonly [first: number, middle: number, last: number]>
> = {
  barbarian: [-3.5, -0.5, 0],
  bard: [1.7, 2.5, 4.8],
  cleric: [0.6, 0, 0.5],
  druid: [1.6, 1.2, 1.5],
  fighter: [-1.7, -0.7, 0.5],
  monk: [0, 1.2, 3.6],
  paladin: [-1, 0, 2],
  ranger: [1.2, 1.2, 2.8],
  rogue: [2.3, 2.2, 4.8],
  sorcerer: [3.9, 2, 3],
  wizard: [4, 2, 3],
};

/** Eases a ladder by lowering the challengers' ability scores, and their wealth with them. */
function calibreOf(entrant: Entrant, height: number): Calibre {
  const { edge } = entrant.terms.challengers;
  const shift = edge - handicapFor(entrant.gladiator) - between(SCORE_SPREAD, 0, height);
  const scores = BEST_SCORES.map((score) => Math.max(LOWEST_SCORE, Math.round(score + shift)));
  const scoresOf = (who: Identity): Scores => adjustedScores(assigned(who.class, scores), who);
  return { physiqueOf: averagePhysique, scoresOf, budgetOf: budgetAt(shift, entrant), tries: 4 };
}

function handicapFor({ class: name, level }: CharacterSheet): number {
  const [first, middle, last] = HANDICAPS[name];
  return between(middle, level < 10 ? first : last, Math.abs(level - 10) / 9);
}

export const FIRST_EDITION: ArenaEdition = {
  features: FEATURE_NAMES.map(lookUp("feature", [...FEATURES, ...OWN_FEATURES])),
  feats: FEATS.slice(0, FEATS.indexOf(featNamed("iron will")) + 1),
  properties: [],
  bonusFeats: [[every(5, "wizard"), bonusFeat("wizard", "magical")]],
  featAdvice: playbookFeats,
  keepsGearOrder: true,
  difficulties: ["normal"],
  wishLists: wishListsWith([]),
  calibreOf,
};
