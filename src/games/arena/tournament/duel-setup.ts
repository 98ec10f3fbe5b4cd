import type { Asking, Strategy } from "../../../engine/choice.js";
import type { Emit } from "../../../engine/events.js";
import type { Random } from "../../../engine/dice/random.js";
import type { SetupWithChoices } from "../../../engine/rulebook.js";
import { Bout } from "../combat/bout.js";
import { type Contender, contenderOf } from "../combat/contender.js";
import type { TurnChoice } from "../combat/turn-menu.js";
import { Tactician } from "../computer/tactician.js";
import { built } from "../scenario/build.js";
import type { DuelScenario } from "../scenario/scenario.js";
import { cardOf } from "./billing.js";
import type { ArenaEvent, ArenaOutcome } from "./events.js";

const NO_STAKES = { wager: "0", purseBefore: "0", purse: "0" };

/** One bout between two builds, which are made once for any number of games. */
export class DuelSetup implements SetupWithChoices<ArenaEvent, ArenaOutcome, TurnChoice> {
  readonly endings = ["won", "lost", "draw"];
  readonly measures = ["rounds"];
  private readonly gladiator: Contender;
  private readonly challenger: Contender;
  private readonly opening: ArenaEvent;

  constructor(private readonly scenario: DuelScenario) {
    this.gladiator = contenderOf(built(scenario.gladiator, scenario.level));
    this.challenger = contenderOf(built(scenario.challenger, scenario.level));
    const [gladiator, challenger] = [
      cardOf(this.gladiator.profile),
      cardOf(this.challenger.profile),
    ];
    this.opening = { type: "bout-started", gladiator, challenger, wager: "0", rung: null };
  }

  *play(random: Random, emit: Emit<ArenaEvent>): Asking<ArenaOutcome, TurnChoice> {
    const bout = new Bout(this.gladiator, this.challenger, { random, emit });
    emit(this.opening);
    const verdict = yield* bout.fight(this.scenario.roundLimit);
    const { rounds } = bout;
    emit({ type: "bout-ended", won: verdict === "won", verdict, rounds, ...NO_STAKES });
    return { ending: verdict, rounds };
  }

  strategy(): Strategy<TurnChoice> {
    return new Tactician();
  }
}
