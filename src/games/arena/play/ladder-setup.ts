import type { Asking, Strategy } from "../../../engine/choice.js";
import type { Random } from "../../../engine/dice/random.js";
import { type Emit, QUIT } from "../../../engine/events.js";
import { GameOverChain, type GameOverRule } from "../../../engine/game-over.js";
import type { SetupWithChoices } from "../../../engine/setup.js";
import { Computer } from "../computer/computer.js";
import { termsIn } from "../editions/terms.js";
import type { LadderScenario } from "../scenario/scenario.js";
import type { ArenaChoice } from "../screens/choices.js";
import { createCareer } from "../screens/creation.js";
import { Career, type CareerContext, type Checkpoint } from "../tournament/career.js";
import type { ArenaEnding, ArenaEvent, ArenaOutcome } from "../tournament/events.js";
import { rosterEntryOf } from "../tournament/fight-card.js";
import type { SavedCareer } from "../tournament/record.js";
import { CareerRun } from "./career-run.js";

type Rule = GameOverRule<CareerRun, ArenaEnding>;

const LEAVING: Rule = { ending: QUIT, isMet: (run) => run.hasLeft };

const RULES: Readonly<Record<LadderScenario["mode"], readonly Rule[]>> = {
  tournament: [
    { ending: "tournament-won", isMet: (run) => run.hasClearedLadder() },
    { ending: "defeated", isMet: (run) => run.hasLost() || run.isOutOfBouts() },
  ],
  career: [
    { ending: "champion", isMet: (run) => run.isChampion() && run.hasLeft },
    { ending: "gave-up", isMet: (run) => run.isOutOfBouts() },
  ],
};

/** One tournament, or a whole career of them. */
export class LadderSetup implements SetupWithChoices<ArenaEvent, ArenaOutcome, ArenaChoice> {
  readonly endings: readonly string[];
  readonly measures = ["level", "bouts", "wins"];
  private readonly rules: GameOverChain<CareerRun, ArenaEnding>;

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
    const { resume, onTerminal: isOnTerminal = false } = scenario;
    const context = { random, emit, checkpoint, terms: termsIn(scenario), isOnTerminal };
    const career = resume
      ? resumed(resume, random, context)
      : yield* createCareer(scenario, context);
    return yield* new CareerRun(career, scenario.boutLimit).play(this.rules);
  }

  strategy(): Strategy<ArenaChoice> {
    return new Computer();
  }
}

function resumed({ dice, ...record }: SavedCareer, random: Random, context: CareerContext): Career {
  const gladiator = rosterEntryOf(record.gladiator);
  random.restore(dice);
  context.emit({ type: "gladiator-returned", gladiator, midBout: record.bout !== undefined });
  return new Career(record, context);
}
