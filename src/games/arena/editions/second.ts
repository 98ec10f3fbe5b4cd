import type { CharacterSheet } from "../character/character.js";
import { keysIn } from "../collections/record-of.js";
import { FEATS } from "../features/feats.js";
import { FEATURES } from "./features.js";
import { PROPERTIES } from "../store/properties.js";
import { FeatLesson, MONK_PICKS } from "../training/feat-lesson.js";
import type { Syllabus } from "../training/lesson.js";
import { every } from "../training/levelling.js";
import { playbookFeats } from "../training/playbooks.js";
import { wishListsWith } from "../training/wish-lists.js";
import type { ArenaEdition } from "./edition.js";
import { DIFFICULTIES } from "./terms.js";
import { calibreOf } from "./second-challengers.js";

const ROGUE_LEVELS = [13, 16, 19];

const WIZARDS_FEAT = new FeatLesson({
  prompt: "Pick a wizard's bonus feat",
  holds: ({ kind }) => kind === "metamagic",
});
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

export const SECOND_EDITION: ArenaEdition = {
  features: FEATURES,
  feats: FEATS,
  properties: PROPERTIES,
  bonusFeats: [
    [every(5, "wizard"), WIZARDS_FEAT],
    [(who) => who.class === "rogue" && ROGUE_LEVELS.includes(who.level), ROGUES_ABILITY],
    ...MONKS_FEATS,
  ],
  featAdvice,
  difficulties: keysIn(DIFFICULTIES),
  wishLists: wishListsWith(PROPERTIES),
  calibreOf,
};
