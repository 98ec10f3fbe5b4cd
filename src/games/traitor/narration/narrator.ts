import { QUIT, type AnyEvent } from "../../../engine/events.js";
import {
  art,
  box,
  detail,
  heading,
  type Line,
  type Narrator,
  PAUSE,
  result,
  story,
  tell,
  type EventFormatters,
} from "../../../engine/narration.js";
import { healthLine } from "../../../text/health-line.js";
import { counted, grouped, listed } from "../../../text/words.js";
import type { TraitorChoice } from "../choices.js";
import type { Testimony } from "../clues.js";
import type { Accusation, TraitorResult, Notes, TraitorEvent, TraitorOutcome } from "../events.js";
import type { TraitorScenario } from "../scenario/scenario.js";
import { NAMES, type SuspectName } from "../suspects.js";
import { drawMap, notebook, portrait, surroundings, wording } from "./notebook.js";
import { CAST, CONFESSION, OPENING, REASONS } from "./phrases.js";
import { Reasoning } from "./reasoning.js";

type Event = AnyEvent<TraitorEvent, TraitorOutcome>;

const LEAVING = result("You take the last boat, and leave Atlantis to it.", { mood: "bad" });

export class TraitorNarrator implements Narrator<Event, TraitorChoice> {
  private readonly reasoning = new Reasoning();
  private lastMap = "";

  private readonly formatters: EventFormatters<Event> = {
    started: () => this.opening(),
    moved: ({ place, countdown }) => [
      detail(`You reach the ${place} with ${seconds(countdown)} left.`),
    ],
    "clue-heard": (testimony) => [this.testimony(testimony)],
    "notes-read": ({ notes }) => [heading("Your notes"), ...notebook(notes)],
    accusation: (accusation) => this.expulsion(accusation),
    confession: ({ traitor }) => [box(`${traitor} calls from the boat: "${CONFESSION}"`)],
    "key-appeared": ({ place }) => [result(`The key appears on your map, at the ${place}.`)],
    "key-taken": () => [result("You pick up the key. It is cold, and heavier than it looks.")],
    "key-used": () => [result("You turn the key. Far below, something enormous swings shut.")],
    "conch-taken": () => [story("You pick up the conch.")],
    "conch-used": () => [
      story("You hold the conch to your ear. It carries one voice, and cracks."),
    ],
    "salve-taken": () => [story("You pick up the salve.")],
    "salve-used": ({ health }) => [
      story("The salve stings, and works."),
      healthLine("You have", health, this.scenario.health),
    ],
    "game-over": (end) => [heading("Game over"), ...(end.ending === QUIT ? [LEAVING] : score(end))],
  };

  constructor(
    private readonly scenario: TraitorScenario,
    private readonly isPlayed = false,
  ) {}

  narrate(event: Event): readonly Line[] {
    return tell(this.formatters, event);
  }

  brief({ topic, notes }: TraitorChoice): readonly Line[] {
    if (topic === "confession") return [];
    // The opening and the first menu do not fit on one screen.
    const pause = this.lastMap === "" ? [PAUSE] : [];
    return [...pause, this.map(notes), ...surroundings(notes), this.reserves(notes)];
  }

  private map(notes: Notes): Line {
    const previous = this.lastMap;
    this.lastMap = drawMap(notes);
    return art(this.lastMap, { onRequest: this.lastMap === previous });
  }

  private testimony({ witness, clue }: Testimony): Line {
    this.reasoning.hear(clue);
    return result(`${witness} says: "${wording(clue)}"`);
  }

  private reserves({ inquiry, health, countdown }: Notes): Line {
    const chances = inquiry.solved ? [] : [counted(inquiry.accusationsLeft, "accusation")];
    const left = listed([seconds(countdown), `${grouped(health)} health`, ...chances]);
    const gauge = { value: countdown, full: this.scenario.countdown, label: "Time" };
    return story(`You have ${left} left.`, { gauge });
  }

  private opening(): Line[] {
    const { health, countdown } = this.scenario;
    const start = `You set out from the Plaza with ${seconds(countdown)} and ${grouped(health)} health.`;
    const paragraphs = [...OPENING, ...NAMES.map(portrait), start];
    return [heading("Who is sinking Atlantis?"), ...paragraphs.map((text) => story(text))];
  }

  private expulsion(accusation: Accusation): Line[] {
    const { suspect } = accusation;
    // The reasoning is shown only for the computer's accusations.
    const grounds = this.isPlayed ? [] : [story(this.reasoning.accuse(suspect))];
    const scene = [heading(`You accuse ${suspect}`), ...grounds, verdict(accusation)];
    return [...scene, ...this.penalty(accusation)];
  }

  private penalty({ healthBefore, health, countdownBefore, countdown }: Accusation): Line[] {
    if (health === healthBefore && countdown === countdownBefore) return [];
    const time = seconds(Math.round(countdownBefore - countdown));
    const loss = `The mistake costs you ${grouped(healthBefore - health)} health and ${time}.`;
    return [result(loss, { mood: "bad" }), healthLine("You have", health, this.scenario.health)];
  }
}

function verdict({ suspect, correct }: Accusation): Line {
  const truth = correct ? `Right: ${suspect} is the traitor` : `Wrong: ${suspect} is innocent`;
  const lastWords = CAST[suspect][correct ? "guilty" : "innocent"];
  const mood = correct ? "good" : "bad";
  return box(`${truth}, and is expelled from Atlantis.\n${lastWords}`, { mood });
}

function tooLate(action: string, traitor: SuspectName): Line {
  const deed = action.charAt(0).toLowerCase() + action.slice(1);
  const truth = deed === `accuse ${traitor}` ? "right" : "wrong";
  const verdict = deed.startsWith("accuse") ? ` You would have been ${truth}.` : "";
  return result(`There is not enough time to ${deed}.${verdict}`);
}

function score({ ending, traitor, healthLeft, timeLeft, unfinished }: TraitorResult): Line[] {
  return [
    ...(unfinished ? [tooLate(unfinished, traitor)] : []),
    result(REASONS[ending], { mood: ending === "saved" ? "good" : "bad" }),
    result(`The traitor was ${traitor}.`),
    result(`Your score: ${grouped(healthLeft)} health and ${seconds(timeLeft)} left.`),
  ];
}

/** Rounded up, so that 0 is said only when the time is out. */
function seconds(amount: number): string {
  return counted(Math.ceil(amount), "second");
}
