import { CLASSIC } from "../classic/classic.js";
import type { Edition } from "../classic/edition.js";
import { DEFAULTS } from "../classic/format/scenario.js";
import type { ClassicEvent } from "../classic/table/events.js";
import { ZOMBIE_CATALOGUE } from "./catalogue.js";
import type { ZombieEvent } from "./events.js";
import { ZOMBIE_CLOSINGS, ZOMBIE_TELLERS } from "./tellers.js";
import { ZOMBIE_DECK } from "./zombie-deck.js";

/** The classic edition and more. A deck with no zombie card plays exactly as it does there. */
export const ZOMBIE: Edition<ClassicEvent | ZombieEvent> = {
  scenarios: {
    ...CLASSIC.scenarios,
    zombie: {
      about: "The same game with the dead at the door. Everyone can lose.",
      scenario: { ...DEFAULTS, name: "The Dead Come to Breakfast", cards: ZOMBIE_DECK },
    },
  },
  catalogue: ZOMBIE_CATALOGUE,
  tellers: { ...CLASSIC.tellers, ...ZOMBIE_TELLERS },
  closings: { ...CLASSIC.closings, ...ZOMBIE_CLOSINGS },
  kinds: async () => (await import("./schema.js")).ZOMBIE_KINDS,
};
