import type { Strategy } from "../../engine/choice.js";
import type { Random } from "../../engine/dice/random.js";
import { OK, optionId, type TraitorChoice } from "./choices.js";
import { fits } from "./clues.js";
import type { Notes } from "./events.js";
import { stepTowards } from "./map.js";
import { type Find, lyingAt } from "./player.js";
import type { Scenario } from "./scenario.js";
import { foundAt, type Name, NAMES, SUSPECTS } from "./suspects.js";

/** The computer's player. Its kinds differ only in how they look for the traitor. */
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
    const possible = suspects.filter((name) => heard.every(({ clue }) => fits(name, clue)));
    if (possible.length === 1) return approach("accuse", possible, notes);
    if (notes.inventory.includes("conch")) return optionId("use", "conch");
    if (lyingAt(notes.place, notes.finds).includes("conch")) return optionId("take", "conch");
    return approach("talk", witnesses, notes);
  }
}

/** Accuses one suspect after another, in an order that it draws at the start. */
class Guesser extends Detective {
  constructor(private readonly order: readonly Name[]) {
    super();
  }

  protected inquire(notes: Notes): string {
    const { suspects } = notes.inquiry;
    const next = this.order.find((name) => suspects.includes(name)) as Name;
    return approach("accuse", [next], notes);
  }
}

type Hire = (random: Random) => Strategy<TraitorChoice>;

export const STRATEGIES: Readonly<Record<Scenario["strategy"], Hire>> = {
  deduce: () => new Deducer(),
  guess: (random) => new Guesser(random.shuffled(NAMES)),
};

/** Does it to whichever of them is here, or else walks towards the nearest. */
function approach(verb: "talk" | "accuse", names: readonly Name[], { place }: Notes): string {
  const [here] = foundAt(place, names);
  const places = names.map((name) => SUSPECTS[name].place);
  return here ? optionId(verb, here) : optionId("go", stepTowards(places, place));
}

function rescue({ place, inventory, finds }: Notes): string {
  if (inventory.includes("key")) return optionId("use", "key");
  const key = finds.find(({ thing }) => thing === "key") as Find;
  if (key.place === place) return optionId("take", "key");
  return optionId("go", stepTowards([key.place], place));
}
