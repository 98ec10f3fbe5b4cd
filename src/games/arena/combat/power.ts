import type { ArenaProfile } from "../character/profile.js";
import type { BoutAction, Listing, TurnState } from "./action.js";
import type { Duellist, DuellistView } from "./duellist.js";
import { type ActionForecast, NO_CHANGE, weighted } from "./forecast.js";
import { type CastContext, plainContext, type SpellEffect } from "./spell-effect.js";

/** Something that can spoil an action once it has been paid for. */
export interface CastingCheck {
  chance(actor: DuellistView, foe: DuellistView): number;
  isCleared(actor: Duellist, foe: Duellist): boolean;
}

interface Means {
  readonly checks?: readonly CastingCheck[];
  /** Left out: the effect has no caster level and allows no save. */
  readonly context?: (profile: ArenaProfile) => CastContext;
  /** Left out: it always makes sense. */
  readonly suits?: (actor: DuellistView, foe: DuellistView) => boolean;
}

/** A spell, an item or a class's power: some checks, and then an effect. */
export class Power implements BoutAction {
  constructor(
    readonly listing: Listing,
    private readonly effect: SpellEffect,
    private readonly means: Means = {},
  ) {}

  suits(actor: DuellistView, foe: DuellistView): boolean {
    return this.means.suits?.(actor, foe) ?? true;
  }

  perform({ actor, foe }: TurnState): void {
    const isCleared = (this.means.checks ?? []).every((check) => check.isCleared(actor, foe));
    if (isCleared) this.effect.apply(actor, foe, this.contextOf(actor));
  }

  forecast(actor: DuellistView, foe: DuellistView): ActionForecast {
    const outcome = this.effect.forecast(actor, foe, this.contextOf(actor));
    const { checks } = this.means;
    if (!checks || outcome === NO_CHANGE) return outcome;
    const chance = checks.reduce((soFar, check) => soFar * check.chance(actor, foe), 1);
    return weighted(outcome, chance);
  }

  private contextOf({ profile }: DuellistView): CastContext {
    return this.means.context?.(profile) ?? plainContext(this.listing.name, 0);
  }
}
