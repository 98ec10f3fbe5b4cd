import { capitalised } from "../../../text/words.js";
import type { SpellEffect } from "../combat/spell-effect.js";
import { copperIn } from "../gear/money.js";
import { AID, DISPLACEMENT, enhancing, GREATER_MAGIC_WEAPON, KEEN_EDGE } from "../magic/boons.js";
import { spellNamed } from "../magic/spells.js";
import type { AbilityId } from "../stats/abilities.js";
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

const tonic = (name: string, ability: AbilityId): Recipe => ({
  name,
  about: `+4 ${capitalised(ability)}`,
  effect: enhancing(name, ability),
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
  bottle({ name: "aid", about: "+1 attack, 1d8+3 spare hit points", effect: AID }, 3, 300),
  bottle(tonic("bear's endurance", "constitution"), 3, 300),
  bottle(brewed("bull's strength"), 3, 300),
  bottle(brewed("cat's grace"), 3, 300),
  bottle(tonic("eagle's splendour", "charisma"), 3, 300),
  bottle(tonic("fox's cunning", "intelligence"), 3, 300),
  bottle(tonic("owl's wisdom", "wisdom"), 3, 300),
  bottle(brewed("blur"), 3, 300),
  bottle(
    { name: "displacement", about: "half of all hits miss, for 5 rounds", effect: DISPLACEMENT },
    5,
    750,
  ),
  bottle(brewed("haste"), 5, 750),
  bottle(brewed("heroism"), 5, 750),
  bottle(brewed("magic weapon"), 1, 50, "oil"),
  ...bottles(
    {
      name: "greater magic weapon",
      about: "enhancement to weapon 1",
      effect: GREATER_MAGIC_WEAPON,
    },
    [
      [1, 5, 750],
      [2, 8, 1200],
      [3, 12, 1800],
      [4, 16, 2400],
      [5, 20, 3000],
    ],
    "oil",
  ),
  bottle(
    { name: "keen edge", about: "an edged weapon 1 threatens twice as often", effect: KEEN_EDGE },
    5,
    750,
    "oil",
  ),
];
