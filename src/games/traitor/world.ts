import type { Random } from "../../engine/dice/random.js";
import type { Emit } from "../../engine/events.js";
import type { Notes, TraitorEnding, TraitorEvent, TraitorResult } from "./events.js";
import { Investigator, type ThingName } from "./investigator.js";
import { type MapPlace, PLACES } from "./map.js";
import { Meter } from "./meter.js";
import { Mystery } from "./mystery.js";
import type { TraitorScenario } from "./scenario/scenario.js";
import type { SuspectName } from "./suspects.js";

/** The state of one game, and every change to it. Each change emits its event. */
export class World {
  private readonly player = new Investigator();
  private readonly mystery: Mystery;
  private readonly health: Meter;
  private readonly countdown: Meter;

  constructor(
    scenario: TraitorScenario,
    private readonly random: Random,
    private readonly emit: Emit<TraitorEvent>,
  ) {
    this.mystery = new Mystery(random);
    this.health = new Meter(scenario.health);
    this.countdown = new Meter(scenario.countdown);
  }

  /** The part of the world that the player may know. */
  notes(): Notes {
    const { place, inventory, finds } = this.player;
    const [health, countdown] = [this.health.left, this.countdown.left];
    return { place, inventory, finds, inquiry: this.mystery.progress(), health, countdown };
  }

  passTime(seconds: number): void {
    this.countdown.lose(seconds);
  }

  walkTo(place: MapPlace): void {
    this.player.walkTo(place);
    this.emit({ type: "moved", place, countdown: this.countdown.left });
  }

  hear(witness: SuspectName): void {
    this.emit({ type: "clue-heard", ...this.mystery.hear(witness) });
  }

  accuse(suspect: SuspectName): void {
    this.expel(suspect);
    // An expelled suspect still gives their clue, so that the mystery can always be solved.
    if (this.mystery.isOpen() && !this.mystery.hasSpoken(suspect)) this.hear(suspect);
  }

  confess(): void {
    const place = this.random.pick(PLACES.filter((place) => place !== this.player.place));
    this.emit({ type: "confession", traitor: this.mystery.traitor });
    this.player.learnOf({ thing: "key", place });
    this.emit({ type: "key-appeared", place });
  }

  readNotes(): void {
    this.emit({ type: "notes-read", notes: this.notes() });
  }

  take(thing: ThingName): void {
    this.player.take(thing);
    this.emit({ type: `${thing}-taken` });
  }

  turnKey(): void {
    this.player.useUp("key");
    this.emit({ type: "key-used" });
  }

  listenToConch(): void {
    this.player.useUp("conch");
    this.emit({ type: "conch-used" });
    this.hear(this.random.pick(this.mystery.witnesses()));
  }

  applySalve(): void {
    this.player.useUp("salve");
    this.health.refill();
    this.emit({ type: "salve-used", health: this.health.left });
  }

  isInquiryOpen(): boolean {
    return this.mystery.isOpen();
  }

  hasCluesLeft(): boolean {
    return this.mystery.isOpen() && this.mystery.witnesses().length > 0;
  }

  isPlayerHurt(): boolean {
    return !this.health.isFull();
  }

  isSaved(): boolean {
    return this.player.hasUsed("key");
  }

  isOutOfTime(): boolean {
    return this.countdown.isEmpty();
  }

  isOutOfAccusations(): boolean {
    return this.mystery.isLost();
  }

  result(ending: TraitorEnding): TraitorResult {
    const score = { healthLeft: this.health.left, timeLeft: this.countdown.left };
    const { traitor } = this.mystery;
    return { ending, ...score, wrongAccusations: this.mystery.mistakes(), traitor };
  }

  private expel(suspect: SuspectName): void {
    const before = { healthBefore: this.health.left, countdownBefore: this.countdown.left };
    const penalty = this.mystery.expel(suspect);
    this.health.losePercent(penalty);
    this.countdown.losePercent(penalty);
    const after = { health: this.health.left, countdown: this.countdown.left };
    const correct = this.mystery.isSolved();
    this.emit({ type: "accusation", suspect, correct, ...before, ...after });
  }
}
