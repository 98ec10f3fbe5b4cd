import { rollD20 } from "../../../engine/dice/d20.js";
import type { Random } from "../../../engine/dice/random.js";
import { listed } from "../../../text/words.js";
import type { Ability, FightSetting } from "../combat/ability.js";
import type { Character, Fight, Side } from "../domain/character.js";
import type { FightRules } from "../domain/encounter.js";

declare module "../scenario/scenario.js" {
  interface FighterSpec {
    readonly initiative?: number;
  }
}

declare module "../combat/events.js" {
  interface AbilityEvents {
    initiative: { readonly order: readonly number[] };
  }
}

const MOST_NAMED = 12;

export const initiative: Ability = {
  keys: {
    fighter: {
      initiative: {
        about: "Added to their d20 under firstStrike: initiative",
        schema: ({ modifier }) => modifier,
      },
    },
  },
  isSolvable: true,
  neverStalls: true,
  ordersTurnsOnly: true,
  fight: withInitiative,
  sentences: {
    initiative: ({ order }, nameOf) => `Order of turns: ${firstOf(order.map(nameOf))}.`,
  },
};

function firstOf(names: readonly string[]): string {
  return listed(names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED), "the rest"] : names);
}

function withInitiative(inner: FightRules, setting: FightSetting): FightRules {
  const { encounter, rules, fighters } = setting;
  if ((encounter.firstStrike ?? rules.firstStrike) !== "initiative") return inner;
  const bonusOf = ({ id }: Character): number => fighters[id]?.initiative ?? 0;
  const turnOrder = (heroes: Side, foes: Side, fight: Fight): readonly Side[] =>
    new Ranking(fight.random, bonusOf).add(heroes).add(foes).announce(fight);
  return { ...inner, turnOrder };
}

/** Sorts fighters by initiative, highest first, inserting each as they roll. */
class Ranking {
  private readonly order: Character[] = [];
  private readonly totals: number[] = [];

  constructor(
    private readonly random: Random,
    private readonly bonusOf: (fighter: Character) => number,
  ) {}

  add({ members }: Side): Ranking {
    for (const member of members) this.place(member, rollD20(this.random) + this.bonusOf(member));
    return this;
  }

  announce(fight: Fight): readonly Character[] {
    fight.report?.({ type: "initiative", order: this.order.map(({ id }) => id) });
    return this.order;
  }

  /** Ties are broken at random. */
  private place(fighter: Character, total: number): void {
    let [higher, equal] = [0, 0];
    for (const other of this.totals) {
      if (other > total) higher++;
      else if (other === total) equal++;
    }
    this.totals.push(total);
    insert(this.order, fighter, higher + (equal > 0 ? this.random.below(equal + 1) : 0));
  }
}

/** `splice` does the same, but is slow on lists this short. */
function insert<Item>(items: Item[], item: Item, at: number): void {
  let carried = item;
  for (let place = at; place < items.length; place++) {
    const displaced = items[place] ?? item;
    items[place] = carried;
    carried = displaced;
  }
  items.push(carried);
}
