import type { ThingName } from "./investigator.js";
import type { World } from "./world.js";

interface Thing {
  isOfUse(world: World): boolean;
  use(world: World): void;
}

export const THINGS: Readonly<Record<ThingName, Thing>> = {
  key: { isOfUse: () => true, use: (world) => world.turnKey() },
  conch: { isOfUse: (world) => world.hasCluesLeft(), use: (world) => world.listenToConch() },
  salve: { isOfUse: (world) => world.isPlayerHurt(), use: (world) => world.applySalve() },
};
