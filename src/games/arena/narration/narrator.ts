import { type AnyEvent, type GameOver, QUIT } from "../../../engine/events.js";
import type { Line } from "../../../engine/line.js";
import {
  box,
  type EventFormatters,
  heading,
  type Narrator,
  PAUSE,
  result,
  tell,
} from "../../../engine/narration.js";
import { counted } from "../../../text/words.js";
import type { BoutResult } from "../combat/bout.js";
import type { ArenaScenario } from "../scenario/scenario.js";
import type { ArenaChoice } from "../screens/choices.js";
import type { ArenaEnding, ArenaEvent, ArenaOutcome } from "../tournament/events.js";
import { briefFor } from "./briefs.js";
import { CareerLog } from "./career-log.js";
import { CombatLog, type Names } from "./combat-log.js";

export type AnyArenaEvent = AnyEvent<ArenaEvent, ArenaOutcome>;
type Farewell = (name: string, outcome: ArenaOutcome) => Line;

const GOOD = { mood: "good" } as const;
const BAD = { mood: "bad" } as const;

const FAREWELLS: Readonly<Record<ArenaEnding, Farewell>> = {
  "tournament-won": (name) => result(`${name} wins the tournament: ten bouts in a row.`, GOOD),
  defeated: (name, { wins = 0 }) =>
    result(`${name} is out of the tournament, after ${counted(wins, "win")}.`, BAD),
  champion: (name, outcome) =>
    result(`${name} leaves the arena as its champion${scoreOf(outcome)}.`, GOOD),
  "gave-up": (name, outcome) =>
    result(`${name} gives up at level ${outcome.level}${scoreOf(outcome)}.`, BAD),
  won: (name) => result(`${name} wins the duel.`, GOOD),
  lost: (name) => result(`${name} loses the duel.`, BAD),
  draw: () => result("Nobody wins the duel."),
  quit: (name) => result(`${name} leaves the arena for now.`),
};

const SCREENS: Readonly<Record<BoutResult, Line>> = {
  won: box("Victory", GOOD),
  lost: box("Defeat", BAD),
  draw: box("A draw"),
};

/** The next menu would push these off the screen, so it waits for a key. */
const PAGES: readonly AnyArenaEvent["type"][] = ["bout-ended", "roster-shown", "sheet-shown"];

/** Tells a game blow by blow. */
export class ArenaNarrator implements Narrator<AnyArenaEvent, ArenaChoice> {
  private readonly names: Names = { gladiator: "The gladiator", challenger: "The challenger" };
  private readonly formatters: EventFormatters<AnyArenaEvent>;
  private hasPageToRead = false;

  constructor(
    mode: ArenaScenario["mode"],
    private readonly isPlayed = false,
  ) {
    const combat = new CombatLog(this.names).formatters;
    const career = new CareerLog(this.names, mode === "career").formatters;
    const started = (): Line[] => [heading("The arena")];
    this.formatters = { ...combat, ...career, started, "game-over": (end) => this.farewell(end) };
  }

  narrate(event: AnyArenaEvent): readonly Line[] {
    const lines = tell(this.formatters, event);
    this.hasPageToRead ||= PAGES.includes(event.type);
    const isScreen = event.type === "bout-ended" && this.isPlayed;
    return isScreen ? [SCREENS[event.verdict], ...lines] : lines;
  }

  brief(choice: ArenaChoice): Line[] {
    const pause = this.hasPageToRead ? [PAUSE] : [];
    this.hasPageToRead = false;
    return [...pause, ...briefFor(choice)];
  }

  /** A person who leaves can come back, so their game is not over. */
  private farewell(outcome: GameOver<ArenaOutcome>): Line[] {
    const farewell = FAREWELLS[outcome.ending](this.names.gladiator, outcome);
    return outcome.ending === QUIT ? [farewell] : [heading("Game over"), farewell];
  }
}

function scoreOf({ bouts, wins = 0 }: ArenaOutcome): string {
  return bouts ? `, after ${counted(wins, "win")} in ${counted(bouts, "bout")}` : "";
}
