import { CLASSIC } from "../classic/classic.js";
import type { CardEdition } from "../classic/edition.js";
import { DEFAULTS } from "../classic/scenario/scenario.js";
import type { ClassicEvent } from "../classic/table/events.js";
import type { ZombieEvent } from "./events.js";
import { ZOMBIE_WORDING } from "./narration/zombie-wording.js";
import { ZOMBIE_CATALOGUE } from "./scenario/catalogue.js";
import { ZOMBIE_DECK } from "./scenario/zombie-deck.js";

/** The classic edition and more. A deck with no zombie card plays exactly as it does there. */
export const ZOMBIE: CardEdition<ClassicEvent | ZombieEvent> = {
  scenarios: {
    ...CLASSIC.scenarios,
    zombie: {
      about: "The same game with the dead at the door. Everyone can lose.",
      scenario: { ...DEFAULTS, name: "The Dead Come to Breakfast", cards: ZOMBIE_DECK },
    },
  },
  catalogue: ZOMBIE_CATALOGUE,
  wording: ZOMBIE_WORDING,
  kindSchemas: async () => (await import("./scenario/schema.js")).ZOMBIE_KINDS,
};
