import { groupedBy } from "../../../engine/grouped-by.js";
import { type ArenaProfile, perProfile } from "../character/profile.js";
import type { ActionType, BoutAction, Listing } from "../combat/action.js";
import type { Metamagic } from "../combat/events.js";
import { type CastingCheck, Power } from "../combat/power.js";
import type { Offering } from "../combat/repertoire.js";
import { type CastContext, plainContext } from "../combat/spell-effect.js";
import type { Reservoir } from "../combat/supplies.js";
import type { Slot } from "../gear/slots.js";
import { Hook } from "../stats/hook.js";
import { Caster } from "./caster.js";
import { ARMOUR_FAILURE, DEAFNESS, Distraction, resistanceTo } from "./casting-checks.js";
import { type Spell, wardsAgainst } from "./spell.js";
import { Slow } from "./timing.js";

/** One slot or several alike, as a supply. A slot without a spell takes any that fits. */
interface Reserve extends Reservoir {
  readonly level: number;
  readonly spell?: string;
  readonly count: number;
}

export interface MetamagicRod {
  readonly slot: Slot;
  readonly kind: Metamagic;
  readonly topLevel: number;
}

/** Metamagic that is paid for with a slot this many levels higher. */
interface MetamagicFeat {
  readonly kind: Metamagic;
  readonly extraLevels: number;
}

export const METAMAGIC_FEATS = new Hook<ArenaProfile, readonly MetamagicFeat[]>();
/** What has to be got through before any spell, besides the usual checks. */
export const BEFORE_CASTING = new Hook<{ readonly hasGestures: boolean }, CastingCheck[]>();

const ADJECTIVES: Readonly<Record<Metamagic, string>> = {
  empower: "empowered",
  maximise: "maximised",
  quicken: "quickened",
  still: "stilled",
  silence: "silent",
};

export function spellPowersOf(profile: ArenaProfile, rods: readonly MetamagicRod[]): Offering {
  const caster = new Caster(profile);
  const reserves = reservesOf(caster);
  const castings = caster.castable().map((spell) => new Casting(profile, spell, reserves));
  const actions = castings.reverse().flatMap((casting) => casting.actions(rods));
  return { actions, stock: reserves.map((reserve) => [reserve, reserve.count]) };
}

function reservesOf(caster: Caster): Reserve[] {
  if (caster.prepares) return caster.prepared().flatMap(preparedReserves);
  return caster.slots().map((count, level) => ({ holds: "slots", level, count }));
}

function preparedReserves(spells: readonly string[], level: number): Reserve[] {
  return [...new Set(spells)].map((spell) => {
    const count = spells.filter((other) => other === spell).length;
    return { holds: "prepared slots", level, spell, count };
  });
}

/** One caster's ways of casting one spell: plainly, through each kind of rod, and by each feat. */
class Casting {
  private readonly caster: Caster;
  private readonly level: number;

  constructor(
    private readonly profile: ArenaProfile,
    private readonly spell: Spell,
    private readonly reserves: readonly Reserve[],
  ) {
    this.caster = new Caster(profile);
    this.level = this.caster.levelOf(spell);
  }

  actions(rods: readonly MetamagicRod[]): BoutAction[] {
    const slots = this.payable(this.level);
    if (slots.length === 0) return [];
    const feats = this.profile.adjusted(METAMAGIC_FEATS, this.profile, []);
    const byFeat = feats.flatMap((feat) => this.throughFeat(feat));
    return [this.power(this.listing(slots)), ...this.throughRods(rods, slots), ...byFeat];
  }

  /** Its own slots first, and then any that a good cleric may turn into a cure. */
  private payable(lowest: number): Reserve[] {
    const { name } = this.spell;
    const high = this.reserves.filter(({ level }) => level >= lowest);
    const own = high.filter(({ spell }) => (spell ?? name) === name);
    return this.isChannelled() ? [...new Set([...own, ...high])] : own;
  }

  private isChannelled(): boolean {
    const { character } = this.caster;
    const isCure = /^cure /.test(this.spell.name);
    return isCure && character.class === "cleric" && character.alignment === "good";
  }

  private throughRods(rods: readonly MetamagicRod[], slots: readonly Reserve[]): BoutAction[] {
    const fitting = rods.filter((rod) => this.level <= rod.topLevel && this.allows(rod.kind));
    return [...groupedBy(fitting, ({ kind }) => kind)].map(([kind, alike]) => {
      const costs = [slots, alike.map(({ slot }) => slot)];
      return this.power({ ...this.changedListing(kind, slots), costs }, kind);
    });
  }

  private throughFeat({ kind, extraLevels }: MetamagicFeat): BoutAction[] {
    const slots = this.payable(this.level + extraLevels);
    if (slots.length === 0 || !this.allows(kind)) return [];
    const listing = this.changedListing(kind, slots);
    const name = `${listing.name} from a higher slot`;
    return [this.power({ ...listing, id: `cast ${name}`, name }, kind)];
  }

  /** Metamagic costs those who do not prepare a full round, so there is no quickening for them. */
  private allows(kind: Metamagic): boolean {
    return this.caster.prepares || kind !== "quicken";
  }

  private listing(slots: readonly Reserve[]): Listing {
    const { name, about, slow } = this.spell;
    const offer = { id: `cast ${name}`, name, about, family: name, menu: "spell" } as const;
    const takes = slow ? "full-round" : "standard";
    const barredBy = ["no magic", "no class magic"] as const;
    return { ...offer, takes, costs: [slots], barredBy, deed: "casts" };
  }

  private changedListing(kind: Metamagic, slots: readonly Reserve[]): Listing {
    const plain = this.listing(slots);
    const name = `${ADJECTIVES[kind]} ${plain.name}`;
    const takes: ActionType = this.caster.prepares ? plain.takes : "full-round";
    const time = kind === "quicken" ? ({ takes: "free", once: kind } as const) : { takes };
    return { ...plain, id: `cast ${name}`, name, ...time };
  }

  private power(listing: Listing, metamagic?: Metamagic): BoutAction {
    const { effect, slow } = this.spell;
    const context = perProfile((profile) => this.context(profile, metamagic));
    const checks = [...this.checks(metamagic), ...resistanceTo(this.spell, this.caster.level)];
    return new Power(listing, slow ? new Slow(effect, this.level) : effect, { checks, context });
  }

  private checks(metamagic?: Metamagic): CastingCheck[] {
    const hasGestures = !this.spell.wordsOnly && metamagic !== "still";
    const checks = this.profile.adjusted(BEFORE_CASTING, { hasGestures }, []);
    if (metamagic !== "quicken") checks.push(new Distraction(this.level));
    if (this.caster.isArcane && hasGestures) checks.push(ARMOUR_FAILURE);
    if (metamagic !== "silence") checks.push(DEAFNESS);
    return checks;
  }

  private context(profile: ArenaProfile, metamagic?: Metamagic): CastContext {
    const { caster, spell } = this;
    const focus = profile.bonus(`difficulty of ${spell.school}`);
    const difficulty = 10 + this.level + profile.modifier(caster.tradition.ability) + focus;
    const context = plainContext(spell.name, difficulty, caster.level);
    return { ...context, against: wardsAgainst(spell), metamagic };
  }
}
