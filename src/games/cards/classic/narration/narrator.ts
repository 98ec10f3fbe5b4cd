import type { Choice } from "../../../../engine/choice.js";
import type { AnyEvent, GameEvent, GameOver } from "../../../../engine/events.js";
import { heading, type Line, type Narrator, result, story } from "../../../../engine/narration.js";
import { capitalised, counted, listed } from "../../../../text/words.js";
import type { CardChoice } from "../model.js";
import type { CardScenario } from "../scenario/scenario.js";
import { type CardOutcome, isEvent, type VerdictReason } from "../table/events.js";
import { PLAYERS } from "../table/piles.js";
import { handOf, TableBriefing } from "./briefing.js";
import { reasonSentences } from "./closing.js";
import { DrawFolder } from "./draws.js";
import { Glossary } from "./glossary.js";
import { markedMenu } from "./menu.js";
import { Recap } from "./recap.js";
import type { Voice } from "./voice.js";
import type { CardWording } from "./wording.js";

const BASICS = "Draw one, play one, until a card says otherwise. Whoever meets the Goal wins.";

type Formatter = (event: GameEvent, voice: Voice) => Line[];

/** `scenario` lists the whole deck, the cards of its base included. */
export class CardNarrator<Event extends GameEvent> implements Narrator<
  AnyEvent<Event, CardOutcome>,
  CardChoice
> {
  private readonly draws: DrawFolder;
  private readonly glossary: Glossary;
  private readonly briefing: TableBriefing;
  private readonly recap = new Recap();
  private why: VerdictReason | null = null;

  constructor(
    private readonly scenario: CardScenario,
    private readonly wording: CardWording<Event>,
    private readonly voice: Voice,
  ) {
    this.draws = new DrawFolder(voice, scenario.players);
    this.glossary = new Glossary(scenario.cards, wording.kinds);
    this.briefing = new TableBriefing(voice);
  }

  narrate(event: AnyEvent<Event, CardOutcome>): readonly Line[] {
    if (event.type === "started") return this.opening();
    if (isEvent(event, "turn-started")) this.briefing.startTurn();
    if (isEvent(event, "table-shown")) this.why = event.why;
    const lines = this.draws.fold(event) ?? [...this.draws.flush(), ...this.format(event)];
    this.recap.note(event, lines);
    const shown = "card" in event && typeof event.card === "string" ? [event.card] : [];
    return this.coloured([...lines, ...this.glossary.lessonsFor(shown)]);
  }

  brief(choice: CardChoice): readonly Line[] {
    if (choice.secrets.at(-1)?.type === "drew") this.draws.dropDrawBy(choice.seat);
    const news = [...this.draws.flush(), ...this.briefing.handNews(choice)];
    const inSight = [...handOf(choice), ...choice.options.map(({ label }) => label)];
    const table = this.briefing.table(choice, this.recap.flush());
    return this.coloured([...news, ...this.glossary.lessonsFor(inSight), ...table]);
  }

  present(choice: CardChoice): Choice {
    return markedMenu(choice, this.glossary, this.briefing.reminder(choice));
  }

  private format(event: GameEvent): Line[] {
    if (isGameOver(event)) return this.closing(event);
    // The compiler cannot see that the formatter under an event's type takes that event.
    const formatter = this.wording.formatters[event.type as Event["type"]] as Formatter;
    return formatter(event, this.voice);
  }

  private coloured(lines: readonly Line[]): Line[] {
    return lines.map((line) => this.glossary.coloured(line));
  }

  private opening(): Line[] {
    const { name, players } = this.scenario;
    const names = PLAYERS.slice(0, players).map(({ seat }) => this.voice.name(seat));
    const deal = `${capitalised(listed(names))} clear the plates and deal.`;
    const pin = `The cards are pricked with a pin, so that ${this.voice.name(0)} can read them.`;
    return [heading(name), story(`${deal} ${pin}`), story(BASICS)];
  }

  private closing(outcome: CardOutcome): Line[] {
    const ending = this.wording.endings[outcome.ending]?.(outcome, this.voice) ?? outcome.ending;
    const reasons = this.why ? reasonSentences(this.why, this.voice) : [];
    const length = outcome.turns ? [`The game took ${counted(outcome.turns, "turn")}.`] : [];
    const mood = outcome.winner === 0 ? "good" : "bad";
    const facts = [...reasons, ...length].map((text) => result(text));
    return [heading("Game over"), result(ending, { mood }), ...facts];
  }
}

function isGameOver(event: GameEvent): event is GameOver<CardOutcome> {
  return event.type === "game-over";
}
