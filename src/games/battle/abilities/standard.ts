import type { Ability } from "../combat/ability.js";
import { advantage } from "./advantage.js";
import { areas } from "./areas.js";
import { defences } from "./defences.js";
import { followUp } from "./follow-up.js";
import { healing } from "./healing.js";
import { hitChance } from "./hit-chance.js";
import { initiative } from "./initiative.js";
import { limitedUses } from "./limited-uses.js";
import { minFoes } from "./min-foes.js";
import { recharge } from "./recharge.js";
import { recipients } from "./recipients.js";
import { regeneration } from "./regeneration.js";
import { rest } from "./rest.js";
import { saves } from "./saves.js";
import { severalBlows } from "./several-blows.js";
import { statuses } from "./statuses.js";
import { surprise } from "./surprise.js";

/** Hooks are called in this order, so a step heals, gives its status, and is then followed up. */
export const STANDARD_ABILITIES: readonly Ability[] = [
  severalBlows,
  hitChance,
  advantage,
  saves,
  areas,
  minFoes,
  recipients,
  defences,
  regeneration,
  healing,
  statuses,
  followUp,
  limitedUses,
  recharge,
  initiative,
  surprise,
  rest,
];
