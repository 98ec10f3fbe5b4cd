import { CLASSIC_DECK } from "./classic-deck.js";
import type { Edition } from "./edition.js";
import { CLASSIC_CATALOGUE } from "./format/catalogue.js";
import { DEFAULTS } from "./format/scenario.js";
import type { ClassicEvent } from "./table/events.js";
import { CLASSIC_CLOSINGS, CLASSIC_TELLERS } from "./telling/tellers.js";

export const CLASSIC: Edition<ClassicEvent> = {
  scenarios: {
    classic: {
      about: "Draw one, play one, until the cards change the rules.",
      scenario: { ...DEFAULTS, cards: CLASSIC_DECK },
    },
  },
  catalogue: CLASSIC_CATALOGUE,
  tellers: CLASSIC_TELLERS,
  closings: CLASSIC_CLOSINGS,
  async kinds() {
    const { classicKinds } = await import("./format/schema.js");
    const { CLASSIC_VOCABULARY } = await import("./format/vocabulary.js");
    return classicKinds(CLASSIC_VOCABULARY);
  },
};
