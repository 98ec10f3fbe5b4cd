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

/** One strength of a recipe: what is added to its name, its caster level, and its price in gold. */
type Strength = readonly [bonus: number, casterLevel: number, gold: number];

function bottle(recipe: Recipe, casterLevel: number, gold: number, form = "potion"): Item {
  const name = `${form} of ${recipe.name}`;
  const magic = { effect: recipe.effect, casterLevel };
  const sale = { shelf: "potions and oils", family: name, price: copperIn(gold) } as const;
  return { name, ...sale, place: "potion", about: recipe.about, magic, charges: 1 };
}

/** A bottle costs 50 gold, times its caster level, times the level of its spell. */
export function spellLevelOf({ price, magic }: Item): number {
  return price / copperIn(50) / (magic?.casterLevel ?? 1);
}

function bottles(recipe: Recipe, strengths: readonly Strength[], form = "potion"): Item[] {
  return strengths.map(([bonus, casterLevel, gold]) => {
    const item = bottle(recipe, casterLevel, gold, form);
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
  bottle(brewed("cure light wounds", "heals 1d8+1"), 1, 50),
  bottle(brewed("cure moderate wounds", "heals 2d8+3"), 3, 300),
  bottle(brewed("cure serious wounds", "heals 3d8+5"), 5, 750),
  bottle(brewed("mage armour"), 1, 50),
  ...bottles(brewed("shield of faith", "deflection to armour class"), [
    [2, 1, 50],
    [3, 6, 300],
    [4, 12, 600],
    [5, 18, 900],
  ]),
  ...bottles(brewed("barkskin", "natural armour"), [
    [2, 3, 300],
    [3, 6, 600],
    [4, 9, 900],
    [5, 12, 1200],
  ]),
  bottle(AID, 3, 300),
  bottle(tonic("bear's endurance", "constitution"), 3, 300),
  bottle(brewed("bull's strength"), 3, 300),
  bottle(brewed("cat's grace"), 3, 300),
  bottle(tonic("eagle's splendour", "charisma"), 3, 300),
  bottle(tonic("fox's cunning", "intelligence"), 3, 300),
  bottle(tonic("owl's wisdom", "wisdom"), 3, 300),
  bottle(brewed("blur"), 3, 300),
  bottle(DISPLACEMENT, 5, 750),
  bottle(brewed("haste"), 5, 750),
  bottle(brewed("heroism"), 5, 750),
  bottle(brewed("magic weapon"), 1, 50, "oil"),
  ...bottles(
    GREATER_MAGIC_WEAPON,
    [
      [1, 5, 750],
      [2, 8, 1200],
      [3, 12, 1800],
      [4, 16, 2400],
      [5, 20, 3000],
    ],
    "oil",
  ),
  bottle(KEEN_EDGE, 5, 750, "oil"),
];
