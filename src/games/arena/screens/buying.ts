import { groupedBy, type NonEmpty } from "../../../engine/grouped-by.js";
import { capitalised, normalizeName } from "../../../text/words.js";
import type { CharacterSheet } from "../character/character.js";
import { isStocked, type Ruleset } from "../features/ruleset.js";
import { inCoins } from "../gear/money.js";
import { CATALOGUE, itemSpelled } from "../store/catalogue.js";
import type { Item } from "../store/item.js";
import type { Career } from "../tournament/career.js";
import { editionOf } from "../tournament/record.js";
import { askFor, type Dialogue, type Door, pickIn, stayIn } from "./choices.js";
import { drawbackOf } from "./suitability.js";
import { askQuantity, trade } from "./trade.js";

const SHELVES = [...groupedBy(CATALOGUE, ({ shelf }) => shelf)];

const DOORS: readonly Door[] = [
  ...SHELVES.map(([shelf, items]): Door => ({
    id: `shelf ${shelf}`,
    label: capitalised(shelf),
    enter: (career) => browse(career, capitalised(shelf), items),
  })),
  { id: "search", label: "Search by name", enter: search },
];

export function buyItems(career: Career): Dialogue {
  return stayIn(career, () => ({ topic: "list", prompt: "Which shelf?", options: DOORS }));
}

/** The ids that lead from the list of shelves to an item. */
export function routeTo({ shelf, family, name }: Item): string[] {
  return [`shelf ${shelf}`, `any ${family}`, `buy ${name}`];
}

/** An item that comes in several versions takes one line, with the versions behind it. */
function* browse(career: Career, prompt: string, items: readonly Item[]): Dialogue {
  const families = [...groupedBy(items, ({ family }) => family).values()];
  const options = families.map((versions) => new Offer(versions, career.gladiator));
  const offer = yield* pickIn(career, { topic: "list", prompt, options });
  const item = offer && (yield* pickVersion(career, offer));
  if (item) yield* purchase(career, item);
  // Piped answers expect the list of shelves after a purchase.
  if (offer && (!item || career.isOnTerminal)) yield* browse(career, prompt, items);
}

function* pickVersion(career: Career, { versions, label }: Offer): Dialogue<Item | undefined> {
  if (versions.length === 1) return versions[0];
  const options = versions.map((item) => new Offer([item], career.gladiator));
  const offer = yield* pickIn(career, { topic: "list", prompt: label, options });
  return offer?.versions[0];
}

function* search(career: Career): Dialogue {
  const text = yield* askFor({ topic: "search", prompt: "Search for", suggestion: "cure" });
  const words = normalizeName(text).replaceAll("armor", "armour").split(" ");
  const matches = CATALOGUE.filter(({ name }) => words.every((word) => name.includes(word)));
  const found = matches.length > 0 ? matches : madeToOrder(text, editionOf(career.record));
  if (found.length > 0) yield* browse(career, "Found", found);
  else career.emit({ type: "hindered", reason: "no match" });
}

/** The one item that the text spells out, which may have properties. */
function madeToOrder(text: string, ruleset: Ruleset): Item[] {
  const item = itemSpelled(text);
  return item && isStocked(item, ruleset) ? [item] : [];
}

function* purchase(career: Career, item: Item): Dialogue {
  const belongings = career.belongings();
  const most = belongings.mostOf(item);
  const reason = belongings.canAfford(item.price) ? "pack full" : "too dear";
  if (most === 0) return career.emit({ type: "hindered", reason });
  const count = yield* askQuantity("Buy", most);
  if (count > 0)
    trade(career, belongings.buying(item, count), { deal: "bought", item: item.name, count });
}

/** One item, or one family. Its words are getters, so that the computer does not pay for them. */
class Offer {
  readonly id: string;
  readonly label: string;
  private readonly first: Item;

  constructor(
    readonly versions: NonEmpty<Item>,
    private readonly buyer: CharacterSheet,
  ) {
    this.first = versions[0];
    const { name, family } = this.first;
    this.id = versions.length > 1 ? `any ${family}` : `buy ${name}`;
    this.label = capitalised(versions.length > 1 ? family : name);
  }

  get mark(): string {
    return `${this.versions.length > 1 ? "from " : ""}${inCoins(this.first.price)}`;
  }

  get hint(): string {
    return [drawbackOf(this.first, this.buyer), this.first.about].filter(Boolean).join("; ");
  }
}
