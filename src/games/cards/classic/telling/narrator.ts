import type { GameEvent, GameOver, AnyEvent } from "../../../../engine/events.js";
import {
  heading,
  type Line,
  type Narrator,
  result,
  story,
  tell,
  type EventFormatters,
} from "../../../../engine/narration.js";
import { counted, listed } from "../../../../text/words.js";
import type { CardScenario } from "../format/scenario.js";
import type { CardOutcome } from "../table/events.js";
import type { CardChoice } from "../table/move.js";
import { type Player, PLAYERS } from "../table/places.js";
import { Briefing } from "./briefing.js";
import type { Closings } from "./tellers.js";

const PRICKED = "The cards are pricked with a pin, so that Ziska can read them.";

export interface Wording<Event extends GameEvent> {
  readonly tellers: EventFormatters<Event>;
  readonly closings: Closings;
}

export class CardNarrator<Event extends GameEvent> implements Narrator<
  AnyEvent<Event, CardOutcome>,
  CardChoice
> {
  /** The last briefing of this turn. The next gives only what differs from it. */
  private briefed: readonly string[] = [];

  constructor(
    private readonly scenario: CardScenario,
    private readonly wording: Wording<Event>,
  ) {}

  narrate(event: AnyEvent<Event, CardOutcome>): readonly Line[] {
    if (event.type === "started") return this.opening();
    if (event.type === "game-over") return this.closing(event as GameOver<CardOutcome>);
    if (event.type === "turn-started") this.briefed = [];
    return tell(this.wording.tellers, event as Event);
  }

  brief({ view, seat }: CardChoice): readonly Line[] {
    const me = view.players[seat] as Player;
    const sentences = new Briefing(view, me).sentences();
    const fresh = sentences.filter((sentence) => !this.briefed.includes(sentence));
    const title = this.briefed.length === 0 ? [heading(`Your table, ${me.name}`)] : [];
    this.briefed = sentences;
    return [...title, ...fresh.map((sentence) => result(sentence))];
  }

  private opening(): Line[] {
    const { name, players } = this.scenario;
    const names = listed(PLAYERS.slice(0, players).map((player) => player.name));
    return [
      heading(name),
      story(`${names} clear the plates and deal. ${PRICKED}`),
      story("Draw one, play one, until a card says otherwise. Whoever meets the Goal wins."),
    ];
  }

  private closing(outcome: CardOutcome): Line[] {
    const { closings } = this.wording;
    const reason = closings[outcome.ending]?.(outcome) ?? outcome.ending;
    const mood = outcome.winner === 0 ? "good" : "bad";
    const length = outcome.turns
      ? [result(`The game took ${counted(outcome.turns, "turn")}.`)]
      : [];
    return [heading("Game over"), result(reason, { mood }), ...length];
  }
}
