import { resolve } from "node:path";
import envPaths from "env-paths";
import type { SaveFormat, Saves } from "../../engine/saves.js";
import { SaveFolder } from "./save-folder.js";

/** One game's saves, in a folder named after the game. Nothing is created until one is saved. */
export function openSaves<Data>(game: string, format: SaveFormat<Data>): Saves<Data> {
  const home = process.env.BLIND_WARRIOR_HOME || envPaths("blind-warrior", { suffix: "" }).data;
  const { version, schema } = format;
  return new SaveFolder(resolve(home, game), { game, version, schema });
}
