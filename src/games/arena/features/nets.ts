import { total } from "../../../engine/total.js";
import type { ArenaProfile } from "../character/profile.js";
import { ability, type BoutAction } from "../combat/action.js";
import { ENTANGLED } from "../combat/conditions.js";
import { recovery } from "../combat/recovery.js";
import { offers } from "../combat/repertoire.js";
import { plainContext } from "../combat/spell-effect.js";
import { type HitRider, STRIKE, withRider } from "../combat/strike.js";
import { Check, concentrationOf } from "../magic/casting-checks.js";
import { curse } from "../magic/curse.js";
import { BEFORE_CASTING } from "../magic/spell-powers.js";
import type { ArenaFeature } from "./feature.js";

const NET: HitRider = { effect: curse(ENTANGLED, Infinity), context: plainContext("net", 0) };
const NET_DIFFICULTY = { escape: 20, burst: 25, casting: 15 };

function wayOut(
  name: string,
  check: string,
  bonusOf: (own: ArenaProfile) => number,
  at: number,
): BoutAction {
  const about = `a roll of ${at} with ${check} frees you`;
  const listing = ability(name, about, { takes: "full-round", isListedLast: true });
  return recovery(listing, ENTANGLED, [new Check(check, bonusOf, at)]);
}

function nimblenessOf(own: ArenaProfile): number {
  const armour = total(own.kit.pieces, ({ checkPenalty }) => checkPenalty);
  return own.modifier("dexterity") + own.bonus("skills") - armour;
}

const WAYS_OUT = [
  wayOut("escape the net", "nimbleness", nimblenessOf, NET_DIFFICULTY.escape),
  wayOut("burst the net", "strength", (own) => own.modifier("strength"), NET_DIFFICULTY.burst),
];
const CASTING_IN_NET = new Check("casting in a net", concentrationOf, (_foe, own) =>
  own.under(ENTANGLED) ? NET_DIFFICULTY.casting : 0,
);

export const NET_RULES: readonly ArenaFeature[] = [
  {
    name: "nets",
    hooks: [STRIKE.on((_by, strike) => (strike.touch ? withRider(strike, () => NET) : strike))],
  },
  {
    name: "life in a net",
    hooks: [
      offers("recoveries", () => ({ actions: WAYS_OUT })),
      BEFORE_CASTING.on((_spell, checks) => [...checks, CASTING_IN_NET]),
    ],
  },
];
