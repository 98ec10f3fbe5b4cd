import { Seed } from "../../engine/dice/seed.js";
import type { GameEvent } from "../../engine/events.js";
import { detail, type Line, result } from "../../engine/narration.js";
import type { Rulebook } from "../../engine/rulebook.js";
import { ifPossible } from "../../files/attempt.js";
import { replayGame } from "../../files/recording/replay.js";
import type { GameToReplay } from "../../files/recording/rerun.js";
import { type EventForms, narrated } from "./narrating.js";
import type { GameTask } from "./task.js";

const INTERRUPTED = "The game was interrupted here.";

export interface ReplayOrder {
  readonly game: GameToReplay;
  readonly forms: EventForms;
}

/** Shows a recorded game. Returns how the current rules differ from the recording, if they do. */
export const REPLAY: GameTask<ReplayOrder, string | undefined> = {
  name: "replay",
  run(rulebook, { game, forms }, sink) {
    const linesFor = forms.lines ? storyOf(game, rulebook) : () => [];
    return replayGame(game, rulebook, (event, json) => {
      sink({ type: event.type, json: forms.json ? json : undefined, lines: linesFor(event) });
    });
  },
};

/** An event from another release may make the narrator throw. It is then shown as data. */
function storyOf(game: GameToReplay, rulebook: Rulebook): (event: GameEvent) => readonly Line[] {
  const words = new Seed(game.seed).words(game.run);
  const narrator = ifPossible(() => rulebook.narrator(game.scenario, words, game.played));
  return (event) => {
    if (game.interrupted && event.type === "game-over") return [result(INTERRUPTED)];
    return ifPossible(() => narrator && narrated(event, narrator)) ?? [asData(event)];
  };
}

function asData({ type, ...fields }: GameEvent): Line {
  const text = `${type}: ${JSON.stringify(fields)}`;
  return type === "game-over" ? result(text) : detail(text);
}
