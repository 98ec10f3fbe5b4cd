import type { Menu, Option } from "../../../engine/choice.js";
import { groupedBy } from "../../../engine/grouped-by.js";
import { total } from "../../../engine/total.js";
import { capitalised } from "../../../text/words.js";
import { keysIn } from "../collections/record-of.js";
import type { ActionMenu, BoutAction, Listing } from "./action.js";
import type { Duellist, DuellistView } from "./duellist.js";
import type { BoutTurn } from "./turn.js";

export interface TurnOption extends Option {
  /** What lies behind it: the one action that it takes, or those in the menu that it opens. */
  readonly actions: readonly BoutAction[];
  readonly isFinal: boolean;
}

export interface TurnChoice extends Menu<TurnOption> {
  readonly topic: "turn";
  readonly turn: BoutTurn;
  readonly actor: Duellist;
  readonly foe: Duellist;
  /** Everything that could be done now, in this menu or another. */
  readonly open: readonly BoutAction[];
  /** How many menus lie above this one. */
  readonly depth: number;
}

/** A round is six seconds long, and all the menus of a turn share them. */
const turnSeconds = 6;
const topic = "turn";
const prompt = "Your move?";
const LABELS = { attack: "Attack", item: "Use Item", ability: "Use Ability", spell: "Use Spell" };
const MENUS = keysIn(LABELS);
const BACK: TurnOption = { id: "back", label: "Back", isBack: true, actions: [], isFinal: false };
export const FIGHT_ON: TurnOption = {
  id: "fight on",
  label: "Fight on",
  hint: "the computer finishes this bout for you",
  isIrreversible: true,
  actions: [],
  isFinal: false,
};

/** Seat 0 is the player's, and may hand the bout over. */
export function topMenu(turn: BoutTurn, seat = 0): TurnChoice {
  const { actor, foe } = turn;
  const open = turn.openActions();
  const options = entriesFor(open);
  if (seat === 0) options.push(FIGHT_ON);
  const turnKey = turn;
  return { topic, prompt, seat, turnSeconds, turnKey, options, turn, actor, foe, open, depth: 0 };
}

function entriesFor(open: readonly BoutAction[]): TurnOption[] {
  const behind: Record<ActionMenu, BoutAction[]> = { attack: [], item: [], ability: [], spell: [] };
  for (const action of open) behind[action.listing.menu].push(action);
  return MENUS.filter((id) => behind[id].length > 0).map((id) => {
    return { id, label: LABELS[id], actions: behind[id], isFinal: id === "attack" };
  });
}

/** The menu behind an option. Under the top menu, a family of several actions shares an entry. */
export function menuBehind({ label, actions }: TurnOption, from: TurnChoice): TurnChoice {
  const optionsFor = (isLast: boolean): TurnOption[] => {
    const some = actions.filter(({ listing }) => (listing.isListedLast ?? false) === isLast);
    return from.depth === 0
      ? byFamily(some, from)
      : some.map((action) => new ActionOption(action, from.actor));
  };
  const options = [...optionsFor(false), BACK, ...optionsFor(true)];
  return { ...from, prompt: `${label}: which?`, options, depth: from.depth + 1 };
}

function byFamily(actions: readonly BoutAction[], from: TurnChoice): TurnOption[] {
  const families = groupedBy(actions, ({ listing }) => listing.family ?? listing.id);
  return [...families].map(([family, members]) => {
    if (members.length === 1) return new ActionOption(members[0], from.actor);
    return { id: `any ${family}`, label: capitalised(family), actions: members, isFinal: false };
  });
}

/** Its label and hint are getters, so that the computer does not pay for them. */
class ActionOption implements TurnOption {
  readonly id: string;
  readonly actions: readonly BoutAction[];
  readonly isFinal = true;
  private readonly listing: Listing;

  constructor(
    action: BoutAction,
    private readonly actor: DuellistView,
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
    const costs = this.listing.costs ?? [];
    return Math.min(...costs.map((cost) => total(cost, (supply) => this.actor.left(supply))));
  }
}
