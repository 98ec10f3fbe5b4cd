import { attacksOf } from "../combat/attacks.js";
import { offers } from "../combat/repertoire.js";
import { STRIKE } from "../combat/strike.js";
import { FORTIFIED } from "../store/properties.js";
import { CASTING_RULES } from "../features/casting.js";
import { BARBARIAN_FEATURES } from "../features/classes/barbarian.js";
import { BARD_FEATURES } from "../features/classes/bard.js";
import { DRUID_FEATURES } from "../features/classes/druid.js";
import { MONK_FEATURES } from "../features/classes/monk.js";
import { PALADIN_FEATURES } from "../features/classes/paladin.js";
import { SKIRMISHER_FEATURES } from "../features/classes/skirmishers.js";
import type { ArenaFeature } from "../features/feature.js";
import { MANOEUVRES } from "../features/manoeuvres.js";
import { NET_RULES } from "../features/nets.js";
import { TRIP_AND_DISARM } from "../features/trip-and-disarm.js";

/** Every rule and class feature. Hooks run in this order, and menus list actions in it. */
export const FEATURES: readonly ArenaFeature[] = [
  { name: "attacks", hooks: [offers("powers", attacksOf)] },
  ...BARBARIAN_FEATURES,
  ...BARD_FEATURES,
  ...DRUID_FEATURES,
  ...MONK_FEATURES,
  ...PALADIN_FEATURES,
  ...SKIRMISHER_FEATURES,
  ...MANOEUVRES,
  ...CASTING_RULES,
  ...NET_RULES,
  {
    name: "provoking attacks",
    hooks: [
      STRIKE.on((_by, strike) =>
        strike.ranged || !strike.isArmed ? { ...strike, provokes: true } : strike,
      ),
    ],
  },
  { name: "fortification", hooks: [FORTIFIED] },
  TRIP_AND_DISARM,
];
