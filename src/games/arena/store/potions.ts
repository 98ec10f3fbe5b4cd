import { capitalised } from "../../../text/words.js";
import type { Condition } from "../combat/duellist.js";
import type { SpellEffect } from "../combat/spell-effect.js";
import { isWeaponOne, keener, STRIKE } from "../combat/strike.js";
import { copperIn } from "../gear/money.js";
import {
  type Blessing,
  Boon,
  HOURS,
  MINUTES,
  ROUNDS,
  stepped,
  TENS_OF_MINUTES,
} from "../magic/boon.js";
import { HEARTENED } from "../magic/helpful-spells.js";
import { spellNamed } from "../magic/spells.js";
import type { AbilityId } from "../stats/abilities.js";
import { bonus } from "../stats/effects.js";
import type { Item } from "./item.js";

interface Recipe {
  readonly name: string;
  readonly about: string;
  readonly effect: SpellEffect;
}

/** In gold, for each caster level and each level of the spell. */
const RATE = 50;
const BOTTLE = { shelf: "potions and oils", place: "potion", charges: 1 } as const;

/** Left out, the caster level is the lowest that can cast the spell. */
function bottle(recipe: Recipe, level: number, form = "potion", casterLevel = 2 * level - 1): Item {
  const name = `${form} of ${recipe.name}`;
  const magic = { effect: recipe.effect, casterLevel };
  const price = copperIn(RATE * casterLevel * level);
  return { ...BOTTLE, name, family: name, price, about: recipe.about, magic };
}

export function spellLevelOf({ price, magic }: Item): number {
  return price / copperIn(RATE) / (magic?.casterLevel ?? 1);
}

/** For each bonus that a recipe is sold with, the caster level that gives it. */
type Strengths = Readonly<Record<number, number>>;

function bottles(recipe: Recipe, level: number, strengths: Strengths, form?: string): Item[] {
  return Object.entries(strengths).map(([bonus, casterLevel]) => {
    const item = bottle(recipe, level, form, casterLevel);
    return { ...item, name: `${item.name} +${bonus}`, about: `+${bonus} ${recipe.about}` };
  });
}

function brewed(spell: string, about?: string): Recipe {
  const { name, effect, about: usual } = spellNamed(spell);
  return { name, effect, about: about ?? usual };
}

/** For a spell that only a bottle holds. */
function concoction(name: string, about: string, blessing: Omit<Blessing, "name">): Recipe {
  return { name, about, effect: new Boon({ name, ...blessing }) };
}

function tonic(name: string, ability: AbilityId): Recipe {
  const gives = (): Omit<Condition, "name"> => ({ bonuses: [bonus(4, ability, "enhancement")] });
  return concoction(name, `+4 ${capitalised(ability)}`, { rounds: MINUTES, gives });
}

const SHIELD_OF_FAITH = brewed("shield of faith", "deflection to armour class");

const AID = concoction("aid", "+1 attack, 1d8+3 spare hit points", {
  rounds: MINUTES,
  gives: () => ({ bonuses: HEARTENED }),
  spare: "1d8+3",
});

export const DISPLACEMENT = concoction("displacement", "half of all hits miss, for 5 rounds", {
  rounds: ROUNDS,
  gives: () => ({ bonuses: [bonus(50, "miss chance", "concealment")] }),
});

const GREATER_MAGIC_WEAPON = concoction("greater magic weapon", "enhancement to weapon 1", {
  rounds: HOURS,
  gives: (level) => ({
    bonuses: [bonus(stepped(level, 4, 1, 5), "weapon enhancement", "enhancement")],
  }),
});

const SHARPENS = STRIKE.on((wielding, strike) =>
  isWeaponOne(wielding) && strike.weapon.tags.includes("edged") ? keener(strike) : strike,
);
const KEEN_EDGE = concoction("keen edge", "an edged weapon 1 threatens twice as often", {
  rounds: TENS_OF_MINUTES,
  gives: () => ({ hooks: [SHARPENS] }),
});

export const POTIONS: readonly Item[] = [
  bottle(brewed("cure light wounds", "heals 1d8+1"), 1),
  bottle(brewed("cure moderate wounds", "heals 2d8+3"), 2),
  bottle(brewed("cure serious wounds", "heals 3d8+5"), 3),
  bottle(brewed("mage armour"), 1),
  ...bottles(SHIELD_OF_FAITH, 1, { 2: 1, 3: 6, 4: 12, 5: 18 }),
  ...bottles(brewed("barkskin", "natural armour"), 2, { 2: 3, 3: 6, 4: 9, 5: 12 }),
  bottle(AID, 2),
  bottle(tonic("bear's endurance", "constitution"), 2),
  bottle(brewed("bull's strength"), 2),
  bottle(brewed("cat's grace"), 2),
  bottle(tonic("eagle's splendour", "charisma"), 2),
  bottle(tonic("fox's cunning", "intelligence"), 2),
  bottle(tonic("owl's wisdom", "wisdom"), 2),
  bottle(brewed("blur"), 2),
  bottle(DISPLACEMENT, 3),
  bottle(brewed("haste"), 3),
  bottle(brewed("heroism"), 3),
  bottle(brewed("magic weapon"), 1, "oil"),
  ...bottles(GREATER_MAGIC_WEAPON, 3, { 1: 5, 2: 8, 3: 12, 4: 16, 5: 20 }, "oil"),
  bottle(KEEN_EDGE, 3, "oil"),
];
