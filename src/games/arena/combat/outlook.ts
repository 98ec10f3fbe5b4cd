import type { ArenaProfile } from "../character/profile.js";
import { leastBy } from "../collections/least-by.js";
import { type BoutAction, isBarred } from "./action.js";
import { ATTACK } from "./attacks.js";
import { DuellistView } from "./duellist.js";
import { type ActionForecast, type Change, NO_CHANGE } from "./forecast.js";
import { repertoireOf } from "./repertoire.js";
import { Supplies } from "./supplies.js";

/** A round costs this share of full health even if the foe cannot hit, so that nobody dawdles. */
const IMPATIENCE = 0.02;
const LEAST_DAMAGE = 0.05;

/** A fighter, with the actions that do most damage: the weapon, and the best other one. */
export interface Racer {
  readonly figure: DuellistView;
  readonly offence: readonly BoutAction[];
}

/** Prices an action by the damage that the fighter can expect to take before the foe falls. */
export class BoutOutlook {
  private readonly dealt: number;
  private readonly taken: number;

  constructor(
    private readonly self: Racer,
    private readonly foe: Racer,
  ) {
    this.dealt = Math.max(LEAST_DAMAGE, paceOf(self, foe.figure));
    // Measured at full health: low health would cap the damage, and make healing look too good.
    const whole = self.figure.unhurt();
    this.taken = paceOf(foe, whole) + IMPATIENCE * whole.health;
  }

  /** The cost of spending `turns` on something with this forecast, and then attacking to the end. */
  costOf({ damage, healing, change }: ActionForecast, turns: number): number {
    const plain = this.costAfter(damage, turns);
    if (!change) return plain - healing;
    const changed = this.under(change);
    const lasting = Math.min(1, change.rounds / (plain / this.taken));
    const gain = plain - changed.costAfter(damage, turns) + changed.lead(this);
    return plain - healing - change.chance * lasting * gain;
  }

  private costAfter(damage: number, turns: number): number {
    return this.taken * (turns + Math.max(0, this.foe.figure.health - damage) / this.dealt);
  }

  private lead(other: BoutOutlook): number {
    return this.self.figure.health - other.self.figure.health;
  }

  private under({ on, effect }: Change): BoutOutlook {
    const { figure, offence } = this[on];
    const changed = { figure: figure.imagined(effect), offence };
    return on === "self" ? new BoutOutlook(changed, this.foe) : new BoutOutlook(this.self, changed);
  }
}

/** Damage in a round. */
function paceOf({ figure, offence }: Racer, foe: DuellistView): number {
  if (figure.has("cannot act")) return 0;
  return offence.reduce((best, action) => Math.max(best, damageOf(action, figure, foe)), 0);
}

function damageOf(action: BoutAction, actor: DuellistView, foe: DuellistView): number {
  if (isBarred(action, actor) || !action.suits(actor, foe)) return 0;
  return Math.min(foe.health, action.forecast(actor, foe).damage);
}

export function racerOf(
  figure: DuellistView,
  foe: DuellistView,
  open: readonly BoutAction[],
): Racer {
  const others = open.filter(mayOutpaceAttack);
  const best = leastBy(others, (action) => -damageOf(action, figure, foe), 0);
  return { figure, offence: best ? [ATTACK, best] : [ATTACK] };
}

export function mayOutpaceAttack(action: BoutAction): boolean {
  if (action === ATTACK || action.listing.isLongShot) return false;
  const { menu, takes } = action.listing;
  return action.isWeaponAttack ?? (menu !== "ability" && takes !== "free");
}

/** The damage that the gladiator can expect to take in winning, as a share of their health. */
export function dangerOf(challenger: ArenaProfile, gladiator: ArenaProfile): number {
  const [own, other] = [rested(gladiator), rested(challenger)];
  const self = racerOf(own, other, repertoireOf(gladiator).actions);
  const outlook = new BoutOutlook(self, racerOf(other, own, repertoireOf(challenger).actions));
  return outlook.costOf(NO_CHANGE, 0) / own.health;
}

/** The damage taken for each point dealt when both only attack, with any openings that it gives. */
export function woundsPerWound(fighter: ArenaProfile, foe: ArenaProfile): number {
  const [own, other] = [rested(fighter), rested(foe)];
  const { damage, healing } = ATTACK.forecast(own, other);
  return (ATTACK.forecast(other, own).damage - healing) / Math.max(LEAST_DAMAGE, damage);
}

function rested(profile: ArenaProfile): DuellistView {
  return new DuellistView(profile, new Supplies(repertoireOf(profile).stock));
}
