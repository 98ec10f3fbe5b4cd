import type { GameOver, AnyEvent } from "../../../engine/events.js";
import {
  heading,
  type Line,
  type Narrator,
  result,
  tell,
  type EventFormatters,
} from "../../../engine/narration.js";
import { counted } from "../../../text/words.js";
import type { CombatEvent } from "../combat/events.js";
import type { ArenaScenario } from "../scenario/scenario.js";
import type { ArenaChoice } from "../screens/choices.js";
import type { ArenaEvent, ArenaOutcome, CareerEvent, Ending } from "../tournament/events.js";
import { briefFor } from "./briefs.js";
import { CareerTellers } from "./career-tellers.js";
import { CombatTellers, type Names } from "./combat-tellers.js";

type Event = AnyEvent<ArenaEvent, ArenaOutcome>;
type Farewell = (name: string, outcome: ArenaOutcome) => Line;

const GOOD = { mood: "good" } as const;
const BAD = { mood: "bad" } as const;

const FAREWELLS: Readonly<Record<Ending, Farewell>> = {
  "tournament-won": (name) => result(`${name} wins the tournament: ten bouts in a row.`, GOOD),
  defeated: (name, { wins = 0 }) =>
    result(`${name} is out of the tournament, after ${counted(wins, "win")}.`, BAD),
  champion: (name, outcome) =>
    result(`${name} leaves the arena as its champion${recordOf(outcome)}.`, GOOD),
  "gave-up": (name, outcome) =>
    result(`${name} gives up at level ${outcome.level}${recordOf(outcome)}.`, BAD),
  won: (name) => result(`${name} wins the duel.`, GOOD),
  lost: (name) => result(`${name} loses the duel.`, BAD),
  draw: () => result("Nobody wins the duel."),
  quit: (name) => result(`${name} leaves the arena for now.`),
};

export class ArenaNarrator implements Narrator<Event, ArenaChoice> {
  readonly brief = briefFor;
  private readonly names: Names = { gladiator: "The gladiator", challenger: "The challenger" };
  private readonly tellers: EventFormatters<Event>;

  constructor(mode: ArenaScenario["mode"]) {
    const combat: EventFormatters<CombatEvent> = new CombatTellers(this.names);
    const career: EventFormatters<CareerEvent> = new CareerTellers(this.names, mode === "career");
    const started = (): Line[] => [heading("The arena")];
    this.tellers = { ...combat, ...career, started, "game-over": (event) => this.farewell(event) };
  }

  narrate(event: Event): readonly Line[] {
    return tell(this.tellers, event);
  }

  private farewell(outcome: GameOver<ArenaOutcome>): Line[] {
    return [heading("Game over"), FAREWELLS[outcome.ending](this.names.gladiator, outcome)];
  }
}

function recordOf({ bouts, wins = 0 }: ArenaOutcome): string {
  return bouts ? `, after ${counted(wins, "win")} in ${counted(bouts, "bout")}` : "";
}
