import { QUIT } from "../engine/events.js";
import type { Session } from "./session.js";
import type { RulebookSource } from "./streaming/task.js";
import { TaskRunner } from "./streaming/task-runner.js";
import { WATCH } from "./streaming/watch-task.js";

const CUT_SHORT = {
  interrupted: true,
  answers: [],
  outcome: { ending: QUIT },
  dice: [0, 0, 0, 0],
} as const;

/** Plays the session's next run with the computer in every seat. */
export async function watch(
  session: Session,
  from: RulebookSource,
  scenario: unknown,
): Promise<void> {
  const run = session.nextRun();
  const game = { scenario, seed: session.seed.text, run, forms: session.forms() };
  const trace = (await runnerFor(session, from).run(WATCH, game)) ?? cutShort(session);
  session.endGame({ scenario, run, ...trace });
}

export function runnerFor(session: Session, source: RulebookSource): TaskRunner {
  const consume = session.stream.bind(session);
  return new TaskRunner(session.rulebook, source, consume, session.stopSignal());
}

/** Every game ends with `game-over`, so that a program can tell that it has read all of it. */
function cutShort(session: Session): typeof CUT_SHORT {
  const json = JSON.stringify({ type: "game-over", ending: QUIT });
  session.report({ type: "game-over", json, lines: [] });
  return CUT_SHORT;
}
