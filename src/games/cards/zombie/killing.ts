import type { Branch, Card, Move, OneOffEffect, StandingEffect, Table } from "../classic/model.js";
import { eventList } from "../classic/table/events.js";
import { forking, ownedBranch } from "../classic/table/move.js";
import { movements } from "../classic/table/movements.js";
import { type CardPlayer, DISCARDS, DRAW_PILE, type Pile } from "../classic/table/piles.js";
import { creepersAmong } from "./creeper.js";
import type { ZombieEvent } from "./events.js";

/** Where a killed Creeper goes, in place of the discards. */
class WhenKilled implements StandingEffect {
  readonly text: string;

  constructor(
    where: string,
    readonly pileFor: (table: Table, owner: CardPlayer) => Pile,
  ) {
    this.text = `When killed, it goes ${where}.`;
  }
}

export const WHEN_KILLED = {
  "draw-pile": new WhenKilled("on top of the draw pile", () => DRAW_PILE),
  "pass-right": new WhenKilled(
    "to the player on your right",
    (table, owner) => table.rightOf(owner).front,
  ),
};

export const KILL_CREEPER: OneOffEffect = {
  text: "kill any one Creeper",
  move(table, player) {
    const options: Branch[] = [];
    for (const owner of table.players)
      for (const card of creepersAmong(table.cardsIn(owner.front)))
        options.push(ownedBranch(card, owner, killing(table, card, owner, player)));
    return forking("kill", "Which Creeper do you kill?", options);
  },
  whyIdle: () => "no Creeper is in play",
};

function killing(table: Table, card: Card, owner: CardPlayer, killer: CardPlayer): Move {
  const elsewhere = destinationOf(card.effects, table, owner);
  const shifts = [{ card, to: elsewhere ?? DISCARDS }];
  const seats = { player: killer.seat, card: card.name, owner: owner.seat };
  const events = eventList<ZombieEvent>({ type: "creeper-killed", ...seats });
  if (elsewhere) events.push(...movements(table, shifts, { cause: "its own rule" }));
  return { shifts, events };
}

function destinationOf(own: Card["effects"], table: Table, owner: CardPlayer): Pile | undefined {
  return own.find((effect) => effect instanceof WhenKilled)?.pileFor(table, owner);
}
