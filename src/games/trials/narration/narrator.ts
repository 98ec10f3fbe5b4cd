import type { Random } from "../../../engine/dice/random.js";
import type { AnyEvent } from "../../../engine/events.js";
import {
  type EventFormatters,
  heading,
  type Line,
  type Narrator,
  result,
  story,
  tell,
} from "../../../engine/narration.js";
import { healthLine } from "../../../text/health-line.js";
import { counted, filled, listed } from "../../../text/words.js";
import type { TrialFaced, TrialsEvent, TrialsOutcome } from "../events.js";
import { TrialPool } from "../pool.js";
import type { TrialsChoice } from "../questions.js";
import type { TrialsScenario } from "../scenario/scenario.js";
import { normalizeWord } from "../scenario/word.js";
import { Hindsight } from "./hindsight.js";
import {
  COLLAPSE,
  ENDINGS,
  FOR_A_NOUN,
  FOR_AN_ADJECTIVE,
  GREETING,
  OPENING,
  UNKNOWN_WORD,
  WANTED,
} from "./phrases.js";
import { TrialPhrases } from "./trial-phrases.js";

type Event = AnyEvent<TrialsEvent, TrialsOutcome>;

const EXAMPLES = 4;

export class TrialsNarrator implements Narrator<Event, TrialsChoice> {
  private readonly blanks = { name: "traveller", word: "" };
  private readonly road: string[] = [];
  private hasCollapsed = false;
  private readonly phrasesByKind: ReadonlyMap<string, TrialPhrases>;

  private readonly formatters: EventFormatters<Event> = {
    started: () => [heading("The trials"), story(OPENING)],
    named: ({ name }) => {
      this.blanks.name = name;
      return [story(this.fill(GREETING))];
    },
    described: ({ word }) => {
      this.blanks.word = word;
      return [story(this.fill(this.phrasesFor(word).praise)), ...this.doubts(word)];
    },
    "first-challenge": ({ word }) => [
      heading("The first challenge"),
      story(this.fill(this.phrasesFor(word).door)),
    ],
    trial: (faced) => this.trial(faced),
    "game-over": (outcome) => this.ending(outcome),
  };

  constructor(
    private readonly scenario: TrialsScenario,
    words: Random,
  ) {
    this.phrasesByKind = new Map(
      scenario.pool.map((kind) => [kind.name, new TrialPhrases(kind, words)]),
    );
  }

  narrate(event: Event): readonly Line[] {
    return tell(this.formatters, event);
  }

  brief({ topic }: TrialsChoice): readonly Line[] {
    const { trials, pool } = this.scenario;
    const kinds = pool.map((kind) => kind.name);
    const road = `The road holds ${counted(trials, "trial")} of ${listed(kinds, "or")}.`;
    return topic === "word" ? [story(`${road} You pass those that your word fits.`)] : [];
  }

  private phrasesFor(word: string): typeof FOR_A_NOUN {
    return this.phrasesByKind.has(normalizeWord(word)) ? FOR_A_NOUN : FOR_AN_ADJECTIVE;
  }

  private doubts(word: string): Line[] {
    const { pool } = this.scenario;
    if (new TrialPool(pool).fitting(word).length > 0) return [];
    const known = listed(pool.slice(0, EXAMPLES).map(({ words }) => `"${words[0]}"`));
    return [result(this.fill(UNKNOWN_WORD, { known }), { mood: "bad", lingers: true })];
  }

  private trial(faced: TrialFaced): Line[] {
    const { trials, health } = this.scenario;
    const phrases = this.phrasesByKind.get(faced.trial);
    const scene = phrases ? this.scene(faced, phrases) : [];
    this.road.push(faced.trial);
    const title = heading(`Trial ${faced.number} of ${trials}: ${faced.trial}`);
    return [title, ...scene, healthLine("You have", faced.health, health), ...this.collapse(faced)];
  }

  private collapse({ health, number }: TrialFaced): Line[] {
    if (health > 0 || this.hasCollapsed || number === this.scenario.trials) return [];
    this.hasCollapsed = true;
    return [story(COLLAPSE)];
  }

  private scene({ trial, passed }: TrialFaced, phrases: TrialPhrases): Line[] {
    const { challenge, success, failure } = phrases.nextTelling();
    const opening = story(this.fill(challenge));
    if (passed) return [opening, result(`Passed. ${this.fill(success)}`, { mood: "good" })];
    const wanted = this.fill(WANTED, { kind: trial, fitting: phrases.nextFittingWord() });
    return [opening, result(`Failed. ${this.fill(failure)}`, { mood: "bad" }), story(wanted)];
  }

  private ending({ ending }: TrialsOutcome): Line[] {
    const advice =
      ending === "bad" ? new Hindsight(this.scenario, this.road).lines(this.blanks.word) : [];
    const mood = ending === "happy" ? "good" : "bad";
    return [...advice, heading("Game over"), result(this.fill(ENDINGS[ending]), { mood })];
  }

  private fill(text: string, more: Readonly<Record<string, string>> = {}): string {
    return filled(text, { ...this.blanks, ...more });
  }
}
