import type { Strategy } from "../../../../engine/choice.js";
import type { Random } from "../../../../engine/dice/random.js";
import { firstDemand } from "../play/settling.js";
import { leaders } from "../table/leaders.js";
import type { Branch, CardChoice, Move } from "../table/move.js";
import type { Player } from "../table/places.js";
import type { Table } from "../table/table.js";
import { Outlook } from "./outlook.js";

/** From a play to its card, and from an Action to its Deed; not on to the cards that those play. */
const FORESIGHT = 2;

/** With the piles run dry one good card can come round for ever, so it tires of a favourite. */
const BOREDOM = { after: 3, cost: 0.5 };

/** Tries each option on its own view of the table, and takes the one that leaves it best off. */
export class Sensible implements Strategy<CardChoice> {
  private readonly timesPlayed = new Map<string, number>();

  constructor(private readonly random: Random) {}

  answer({ options, view, seat }: CardChoice): string {
    const me = view.players[seat] as Player;
    const appeal = (option: Branch): number =>
      worthOf(option, view, me, FORESIGHT) - this.boredom(option);
    const { id, prospect } = this.random.pick(leaders(options, appeal));
    if (prospect) this.timesPlayed.set(id, (this.timesPlayed.get(id) ?? 0) + 1);
    return id;
  }

  /** Only plays and powers have a prospect: nobody tires of drawing. */
  private boredom({ id, prospect }: Branch): number {
    const repeats = prospect ? (this.timesPlayed.get(id) ?? 0) : 0;
    return Math.max(0, repeats - BOREDOM.after) * BOREDOM.cost;
  }
}

export class Careless implements Strategy<CardChoice> {
  constructor(private readonly random: Random) {}

  answer({ options }: CardChoice): string {
    return this.random.pick(options).id;
  }
}

/** One strategy for the first seat and another for its rivals. */
export class BySeat implements Strategy<CardChoice> {
  constructor(
    private readonly first: Strategy<CardChoice>,
    private readonly rivals: Strategy<CardChoice>,
  ) {}

  answer(choice: CardChoice): string {
    return (choice.seat === 0 ? this.first : this.rivals).answer(choice);
  }
}

function worthOf(move: Move, before: Table, me: Player, foresight: number): number {
  const table = before.after(move.shifts ?? []);
  const sight = move.prospect ? foresight - 1 : foresight;
  const onward = move.prospect && sight >= 0 ? [move.prospect(table)] : (move.fork?.options ?? []);
  const worths = onward.map((next) => worthOf(next, table, me, sight));
  const best = worths.length > 0 ? Math.max(...worths) : new Outlook(atRest(table), me).score();
  return best + (move.promise ?? 0);
}

/** The table once effects have made their demands, supposing the first answer to each. */
function atRest(table: Table): Table {
  const move = firstDemand(table)?.move;
  const { shifts = [] } = move?.fork?.options[0] ?? move ?? {};
  return shifts.length > 0 ? atRest(table.after(shifts)) : table;
}
