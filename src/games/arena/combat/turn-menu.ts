import type { Menu, Option } from "../../../engine/choice.js";
import { total } from "../../../engine/total.js";
import { capitalised } from "../../../text/words.js";
import { groupedBy } from "../collections/grouped-by.js";
import type { Action, ActionMenu, Listing } from "./action.js";
import type { Turn } from "./turn.js";

export interface TurnOption extends Option {
  /** What lies behind it. An option that has none goes back. */
  readonly actions: readonly Action[];
  /** Whether picking it takes its one action, rather than opening a menu. */
  readonly isFinal: boolean;
}

export interface TurnChoice extends Menu<TurnOption> {
  readonly topic: "turn";
  readonly turn: Turn;
  /** Everything that could be done now, in this menu or another. */
  readonly open: readonly Action[];
  /** How many menus lie above this one. */
  readonly depth: number;
}

/** A round is six seconds long. */
const turnSeconds = 6;
const MENUS: readonly ActionMenu[] = ["attack", "item", "ability", "spell"];
const LABELS = { attack: "Attack", item: "Use Item", ability: "Use Ability", spell: "Use Spell" };
const BACK: TurnOption = { id: "back", label: "Back", actions: [], isFinal: false };

export function topMenu(turn: Turn): TurnChoice {
  const open = turn.openActions();
  const options = entriesFor(open);
  const seat = turn.actor.side === "gladiator" ? 0 : 1;
  return { topic: "turn", prompt: "Your move?", seat, turnSeconds, options, turn, open, depth: 0 };
}

/** The menu behind an option. Under the top menu, a family of several actions shares an entry. */
export function menuBehind(option: TurnOption, from: TurnChoice): TurnChoice {
  const single = (action: Action): TurnOption => new ActionOption(action, from.turn);
  const options = from.depth === 0 ? byFamily(option.actions, single) : option.actions.map(single);
  const prompt = `${option.label}: which?`;
  return { ...from, prompt, options: [...options, BACK], depth: from.depth + 1 };
}

function entriesFor(open: readonly Action[]): TurnOption[] {
  return MENUS.map((menu) => entry(menu, open)).filter(({ actions }) => actions.length > 0);
}

function entry(menu: ActionMenu, open: readonly Action[]): TurnOption {
  const actions = open.filter(({ listing }) => listing.menu === menu);
  return { id: menu, label: LABELS[menu], actions, isFinal: menu === "attack" };
}

function byFamily(
  actions: readonly Action[],
  single: (action: Action) => TurnOption,
): TurnOption[] {
  const families = groupedBy(actions, ({ listing }) => listing.family ?? listing.id);
  return [...families].map(([family, members]) => {
    if (members.length === 1) return single(members[0] as Action);
    return { id: `any ${family}`, label: capitalised(family), actions: members, isFinal: false };
  });
}

/** Its words are put together only if someone reads them. */
class ActionOption implements TurnOption {
  readonly id: string;
  readonly actions: readonly Action[];
  readonly isFinal = true;
  private readonly listing: Listing;

  constructor(
    action: Action,
    private readonly turn: Turn,
  ) {
    this.listing = action.listing;
    this.id = action.listing.id;
    this.actions = [action];
  }

  get label(): string {
    return capitalised(this.listing.name);
  }

  get hint(): string {
    const { about, takes } = this.listing;
    const left = this.usesLeft();
    const notes = [takes !== "standard" && `${takes} action`, left < Infinity && `${left} left`];
    return [about, ...notes.filter(Boolean)].join("; ");
  }

  private usesLeft(): number {
    const { supplies } = this.turn.actor;
    const costs = this.listing.costs ?? [];
    return Math.min(...costs.map((cost) => total(cost, (supply) => supplies.left(supply))));
  }
}
