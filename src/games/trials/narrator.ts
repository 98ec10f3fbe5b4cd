import { QUIT, type AnyEvent } from "../../engine/events.js";
import {
  heading,
  type Line,
  type Narrator,
  result,
  story,
  tell,
  type EventFormatters,
} from "../../engine/narration.js";
import { healthLine } from "../../text/health-line.js";
import { counted, filled, listed } from "../../text/words.js";
import type { TrialFaced, TrialsEvent, TrialsOutcome } from "./events.js";
import type { TrialsChoice } from "./questions.js";
import type { Scenario, Trial } from "./scenario.js";

type Event = AnyEvent<TrialsEvent, TrialsOutcome>;

const OPENING = "Home lies on the far side of the mountain, and the only road is a testing one.";
const GREETING = "Well met, {name}.";
const PRAISE = "So you are {word}. A fine thing to be, and the world has too little of it.";
const FIRST_CHALLENGE =
  'At the foot of the road stands a door with no handle. Carved above it: "Only the {word} may pass." You are as {word} as anyone it has ever seen, and it swings open.';
const ENDINGS = {
  happy:
    "You come over the mountain on your own feet, and supper is still warm. Well done, {name}.",
  bad: "You come over the mountain on a cart, and supper is long gone. Better luck next time, {name}.",
  [QUIT]: "You turn back, {name}. The mountain will keep.",
};

export class TrialsNarrator implements Narrator<Event, TrialsChoice> {
  private readonly blanks = { name: "traveller", word: "" };

  private readonly tellers: EventFormatters<Event> = {
    started: () => [heading("The trials"), story(OPENING)],
    named: ({ name }) => [story(this.learn({ name }, GREETING))],
    described: ({ word }) => [story(this.learn({ word }, PRAISE))],
    "first-challenge": () => [
      heading("The first challenge"),
      story(filled(FIRST_CHALLENGE, this.blanks)),
    ],
    trial: (faced) => [
      ...this.trial(faced),
      healthLine("You have", faced.health, this.scenario.health),
    ],
    "game-over": (outcome) => [heading("Game over"), this.ending(outcome)],
  };

  constructor(private readonly scenario: Scenario) {}

  narrate(event: Event): readonly Line[] {
    return tell(this.tellers, event);
  }

  brief({ topic }: TrialsChoice): readonly Line[] {
    const { trials, pool } = this.scenario;
    const kinds = pool.map((kind) => kind.name);
    const road = `The road holds ${counted(trials, "trial")} of ${listed(kinds, "or")}.`;
    return topic === "word" ? [story(road)] : [];
  }

  private trial({ trial, number, passed }: TrialFaced): Line[] {
    const { pool, trials } = this.scenario;
    const kind = pool.find(({ name }) => name === trial) as Trial;
    const verdict = passed ? `Passed. ${kind.success}` : `Failed. ${kind.failure}`;
    return [
      heading(`Trial ${number} of ${trials}: ${trial}`),
      story(filled(kind.challenge, this.blanks)),
      result(filled(verdict, this.blanks), { mood: passed ? "good" : "bad" }),
    ];
  }

  private ending({ ending }: TrialsOutcome): Line {
    return result(filled(ENDINGS[ending], this.blanks), {
      mood: ending === "happy" ? "good" : "bad",
    });
  }

  private learn(answer: { name: string } | { word: string }, reply: string): string {
    Object.assign(this.blanks, answer);
    return filled(reply, this.blanks);
  }
}
