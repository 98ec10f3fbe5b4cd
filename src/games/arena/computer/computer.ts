import type { Strategy } from "../../../engine/choice.js";
import { total } from "../../../engine/total.js";
import { type ArenaChoice, BACK, type CampMenu, type ScoresMenu } from "../screens/choices.js";
import { ABILITIES, modifierOf } from "../stats/abilities.js";
import type { CareerRecord } from "../tournament/record.js";
import { nextRoute, type Route } from "./errands.js";
import { Tactician } from "./tactician.js";

/** The least that the six modifiers of a set worth keeping add up to. */
const GOOD_SCORES = 9;
/** In percent: the first challenger is worth a bold wager, and each later one a smaller. */
const BOLDEST_WAGER = 75;
const WAGER_STEP = 6;

/** Plays a whole career. Each answer follows from its choice alone. */
export class Computer implements Strategy<ArenaChoice> {
  private readonly tactician = new Tactician();
  private planned: { readonly career: CareerRecord; readonly route: Route } | undefined;

  answer(choice: ArenaChoice): string {
    if (choice.topic === "turn") return this.tactician.answer(choice);
    if (choice.topic === "scores") return verdictOn(choice);
    if (choice.topic === "wager") return `${BOLDEST_WAGER - WAGER_STEP * choice.career.wins}`;
    return "career" in choice ? this.stepIn(choice) : choice.suggestion;
  }

  /** Picks the option that is on the planned route, or Back if the menu has none. */
  private stepIn({ career, options }: CampMenu): string {
    if (this.planned?.career !== career) this.planned = { career, route: nextRoute(career) };
    const { route } = this.planned;
    return options.find(({ id }) => route.includes(id))?.id ?? BACK.id;
  }
}

function verdictOn({ scores }: ScoresMenu): string {
  return total(ABILITIES, (ability) => modifierOf(scores[ability])) >= GOOD_SCORES
    ? "keep"
    : "roll";
}
