import { lookUp } from "../collections/look-up.js";
import { wildShape } from "../features/classes/druid.js";
import { featNamed, FEATS } from "../features/feats.js";
import { FEATURES } from "./features.js";
import { gettingUp, guards } from "../features/manoeuvres.js";
import { FeatLesson } from "../training/feat-lesson.js";
import { every } from "../training/levelling.js";
import { playbookFeats } from "../training/playbooks.js";
import { wishListsWith } from "../training/wish-lists.js";
import type { ArenaEdition } from "./edition.js";
import { firstCalibreOf } from "./first-challengers.js";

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

const WIZARDS_FEAT = new FeatLesson({
  prompt: "Pick a wizard's bonus feat",
  holds: ({ kind }) => kind === "magical",
});

export const FIRST_EDITION: ArenaEdition = {
  features: FEATURE_NAMES.map(lookUp("feature", [...FEATURES, ...OWN_FEATURES])),
  feats: FEATS.slice(0, FEATS.indexOf(featNamed("iron will")) + 1),
  properties: [],
  bonusFeats: [[every(5, "wizard"), WIZARDS_FEAT]],
  featAdvice: playbookFeats,
  keepsGearOrder: true,
  difficulties: ["normal"],
  wishLists: wishListsWith([]),
  calibreOf: firstCalibreOf,
};
