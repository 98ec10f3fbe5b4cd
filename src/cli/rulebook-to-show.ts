import { isModulePath } from "../api/find-game.js";
import type { Rulebook } from "../engine/rulebook.js";
import type { Flags } from "./flags.js";
import { loadRulebook, type RulebookSource } from "./streaming/task.js";

/** A user's module needs a narrator only when its game is told in words. */
export async function rulebookToShow(source: RulebookSource, flags: Flags): Promise<Rulebook> {
  const rulebook = await loadRulebook(source);
  const { game = "" } = source;
  if (!isModulePath(game) || (flags.json && !flags.play)) return rulebook;
  return (await import("../api/modules/load.js")).withNarratorChecked(rulebook, game);
}
