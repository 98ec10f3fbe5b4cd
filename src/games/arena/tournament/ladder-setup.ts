import type { Asking, Strategy } from "../../../engine/choice.js";
import { type Emit, QUIT } from "../../../engine/events.js";
import { GameOverChain, type GameOverRule } from "../../../engine/game-over.js";
import type { Random } from "../../../engine/dice/random.js";
import type { SetupWithChoices } from "../../../engine/rulebook.js";
import { Computer } from "../computer/computer.js";
import type { LadderScenario } from "../scenario/scenario.js";
import type { ArenaChoice } from "../screens/choices.js";
import { createCareer } from "../screens/creation.js";
import { billingOf } from "./billing.js";
import { Career, type Checkpoint, type Table } from "./career.js";
import type { ArenaEvent, ArenaOutcome, Ending } from "./events.js";
import type { SavedCareer } from "./record.js";
import { Sitting } from "./sitting.js";

type Rule = GameOverRule<Sitting, Ending>;

const LEAVING: Rule = { ending: QUIT, isMet: (sitting) => sitting.hasLeft };

const RULES: Readonly<Record<LadderScenario["mode"], readonly Rule[]>> = {
  tournament: [
    { ending: "tournament-won", isMet: (sitting) => sitting.hasClearedLadder() },
    { ending: "defeated", isMet: (sitting) => sitting.hasLost() || sitting.isOutOfBouts() },
  ],
  career: [
    { ending: "champion", isMet: (sitting) => sitting.isChampion() && sitting.hasLeft },
    { ending: "gave-up", isMet: (sitting) => sitting.isOutOfBouts() },
  ],
};

/** One tournament, or a whole career of them. */
export class LadderSetup implements SetupWithChoices<ArenaEvent, ArenaOutcome, ArenaChoice> {
  readonly endings: readonly string[];
  readonly measures = ["level", "bouts", "wins"];
  private readonly rules: GameOverChain<Sitting, Ending>;

  constructor(
    private readonly scenario: LadderScenario,
    private readonly checkpoint?: Checkpoint,
  ) {
    const rules = RULES[scenario.mode];
    this.endings = rules.map(({ ending }) => ending);
    this.rules = new GameOverChain([...rules, LEAVING]);
  }

  *play(random: Random, emit: Emit<ArenaEvent>): Asking<ArenaOutcome, ArenaChoice> {
    const { scenario, checkpoint } = this;
    const table = { random, emit, checkpoint };
    const career = scenario.resume
      ? resumed(scenario.resume, table)
      : yield* createCareer(scenario, table);
    return yield* new Sitting(career, scenario).play(this.rules);
  }

  strategy(): Strategy<ArenaChoice> {
    return new Computer();
  }
}

function resumed({ dice, ...record }: SavedCareer, table: Table): Career {
  const gladiator = billingOf(record.gladiator);
  table.random.restore(dice);
  table.emit({ type: "gladiator-returned", gladiator, midBout: record.bout !== undefined });
  return new Career(record, table);
}
