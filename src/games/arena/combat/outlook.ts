import { leastBy } from "../collections/least-by.js";
import { type Action, isBarred } from "./action.js";
import { ATTACK } from "./attacks.js";
import type { Contender } from "./contender.js";
import { type Change, type Figure, type Forecast, imagined, NO_CHANGE } from "./forecast.js";
import { Supplies } from "./supplies.js";

/** A round costs this share of full health even if the foe cannot hit, so that nobody dawdles. */
const IMPATIENCE = 0.02;
const LEAST_DAMAGE = 0.05;

/** A figure, and the few actions that set their pace: the weapon, and what else hurts most. */
export interface Runner {
  readonly figure: Figure;
  readonly offence: readonly Action[];
}

/** A bout seen as a race, in which the cost of anything is the damage taken before the foe falls. */
export class Outlook {
  private readonly dealt: number;
  private readonly taken: number;

  constructor(
    private readonly self: Runner,
    private readonly foe: Runner,
  ) {
    this.dealt = Math.max(LEAST_DAMAGE, paceOf(self, foe.figure));
    const whole = unhurt(self.figure);
    this.taken = paceOf(foe, whole) + IMPATIENCE * whole.health;
  }

  /** The cost of spending `turns` on something with this forecast, and racing on from there. */
  costOf({ damage, healing, change }: Forecast, turns: number): number {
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

  private lead(other: Outlook): number {
    return this.self.figure.health - other.self.figure.health;
  }

  private under({ on, effect }: Change): Outlook {
    const { figure, offence } = this[on];
    const changed = { figure: imagined(figure, effect), offence };
    return on === "self" ? new Outlook(changed, this.foe) : new Outlook(this.self, changed);
  }
}

/** A blow is no lighter for having little left to take, and healing has to outdo all of it. */
function unhurt({ profile, flatFooted, supplies }: Figure): Figure {
  return { profile, health: profile.hitPoints, flatFooted, supplies };
}

/** Damage in a round. */
function paceOf({ figure, offence }: Runner, foe: Figure): number {
  if (figure.profile.has("cannot act")) return 0;
  return offence.reduce((best, action) => Math.max(best, damageOf(action, figure, foe)), 0);
}

function damageOf(action: Action, actor: Figure, foe: Figure): number {
  if (isBarred(action, actor) || !action.suits(actor, foe)) return 0;
  return Math.min(foe.health, action.forecast(actor, foe).damage);
}

export function runnerOf(figure: Figure, foe: Figure, open: readonly Action[]): Runner {
  const others = open.filter(mayOutpaceAttack);
  const best = leastBy(others, (action) => -damageOf(action, figure, foe), 0);
  return { figure, offence: best ? [ATTACK, best] : [ATTACK] };
}

export function mayOutpaceAttack(action: Action): boolean {
  if (action === ATTACK) return false;
  const { menu, takes } = action.listing;
  return action.isWeaponAttack ?? (menu !== "ability" && takes !== "free");
}

/** The damage that the gladiator can expect to take in winning, as a share of their health. */
export function dangerOf(challenger: Contender, gladiator: Contender): number {
  const [own, other] = [rested(gladiator), rested(challenger)];
  const self = runnerOf(own, other, gladiator.actions);
  const outlook = new Outlook(self, runnerOf(other, own, challenger.actions));
  return outlook.costOf(NO_CHANGE, 0) / own.health;
}

function rested({ profile, stock }: Contender): Figure {
  return { profile, health: profile.hitPoints, flatFooted: false, supplies: new Supplies(stock) };
}
