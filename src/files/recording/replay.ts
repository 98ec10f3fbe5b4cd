import type { GameEvent } from "../../engine/events.js";
import { refuse } from "../../engine/refusal.js";
import type { Rulebook } from "../../engine/rulebook.js";
import { grouped } from "../../text/words.js";
import { EventReader } from "./event-reader.js";
import { changedField, type GameToReplay, Mismatch, Rerun } from "./rerun.js";

/** `json` is the event as recorded, and undefined for one that a later release added. */
export type ReplayListener = (event: GameEvent, json?: string) => void;

/**
 * Gives a recorded game's events to the listener. If today's rules disagree with them, it returns
 * the reason; a game that holds no events is then refused instead.
 */
export function replayGame(
  game: GameToReplay,
  rulebook: Rulebook,
  listener: ReplayListener,
): string | undefined {
  if (game.events)
    return new Replay(new EventReader(game.events, game.path), listener).play(game, rulebook);
  replayByRules(game, rulebook, listener);
  return undefined;
}

/** Shows nothing, and refuses a game that is damaged, or that needs rules which have changed. */
export function checkReplayable(game: GameToReplay, rulebook: Rulebook): void {
  if (game.events) new EventReader(game.events, game.path).checkBlocks();
  else replayByRules(game, rulebook);
}

function replayByRules(game: GameToReplay, rulebook: Rulebook, listener?: ReplayListener): void {
  try {
    new Rerun(game).play(rulebook, (event) => listener?.(event, JSON.stringify(event)));
  } catch (error) {
    if (!(error instanceof Mismatch)) throw error;
    refuse(`${game.path}: no longer fits the rules: ${error.message}.`);
  }
}

/**
 * Emits the events of the current rules while they match the recording, because the narrator may
 * need fields and events that were added later. After the first mismatch it emits the recorded
 * events.
 */
class Replay {
  /** Events of newer types. They are held until the next recorded event matches. */
  private readonly added: GameEvent[] = [];

  constructor(
    private readonly recorded: EventReader,
    private readonly listener: ReplayListener,
  ) {}

  play(game: GameToReplay, rulebook: Rulebook): string | undefined {
    const disagreement = game.interrupted ? undefined : this.followRules(game, rulebook);
    this.followRecording();
    return disagreement;
  }

  /** An exception is a mismatch. If a damaged event caused it, `followRecording` says so. */
  private followRules(game: GameToReplay, rulebook: Rulebook): string | undefined {
    try {
      new Rerun(game).play(rulebook, (event) => this.compare(event));
      return this.recorded.nextText() === undefined ? undefined : "the game ends sooner";
    } catch (error) {
      return error instanceof Mismatch ? error.message : `they fail with ${String(error)}`;
    }
  }

  private followRecording(): void {
    for (let event; (event = this.recorded.nextEvent());) this.pass(event, JSON.stringify(event));
  }

  private compare(event: GameEvent): void {
    if (this.recorded.hasType(event.type)) this.confirm(event);
    else this.added.push(structuredClone(event));
  }

  private confirm(event: GameEvent): void {
    const json = this.recordedJsonOf(event);
    for (const earlier of this.added.splice(0)) this.listener(earlier);
    this.pass(event, json);
  }

  private recordedJsonOf(event: GameEvent): string {
    const json = JSON.stringify(event);
    if (json === this.recorded.nextText()) return json;
    const recorded = this.recorded.nextEvent();
    const field = recorded ? changedField(recorded, event) : "type";
    if (field === undefined) return JSON.stringify(recorded);
    throw new Mismatch(`event ${grouped(this.recorded.position + 1)} has another ${field}`);
  }

  private pass(event: GameEvent, json: string): void {
    this.listener(event, json);
    this.recorded.advance();
  }
}
