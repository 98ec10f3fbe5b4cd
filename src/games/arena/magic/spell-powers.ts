import { perProfile } from "../character/per-profile.js";
import type { Profile } from "../character/profile.js";
import type { Action, ActionType, Listing, Repertoire } from "../combat/action.js";
import { type Hurdle, Power } from "../combat/power.js";
import { groupedBy } from "../collections/grouped-by.js";
import { itemNamed } from "../store/catalogue.js";
import { filledSlots, type Slot } from "../store/slots.js";
import { Caster } from "./caster.js";
import { ARMOUR_FAILURE, DEAFNESS, Distraction, spellResistance } from "./hurdles.js";
import { type Spell, wardsAgainst } from "./spell.js";
import { Slow } from "./timing.js";
import { type Force, type Metamagic, plainForce } from "./working.js";

/** One slot or several alike, as a supply. A slot without a spell takes any that fits. */
interface Reserve {
  readonly supply: string;
  readonly level: number;
  readonly spell?: string;
  readonly count: number;
}

interface Rod {
  readonly slot: Slot;
  readonly kind: Metamagic;
  readonly topLevel: number;
}

const ADJECTIVES = { empower: "empowered", maximise: "maximised", quicken: "quickened" };

export function spellPowersOf(profile: Profile): Repertoire {
  const caster = new Caster(profile);
  const reserves = reservesOf(caster);
  const rods = rodsOf(profile);
  const castings = caster.castable().map((spell) => new Casting(caster, spell, reserves));
  const actions = castings.reverse().flatMap((casting) => casting.actions(rods));
  return { actions, stock: reserves.map(({ supply, count }) => [supply, count]) };
}

function reservesOf(caster: Caster): Reserve[] {
  if (caster.prepares) return caster.prepared().flatMap(preparedReserves);
  return caster.slots().map((count, level) => ({ supply: `level ${level} slot`, level, count }));
}

function preparedReserves(spells: readonly string[], level: number): Reserve[] {
  return [...new Set(spells)].map((spell) => {
    const count = spells.filter((other) => other === spell).length;
    return { supply: `level ${level} ${spell}`, level, spell, count };
  });
}

function rodsOf({ character }: Profile): Rod[] {
  return filledSlots(character.gear).flatMap(([slot, { name }]) => {
    const { metamagic } = itemNamed(name);
    return metamagic ? { slot, ...metamagic } : [];
  });
}

/** One caster's ways of casting one spell: plainly, and through each kind of rod. */
class Casting {
  private readonly level: number;
  private readonly supplies: string[];

  constructor(
    private readonly caster: Caster,
    private readonly spell: Spell,
    reserves: readonly Reserve[],
  ) {
    this.level = caster.levelOf(spell);
    this.supplies = this.payable(reserves).map(({ supply }) => supply);
  }

  actions(rods: readonly Rod[]): Action[] {
    if (this.supplies.length === 0) return [];
    const fitting = rods.filter((rod) => this.goesThrough(rod));
    const byKind = [...groupedBy(fitting, ({ kind }) => kind)];
    const rodded = byKind.map(([kind, alike]) => this.power(this.rodListing(kind, alike), kind));
    return [this.power(this.listing()), ...rodded];
  }

  /** Its own slots first, and then any that a good cleric may turn into a cure. */
  private payable(reserves: readonly Reserve[]): Reserve[] {
    const { name } = this.spell;
    const high = reserves.filter(({ level }) => level >= this.level);
    const own = high.filter(({ spell }) => (spell ?? name) === name);
    return this.isChannelled() ? [...new Set([...own, ...high])] : own;
  }

  private isChannelled(): boolean {
    const { character } = this.caster;
    const isCure = /^cure /.test(this.spell.name);
    return isCure && character.class === "cleric" && character.alignment === "good";
  }

  /** A rod costs those who do not prepare a full round, so there is no quickening for them. */
  private goesThrough({ kind, topLevel }: Rod): boolean {
    return this.level <= topLevel && (this.caster.prepares || kind !== "quicken");
  }

  private listing(): Listing {
    const { name, about, slow } = this.spell;
    const offer = { id: `cast ${name}`, name, about, family: name, menu: "spell" } as const;
    const takes = slow ? "full-round" : "standard";
    return { ...offer, takes, costs: [this.supplies], barredBy: ["no magic"], deed: "casts" };
  }

  private rodListing(kind: Metamagic, rods: readonly Rod[]): Listing {
    const plain = this.listing();
    const name = `${ADJECTIVES[kind]} ${plain.name}`;
    const costs = [this.supplies, rods.map(({ slot }) => slot)];
    const takes: ActionType = this.caster.prepares ? plain.takes : "full-round";
    const time = kind === "quicken" ? ({ takes: "free", once: kind } as const) : { takes };
    return { ...plain, id: `cast ${name}`, name, costs, ...time };
  }

  private power(listing: Listing, metamagic?: Metamagic): Action {
    const { working, slow } = this.spell;
    const force = perProfile((profile) => this.force(profile, metamagic));
    const means = { hurdles: this.hurdles(metamagic), force };
    return new Power(listing, slow ? new Slow(working, this.level) : working, means);
  }

  private hurdles(metamagic?: Metamagic): Hurdle[] {
    const { caster, spell } = this;
    const hurdles: Hurdle[] = metamagic === "quicken" ? [] : [new Distraction(this.level)];
    if (caster.isArcane && !spell.wordsOnly) hurdles.push(ARMOUR_FAILURE);
    hurdles.push(DEAFNESS);
    return spell.resistible ? [...hurdles, spellResistance(caster.level)] : hurdles;
  }

  private force(profile: Profile, metamagic?: Metamagic): Force {
    const { caster, spell } = this;
    const focus = profile.bonus(`difficulty of ${spell.school}`);
    const difficulty = 10 + this.level + profile.modifier(caster.tradition.ability) + focus;
    const force = plainForce(spell.name, difficulty, caster.level);
    return { ...force, against: wardsAgainst(spell), metamagic };
  }
}
