import type { Strategy } from "../../../engine/choice.js";
import type { Random } from "../../../engine/dice/random.js";
import { OK, optionId, type TraitorChoice } from "../choices.js";
import { fitting } from "../clues.js";
import type { Notes } from "../events.js";
import { stepTowards } from "../map.js";
import { lyingAt } from "../investigator.js";
import type { TraitorScenario } from "../scenario/scenario.js";
import { foundAt, type SuspectName, NAMES, SUSPECTS } from "../suspects.js";

type StrategyFactory = (random: Random) => Strategy<TraitorChoice>;

export const STRATEGIES: Readonly<Record<TraitorScenario["strategy"], StrategyFactory>> = {
  deduce: () => detective(deduce),
  guess(random) {
    const order = random.shuffled(NAMES);
    return detective((notes) => guess(order, notes));
  },
};

/** The computer's player. Strategies differ only in how they look for the traitor. */
function detective(inquire: (notes: Notes) => string): Strategy<TraitorChoice> {
  return {
    answer({ topic, notes }) {
      if (topic === "confession") return OK;
      return notes.inquiry.solved ? rescue(notes) : inquire(notes);
    },
  };
}

/** Hears the nearest clues until they fit one suspect alone. */
function deduce(notes: Notes): string {
  const { suspects, heard, witnesses } = notes.inquiry;
  const clues = heard.map(({ clue }) => clue);
  const possible = fitting(suspects, clues);
  if (possible.length === 1) return approach("accuse", possible, notes);
  if (notes.inventory.includes("conch")) return optionId("use", "conch");
  if (lyingAt(notes.place, notes.finds).includes("conch")) return optionId("take", "conch");
  return approach("talk", witnesses, notes);
}

/** Accuses one suspect after another, in an order that was drawn at the start. */
function guess(order: readonly SuspectName[], notes: Notes): string {
  const { suspects } = notes.inquiry;
  const left = order.filter((name) => suspects.includes(name));
  return approach("accuse", left.slice(0, 1), notes);
}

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
