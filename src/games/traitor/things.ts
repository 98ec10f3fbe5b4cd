import type { ThingName } from "./player.js";
import type { World } from "./world.js";

interface Thing {
  isOfUse(world: World): boolean;
  use(world: World): void;
}

export const THINGS: Readonly<Record<ThingName, Thing>> = {
  key: {
    isOfUse: () => true,
    use: ({ emit }) => emit({ type: "key-used" }),
  },
  conch: {
    isOfUse: ({ mystery }) => mystery.isOpen() && mystery.witnesses().length > 0,
    use({ mystery, random, emit }) {
      emit({ type: "conch-used" });
      emit({ type: "clue-heard", ...mystery.hear(random.pick(mystery.witnesses())) });
    },
  },
  salve: {
    isOfUse: ({ health }) => !health.isFull(),
    use({ health, emit }) {
      health.refill();
      emit({ type: "salve-used", health: health.left });
    },
  },
};

export function usable(things: readonly ThingName[], world: World): ThingName[] {
  return things.filter((thing) => THINGS[thing].isOfUse(world));
}
