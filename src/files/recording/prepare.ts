import { refuse } from "../../engine/refusal.js";
import type { Format } from "../../engine/format.js";
import type { Rulebook } from "../../engine/rulebook.js";
import { unlessRefused } from "../attempt.js";
import { formatOf } from "../scenario/format-of.js";
import { SourceMap } from "../scenario/source-map.js";
import { validated } from "../scenario/validate.js";
import type { Recording } from "./recording.js";
import type { GameToReplay } from "./rerun.js";

const NO_FIT = "its scenario is damaged, or no longer fits the rules";

/** Returns a recording's games, each with its scenario upgraded to the current format. */
export async function gamesToReplay(
  recording: Recording,
  rulebook: Rulebook,
  path: string,
): Promise<GameToReplay[]> {
  const format = await formatOf(rulebook);
  const { seed, version, games } = recording;
  return games.map((game) => withValidScenario({ ...game, seed, path }, format, version));
}

/** A game that holds its events can be shown even when its scenario is no longer valid. */
function withValidScenario(game: GameToReplay, format: Format, version: number): GameToReplay {
  return unlessRefused<GameToReplay>(
    () => ({ ...game, scenario: validScenario(game, format, version) }),
    (scenarioProblem) => (game.events ? { ...game, scenarioProblem } : refuse(scenarioProblem)),
  );
}

function validScenario(game: GameToReplay, format: Format, version: number): unknown {
  const upgraded = format.upgrade?.(game.scenario, version) ?? game.scenario;
  const place = game.events ? "its scenario" : `${game.path}: ${NO_FIT}`;
  return validated(format.schema, upgraded, new SourceMap(place));
}
