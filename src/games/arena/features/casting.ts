import { ability } from "../combat/action.js";
import { READYING } from "../combat/attacks.js";
import type { Condition, Duellist } from "../combat/duellist.js";
import { type CastingCheck, Power } from "../combat/power.js";
import { recovery } from "../combat/recovery.js";
import { grants, offers } from "../combat/repertoire.js";
import type { Kit } from "../gear/kit.js";
import { type MeleeTouch, ON_MELEE_TOUCH } from "../magic/delivery.js";
import { BEFORE_CASTING, spellPowersOf } from "../magic/spell-powers.js";
import { rodsIn } from "../store/equipped.js";
import { itemPowersOf, STEADY_DRINKING } from "../store/item-powers.js";
import type { ArenaFeature } from "./feature.js";

/** Something that a caster does on the way to a spell, and that cannot fail. */
function preparation(prepare: (caster: Duellist) => void): CastingCheck {
  const isCleared = (caster: Duellist): boolean => {
    prepare(caster);
    return true;
  };
  return { chance: () => 1, isCleared };
}

const DRAW_WEAPON = ability("draw weapon", "ready again after casting", {
  takes: "move",
  barredBy: ["no gear"],
  isListedLast: true,
});
const STOWED: Condition = {
  name: "unarmed for casting",
  traits: ["disarmed"],
  hooks: [
    READYING.on((caster) => {
      if (caster.has("no gear")) return false;
      caster.lose(STOWED);
      return true;
    }),
  ],
};
const CASTERS = { bard: 1, cleric: 1, druid: 1, paladin: 4, ranger: 4, sorcerer: 1, wizard: 1 };

/** One hand can let go of a two-handed weapon, and a buckler or light shield leaves one free. */
function hasFullHands({ weapon, offHand, shield }: Kit): boolean {
  const isHeavy = shield !== undefined && !/buckler|light/.test(shield.kind);
  return weapon !== undefined && (offHand !== undefined || isHeavy);
}

const FREEING_A_HAND = preparation((caster) => {
  if (!caster.has("disarmed")) caster.gain(STOWED, Infinity);
});

const CHARGE: Condition = { name: "holding the charge" };
const HELD = "the charge that you hold; casting another spell loses it";
const DISCHARGING = preparation((caster) => caster.lose(CHARGE));

function holdCharge({ caster, touch, context, hasHit }: MeleeTouch): void {
  const { source, against } = context;
  if (!against.includes("saves against spells")) return;
  if (hasHit) return caster.lose(CHARGE);
  if (caster.under(CHARGE)?.about === source) return;
  const listing = ability(`${source} again`, HELD, { menu: "spell", isListedLast: true });
  const again = new Power(listing, touch, { context: () => context });
  caster.gain({ ...CHARGE, about: source, hooks: [grants(again)] }, Infinity);
}

export const CASTING_RULES: readonly ArenaFeature[] = [
  {
    name: "spells",
    about: "Manage Spells lists them, and they come back for every bout",
    levels: CASTERS,
    hooks: [offers("others", (own) => spellPowersOf(own, rodsIn(own.character.gear)))],
  },
  { name: "items", hooks: [offers("others", itemPowersOf)] },
  { name: "steady drinking", hooks: [STEADY_DRINKING] },
  {
    name: "held charges",
    hooks: [
      ON_MELEE_TOUCH.on(holdCharge),
      BEFORE_CASTING.on((_spell, checks) => [...checks, DISCHARGING]),
    ],
  },
  {
    name: "full hands",
    warning: "with both hands full, casting puts the weapon away, and drawing it takes a move",
    levels: CASTERS,
    needs: hasFullHands,
    hooks: [
      BEFORE_CASTING.on(({ hasGestures }, rest) =>
        hasGestures ? [FREEING_A_HAND, ...rest] : rest,
      ),
      offers("recoveries", () => ({ actions: [recovery(DRAW_WEAPON, STOWED)] })),
    ],
  },
];
