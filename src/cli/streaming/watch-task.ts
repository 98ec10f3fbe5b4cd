import { Seed } from "../../engine/dice/seed.js";
import { Playthrough, type Trace } from "../../engine/playthrough.js";
import type { Rulebook } from "../../engine/rulebook.js";
import { inRun } from "../../engine/rules-error.js";
import { emitterTo, type EventForms } from "./narrating.js";
import type { EventSink, GameTask } from "./task.js";

export interface GameToWatch {
  readonly scenario: unknown;
  readonly seed: string;
  readonly run: number;
  readonly forms: EventForms;
}

/** Plays one game with the computer in every seat. */
export const WATCH: GameTask<GameToWatch, Trace> = {
  name: "watch",
  run(rulebook, game, sink) {
    try {
      return watch(rulebook, game, sink);
    } catch (error) {
      throw inRun(error, game.seed, game.run);
    }
  },
};

function watch(rulebook: Rulebook, game: GameToWatch, sink: EventSink): Trace {
  const { scenario, run, forms } = game;
  const seed = new Seed(game.seed);
  const narrator = forms.lines ? rulebook.narrator(scenario, seed.words(run)) : undefined;
  const playthrough = new Playthrough(rulebook.name, rulebook.prepare(scenario), seed, run);
  return playthrough.playNow(emitterTo(sink, forms, narrator));
}
