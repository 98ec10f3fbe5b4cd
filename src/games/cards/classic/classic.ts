import type { CardEdition } from "./edition.js";
import { CLASSIC_WORDING } from "./narration/classic-wording.js";
import { CLASSIC_CATALOGUE } from "./scenario/catalogue.js";
import { CLASSIC_DECK } from "./scenario/classic-deck.js";
import { DEFAULTS } from "./scenario/scenario.js";
import type { ClassicEvent } from "./table/events.js";

export const CLASSIC: CardEdition<ClassicEvent> = {
  scenarios: {
    classic: {
      about: "Draw one, play one, until the cards change the rules.",
      scenario: { ...DEFAULTS, cards: CLASSIC_DECK },
    },
  },
  catalogue: CLASSIC_CATALOGUE,
  wording: CLASSIC_WORDING,
  async kindSchemas() {
    const { classicKinds } = await import("./scenario/schema.js");
    const { CLASSIC_VOCABULARY } = await import("./scenario/vocabulary.js");
    return classicKinds(CLASSIC_VOCABULARY);
  },
};
