import { type Choice, isLegal, isMenu, type Menu } from "../engine/choice.js";
import type { GameEvent } from "../engine/events.js";
import type { Narrator } from "../engine/narration.js";
import { grouped } from "../text/words.js";
import { areWords, ensure, isPlainData } from "./ensure.js";
import { areLines, mustBeNarrated } from "./lines.js";

const MOST_STEPS = 1_000_000;
const UNANSWERABLE = "needs options with ids and labels of their own, or a legal suggestion";
const ENDLESS = `a game must end, and one went on past ${grouped(MOST_STEPS)} events and choices`;

/** Checks one game's events and choices as they come, and their narration if there is a narrator. */
export class CheckedLog {
  /** As JSON. */
  readonly events: string[] = [];
  /** A single event may go untold, but a whole type may not. */
  private readonly isTypeTold = new Map<string, boolean>();
  private steps = 0;

  constructor(private readonly narrator?: Narrator) {}

  event(event: GameEvent): void {
    this.step();
    ensure(typeof event?.type === "string", "every event needs a type");
    ensure(isPlainData(event), `the event "${event.type}" must be plain JSON data`);
    if (this.narrator) this.noteLines(event.type, this.narrator.narrate(event));
    this.events.push(JSON.stringify(event));
  }

  choice(choice: Choice): Choice {
    this.step();
    const isChoice = typeof choice?.prompt === "string";
    ensure(isChoice, "every choice needs a prompt; and ask with `yield*`");
    ensure(hasLegalAnswer(choice), `"${choice.prompt}" ${UNANSWERABLE}`);
    ensure(areLines(this.narrator?.brief?.(choice) ?? []), "brief must return a list of lines");
    return choice;
  }

  checkAllTold(): void {
    const { mayOmit = [] } = this.narrator ?? {};
    for (const [type, isTold] of this.isTypeTold)
      ensure(isTold || mayOmit.includes(type), mustBeNarrated(type));
  }

  private noteLines(type: string, lines: unknown): void {
    ensure(areLines(lines), mustBeNarrated(type));
    this.isTypeTold.set(type, lines.length > 0 || this.isTypeTold.get(type) === true);
  }

  private step(): void {
    this.steps++;
    ensure(this.steps <= MOST_STEPS, ENDLESS);
  }
}

function hasLegalAnswer(choice: Choice): boolean {
  const { suggestion: value } = choice;
  if (isMenu(choice) && !(areDistinct(choice, "id") && areDistinct(choice, "label"))) return false;
  if (value === undefined) return isMenu(choice);
  return typeof value === "string" && isLegal(choice, { value });
}

function areDistinct({ options }: Menu, field: "id" | "label"): boolean {
  const words = options.map((option) => option[field]);
  return areWords(words) && words.length > 0 && new Set(words).size === words.length;
}
