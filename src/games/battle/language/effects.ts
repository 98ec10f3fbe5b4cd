import { alterations } from "./effects/alterations.js";
import { gain, summon, use } from "./effects/deeds.js";
import type { EffectKind } from "./effects/effect.js";
import { drain, heal, slay, steady, raise, temporary } from "./effects/health.js";
import { end, status } from "./effects/statuses.js";

/** What a step can do after its damage, in this order. */
export const EFFECTS: Readonly<Record<string, EffectKind>> = {
  heal,
  steady,
  raise,
  temporary,
  drain,
  end,
  status,
  gain,
  summon,
  slay,
  use,
  ...alterations,
};
