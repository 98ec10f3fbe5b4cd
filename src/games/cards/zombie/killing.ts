import type { Card } from "../classic/cards/card.js";
import type { Deed, Effect } from "../classic/clauses/clause.js";
import { movements, news } from "../classic/table/events.js";
import { forking, type Move, ownedBranch } from "../classic/table/move.js";
import { DISCARDS, DRAW_PILE, type Place, type Player } from "../classic/table/places.js";
import type { Table } from "../classic/table/table.js";
import { creepersAmong } from "./creeper.js";
import type { ZombieEvent } from "./events.js";

/** Where a killed Creeper goes, in place of the discards. */
class Afterlife implements Effect {
  readonly text: string;

  constructor(
    where: string,
    readonly placeFor: (table: Table, owner: Player) => Place,
  ) {
    this.text = `When killed, it goes ${where}.`;
  }
}

export const AFTERLIVES = {
  "draw-pile": new Afterlife("on top of the draw pile", () => DRAW_PILE),
  "pass-right": new Afterlife(
    "to the player on your right",
    (table, owner) => table.rightOf(owner).front,
  ),
};

export class KillCreeper implements Deed {
  readonly text = "kill any one Creeper";

  move(table: Table, player: Player): Move {
    const options = table.players.flatMap((owner) =>
      creepersAmong(table.cardsIn(owner.front)).map((card) =>
        ownedBranch(card, owner, killing(table, card, owner, player)),
      ),
    );
    return forking("kill", "Which Creeper do you kill?", options);
  }
}

function killing(table: Table, card: Card, owner: Player, killer: Player): Move {
  const afterlife = card.effects.find((effect) => effect instanceof Afterlife);
  const shifts = [{ card, to: afterlife?.placeFor(table, owner) ?? DISCARDS }];
  const parties = { player: killer.seat, card: card.name, owner: owner.seat };
  const killed = news<ZombieEvent>({ type: "creeper-killed", ...parties });
  return { shifts, news: afterlife ? [...killed, ...movements(table, shifts)] : killed };
}
