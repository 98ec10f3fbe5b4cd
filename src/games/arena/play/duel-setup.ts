import type { Asking, Strategy } from "../../../engine/choice.js";
import type { Random } from "../../../engine/dice/random.js";
import type { Emit } from "../../../engine/events.js";
import type { SetupWithChoices } from "../../../engine/setup.js";
import type { ArenaProfile } from "../character/profile.js";
import { Bout } from "../combat/bout.js";
import type { TurnChoice } from "../combat/turn-menu.js";
import { Tactician } from "../computer/tactician.js";
import { EDITIONS } from "../editions/editions.js";
import { profileOf } from "../features/ruleset.js";
import { built } from "../scenario/build.js";
import type { DuelScenario } from "../scenario/scenario.js";
import type { ArenaEvent, ArenaOutcome } from "../tournament/events.js";
import { cardOf } from "../tournament/fight-card.js";

const NO_STAKES = { wager: "0", purseBefore: "0", purse: "0" };

/** One bout between two builds, which are made once for any number of games. */
export class DuelSetup implements SetupWithChoices<ArenaEvent, ArenaOutcome, TurnChoice> {
  readonly endings = ["won", "lost", "draw"];
  readonly measures = ["rounds"];
  private readonly gladiator: ArenaProfile;
  private readonly challenger: ArenaProfile;
  private readonly opening: ArenaEvent;

  constructor(private readonly scenario: DuelScenario) {
    const edition = EDITIONS[scenario.edition];
    this.gladiator = profileOf(built(scenario.gladiator, scenario.level, edition), edition);
    this.challenger = profileOf(built(scenario.challenger, scenario.level, edition), edition);
    const [gladiator, challenger] = [cardOf(this.gladiator), cardOf(this.challenger)];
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
