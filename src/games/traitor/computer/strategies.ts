import type { Strategy } from "../../../engine/choice.js";
import type { Random } from "../../../engine/dice/random.js";
import { OK, optionId, type TraitorChoice } from "../choices.js";
import { fitting } from "../clues.js";
import type { Notes } from "../events.js";
import { stepTowards } from "../map.js";
import { lyingAt } from "../investigator.js";
import type { TraitorScenario } from "../scenario/scenario.js";
import { foundAt, type SuspectName, NAMES, SUSPECTS } from "../suspects.js";

/** The computer's player. Subclasses differ only in how they look for the traitor. */
abstract class Detective implements Strategy<TraitorChoice> {
  answer({ topic, notes }: TraitorChoice): string {
    if (topic === "confession") return OK;
    return notes.inquiry.solved ? rescue(notes) : this.inquire(notes);
  }

  protected abstract inquire(notes: Notes): string;
}

/** Hears the nearest clues until they fit one suspect alone. */
class Deducer extends Detective {
  protected inquire(notes: Notes): string {
    const { suspects, heard, witnesses } = notes.inquiry;
    const clues = heard.map(({ clue }) => clue);
    const possible = fitting(suspects, clues);
    if (possible.length === 1) return approach("accuse", possible, notes);
    if (notes.inventory.includes("conch")) return optionId("use", "conch");
    if (lyingAt(notes.place, notes.finds).includes("conch")) return optionId("take", "conch");
    return approach("talk", witnesses, notes);
  }
}

/** Accuses one suspect after another, in an order that it draws at the start. */
class Guesser extends Detective {
  constructor(private readonly order: readonly SuspectName[]) {
    super();
  }

  protected inquire(notes: Notes): string {
    const { suspects } = notes.inquiry;
    const left = this.order.filter((name) => suspects.includes(name));
    return approach("accuse", left.slice(0, 1), notes);
  }
}

type StrategyFactory = (random: Random) => Strategy<TraitorChoice>;

export const STRATEGIES: Readonly<Record<TraitorScenario["strategy"], StrategyFactory>> = {
  deduce: () => new Deducer(),
  guess: (random) => new Guesser(random.shuffled(NAMES)),
};

/** Talks to or accuses a named suspect who is here, or else walks towards the nearest of them. */
function approach(
  verb: "talk" | "accuse",
  names: readonly SuspectName[],
  { place }: Notes,
): string {
  const [here] = foundAt(place, names);
  const places = names.map((name) => SUSPECTS[name].place);
  return here ? optionId(verb, here) : optionId("go", stepTowards(places, place));
}

function rescue({ place, inventory, finds }: Notes): string {
  if (inventory.includes("key")) return optionId("use", "key");
  if (lyingAt(place, finds).includes("key")) return optionId("take", "key");
  const goals = finds.filter(({ thing }) => thing === "key").map((find) => find.place);
  return optionId("go", stepTowards(goals, place));
}
