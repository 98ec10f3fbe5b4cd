import type { Option } from "../../../engine/choice.js";
import { box, result } from "../../../engine/narration.js";
import type { OpenSave, SaveEntry, Saves } from "../../../engine/saves.js";
import type { Host } from "../../../engine/shell.js";
import { normalizeName } from "../../../text/words.js";
import { inCoins } from "../gear/money.js";
import {} from "../narration/phrases.js";
import { BACK } from "../screens/choices.js";
import { callingOf } from "../tournament/fight-card.js";
import type { SavedCareer } from "../tournament/record.js";

type Entry = SaveEntry<SavedCareer>;
type Opened = Promise<OpenSave<SavedCareer> | undefined>;

/** The list of characters, and what is done about one that cannot be read. */
export class Loading {
  constructor(
    private readonly host: Pick<Host, "ask" | "show">,
    private readonly saves: Saves<SavedCareer>,
  ) {}

  /** Nothing, if the person goes back. */
  async pick(): Opened {
    const entries = this.saves.list();
    if (entries.length === 0) this.host.show([result("There are no saved characters yet.")]);
    const options = [...entries.map((entry) => optionFor(entry, entries)), BACK];
    const id = await this.host.ask({ prompt: "Load which character?", options });
    const entry = entries.find((listed) => idOf(listed) === id);
    return entry && ("data" in entry ? this.saves.open(entry.id) : this.salvage(entry));
  }

  private async salvage({ id, problem, backup }: Extract<Entry, { problem: string }>): Opened {
    this.host.show([box(problem, { mood: "bad" }), result(backup ? HAS_BACKUP : NO_BACKUP)]);
    if (!backup) return this.pick();
    const recover = { id: "recover", label: "Go on from the backup", hint: summaryOf(backup) };
    const answer = await this.host.ask({ prompt: "Use the backup?", options: [recover, BACK] });
    return answer === recover.id ? this.saves.recover(id) : this.pick();
  }
}

const HAS_BACKUP = "The file is left as it is. Its backup can become a new save.";
const NO_BACKUP = "The file is left as it is. There is no backup to go on from.";

function idOf({ id }: Entry): string {
  return `load ${id}`;
}

/** A name that another entry shares, or Back, is told apart by its save. */
function optionFor(entry: Entry, entries: readonly Entry[]): Option {
  if (!("data" in entry)) return { id: idOf(entry), label: `${entry.id} (cannot be read)` };
  const { name } = entry.data.gladiator;
  const names = entries.map((other) => ("data" in other ? other.data.gladiator.name : ""));
  const namesakes = [...names, BACK.label].filter(
    (other) => normalizeName(other) === normalizeName(name),
  );
  const label = namesakes.length > 1 || /^\d+$/.test(name) ? `${name} (save ${entry.id})` : name;
  return { id: idOf(entry), label, hint: summaryOf(entry.data) };
}

function summaryOf({ gladiator, purse, championGear, bout }: SavedCareer): string {
  const notes = [
    callingOf(gladiator),
    championGear ? "champion" : inCoins(purse),
    bout && "in mid-bout",
  ];
  return notes.filter(Boolean).join("; ");
}
