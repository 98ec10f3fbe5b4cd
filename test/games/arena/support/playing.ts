import { consult } from "../../../../src/engine/autoplay.js";
import { type Answer, isLegal, isMenu } from "../../../../src/engine/choice.js";
import { Seed } from "../../../../src/engine/dice/seed.js";
import { Computer } from "../../../../src/games/arena/computer/computer.js";
import { LadderSetup } from "../../../../src/games/arena/play/ladder-setup.js";
import {
  type DuelScenario,
  type LadderScenario,
  SCENARIOS,
} from "../../../../src/games/arena/scenario/scenario.js";
import type { ArenaChoice, Dialogue } from "../../../../src/games/arena/screens/choices.js";
import type { ArenaEvent, ArenaOutcome } from "../../../../src/games/arena/tournament/events.js";
import type { SavedCareer } from "../../../../src/games/arena/tournament/record.js";
import arena from "../../../../src/games/arena/rulebook.js";

export const career = (changes: Partial<LadderScenario> = {}) =>
  ({ ...SCENARIOS.career!.scenario, ...changes }) as LadderScenario;
export const duel = (changes: Partial<DuelScenario> = {}) =>
  ({ ...SCENARIOS.duel!.scenario, ...changes }) as DuelScenario;

/** A game that a test steps through: by label as a person would, or left to the computer. */
export class Playing {
  readonly events: ArenaEvent[] = [];
  /** As they would come back from the disk, each with the number of events before it. */
  readonly checkpoints: { saved: SavedCareer; told: number }[] = [];
  private readonly computer = new Computer();
  private readonly rules: Dialogue<ArenaOutcome>;
  private step: IteratorResult<ArenaChoice, ArenaOutcome>;

  constructor(scenario: LadderScenario | DuelScenario, seed = "test") {
    const keep = (saved: SavedCareer) => this.checkpoints.push({ saved, told: this.events.length });
    const setup =
      scenario.mode === "duel" ? arena.prepare(scenario) : new LadderSetup(scenario, keep);
    this.rules = setup.play(new Seed(seed).dice(0), (event) =>
      this.events.push(event),
    ) as Dialogue<ArenaOutcome>;
    this.step = this.rules.next();
  }

  get choice(): ArenaChoice {
    if (this.step.done) throw new Error(`The game is over: ${this.step.value.ending}.`);
    return this.step.value;
  }

  get outcome(): ArenaOutcome | undefined {
    return this.step.done ? this.step.value : undefined;
  }

  get labels(): string[] {
    return isMenu(this.choice) ? this.choice.options.map(({ label }) => label) : [];
  }

  get saved(): SavedCareer {
    return JSON.parse(JSON.stringify(this.checkpoints.at(-1)!.saved));
  }

  all<Type extends ArenaEvent["type"]>(type: Type) {
    return this.events.filter((event) => event.type === type) as Extract<
      ArenaEvent,
      { type: Type }
    >[];
  }

  say(...texts: (string | null)[]): this {
    for (const text of texts) {
      const { choice } = this;
      const option = isMenu(choice)
        ? choice.options.find(({ label }) => label === text)
        : undefined;
      const value = text === "" ? choice.suggestion! : (option?.id ?? text);
      if (!isLegal(choice, { value }))
        throw new Error(`"${text}" does not answer "${choice.prompt}": ${this.labels.join(", ")}`);
      this.give({ value });
    }
    return this;
  }

  give(answer: Answer): void {
    this.step = this.rules.next(answer);
  }

  /** The computer plays on, to the end if nothing stops it. */
  until(isThere: (choice: ArenaChoice) => boolean = () => false): this {
    while (!this.step.done && !isThere(this.choice)) this.give(consult(this.computer, this.choice));
    return this;
  }

  untilTopic(topic: ArenaChoice["topic"]): this {
    return this.until((choice) => choice.topic === topic);
  }
}

/** A new character as it is first saved, with changes. */
export function savedCareer(
  changes: Partial<SavedCareer> = {},
  scenario: Partial<LadderScenario> = {},
): SavedCareer {
  const made = new Playing(career({ gladiator: { name: "Mira", class: "fighter" }, ...scenario }));
  return { ...made.untilTopic("character").saved, ...changes };
}

/** Challengers who cannot hope to win. */
export const PUSHOVERS = { challengers: { edge: -10, wealth: 0 } };
