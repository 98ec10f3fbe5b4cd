import type { Rulebook } from "../engine/rulebook.js";
import * as battle from "./battle/rulebook.js";

interface Entry {
  readonly about: string;
  load(): Promise<{ default: Rulebook }>;
}

export const DEFAULT_GAME = "battle";

/** The battle is needed at once. Each other game is loaded only when it is asked for. */
export const GAMES = new Map<string, Entry>(
  Object.entries({
    battle: { about: "Ziska against a shuffled city", load: () => Promise.resolve(battle) },
    trials: { about: "five trials and one good word", load: () => import("./trials/rulebook.js") },
    traitor: { about: "who is sinking Atlantis?", load: () => import("./traitor/rulebook.js") },
    cards: { about: "cards that rewrite the rules", load: () => import("./cards/rulebook.js") },
    arena: { about: "a gladiator's career", load: () => import("./arena/rulebook.js") },
  }),
);
