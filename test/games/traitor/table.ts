import { autoplay } from "../../../src/engine/autoplay.js";
import { type Answer, type Asking, isLegal } from "../../../src/engine/choice.js";
import type { Line } from "../../../src/engine/narration.js";
import { Seed } from "../../../src/engine/dice/seed.js";
import type { TraitorChoice } from "../../../src/games/traitor/choices.js";
import type { TraitorResult, TraitorEvent } from "../../../src/games/traitor/events.js";
import { type MapPlace, stepTowards } from "../../../src/games/traitor/map.js";
import { Mystery } from "../../../src/games/traitor/mystery.js";
import rulebook from "../../../src/games/traitor/rulebook.js";
import { ATLANTIS, type TraitorScenario } from "../../../src/games/traitor/scenario/scenario.js";
import { type SuspectName, NAMES, SUSPECTS } from "../../../src/games/traitor/suspects.js";

export const SEED = new Seed("atlantis");
export const NO_HURRY = { countdown: 100_000 };

function runWhereTraitorIs(name: SuspectName): number {
  for (let run = 0; ; run++) if (new Mystery(SEED.dice(run)).traitor === name) return run;
}

export function eventsOf<Type extends TraitorEvent["type"]>(events: TraitorEvent[], type: Type) {
  return events.filter((event) => event.type === type) as Extract<TraitorEvent, { type: Type }>[];
}

export function computerGames(runs: number, changes: Partial<TraitorScenario>) {
  const setup = rulebook.prepare({ ...ATLANTIS, ...changes });
  return Array.from({ length: runs }, (_, run) => {
    const events: TraitorEvent[] = [];
    const outcome = autoplay(setup, SEED, run, (event) => events.push(event as TraitorEvent));
    return { events, ...(outcome as TraitorResult) };
  });
}

/** A game that a test plays one answer at a time. */
export class Table {
  readonly events: TraitorEvent[] = [];
  readonly innocents: SuspectName[];
  private readonly narrator;
  private readonly rules: Asking<TraitorResult, TraitorChoice>;
  private step;

  constructor(
    changes: Partial<TraitorScenario> = NO_HURRY,
    readonly traitor: SuspectName = "Ione",
  ) {
    const scenario = { ...ATLANTIS, ...changes };
    const dice = SEED.dice(runWhereTraitorIs(traitor));
    this.innocents = NAMES.filter((name) => name !== traitor);
    this.narrator = rulebook.narrator(scenario, SEED.words(0), true);
    this.rules = rulebook.prepare(scenario).play(dice, (event) => this.events.push(event));
    this.step = this.rules.next();
  }

  get choice(): TraitorChoice {
    if (this.step.done) throw new Error("The game is over.");
    return this.step.value;
  }

  get offered(): string[] {
    return this.choice.options.map((option) => option.id);
  }

  get outcome(): TraitorResult | undefined {
    return this.step.done ? this.step.value : undefined;
  }

  get told(): Line[] {
    const end = this.outcome ? [{ type: "game-over", ...this.outcome } as const] : [];
    return [...this.events, ...end].flatMap((event) => this.narrator.narrate(event));
  }

  get briefing(): string {
    return textOf(this.narrator.brief(this.choice).filter((line) => !line.onRequest));
  }

  answer(answer: Answer): this {
    if (!isLegal(this.choice, answer)) throw new Error(`${answer.value} is not on offer.`);
    this.step = this.rules.next(answer);
    return this;
  }

  do(...ids: string[]): this {
    for (const value of ids) this.answer({ value });
    return this;
  }

  walkTo(goal: MapPlace): this {
    while (this.choice.notes.place !== goal)
      this.do(`go:${stepTowards([goal], this.choice.notes.place).toLowerCase()}`);
    return this;
  }

  accuse(...names: SuspectName[]): this {
    for (const name of names) this.walkTo(SUSPECTS[name].place).do(`accuse:${name.toLowerCase()}`);
    return this;
  }

  fetchKey(): this {
    this.accuse(this.traitor).do("ok");
    return this.walkTo(eventsOf(this.events, "key-appeared")[0]!.place).do("take:key");
  }
}

export function textOf(lines: readonly Line[]): string {
  return lines.map((line) => line.text).join("\n");
}
