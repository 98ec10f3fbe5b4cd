import type { Menu, Option } from "../../../engine/choice.js";
import { normalizeName } from "../../../text/words.js";
import { wrapped } from "../../layout.js";
import { byName, type ParsedAnswer } from "../answers.js";
import { commandIn, PROMPT_COMMANDS } from "../commands.js";
import { namesOf } from "../options.js";
import type { PromptReply } from "../prompter.js";
import type { Canvas, PromptForm } from "./form.js";
import { OptionList } from "./option-list.js";

/** Fewer letters than this would be found in almost any hint. */
const HINT_SEARCH = /\p{L}{3}/u;

interface MenuEntry {
  readonly option: Option;
  readonly reply: PromptReply;
}

/** A list with arrow keys and search. The Back option is always shown, in the last place. */
export class MenuForm implements PromptForm {
  readonly keys = ["↑↓ and Enter: choose", "type to search, or help"];
  typed = "";
  private entries: readonly MenuEntry[] = [];
  private focus?: MenuEntry;

  constructor(private readonly menu: Menu) {
    this.list();
  }

  type(text: string): void {
    if (text === this.typed) return;
    this.typed = text;
    this.list();
  }

  /** A single step wraps around the ends of the list. A page step stops at them. */
  move(steps: number): void {
    const { length } = this.entries;
    const from = this.focus ? this.entries.indexOf(this.focus) : Math.min(0, -Math.sign(steps));
    const to = Math.abs(steps) === 1 ? (from + steps + length) % length : from + steps;
    this.focus = this.entries[Math.max(0, Math.min(length - 1, to))];
  }

  submit(): ParsedAnswer {
    if (this.focus) return this.focus.reply;
    if (this.typed.trim() !== "")
      return { objection: "Nothing matches that. Delete some letters." };
    return { objection: "Choose with the arrow keys first." };
  }

  draw(field: string, canvas: Canvas): readonly string[] {
    const note = this.focus || this.typed.trim() === "" ? "" : " (no match)";
    const searched = this.typed === "" ? [] : wrapped(`Search: ${field}${note}`, canvas.width);
    const options = this.entries.map(({ option }) => option);
    const room = { ...canvas, height: canvas.height - searched.length };
    return [...searched, ...new OptionList(options, this.focus?.option, room).draw()];
  }

  private list(): void {
    const { options } = this.menu;
    const found = [...this.command(), ...search(options, this.typed).map(entryFor)];
    const back = options.filter(({ isBack }) => isBack).map(entryFor);
    this.entries = [...found.filter(({ option }) => !option.isBack), ...back];
    const start = this.typed.trim() === "" ? this.usualOption() : found[0]?.option;
    this.focus = this.entries.find(({ option }) => option === start);
  }

  /** The cursor never starts on what cannot be undone, so a repeated Enter cannot pick it. */
  private usualOption(): Option | undefined {
    const { options, suggestion } = this.menu;
    const usual = options.find(({ id }) => id === suggestion) ?? options[0];
    return usual?.isIrreversible ? undefined : usual;
  }

  /** A command is offered once it is typed in full, unless an option has that name. */
  private command(): MenuEntry[] {
    const command = commandIn(this.typed);
    if (!command || byName(this.menu.options, command)) return [];
    const option = { id: command, label: command, hint: PROMPT_COMMANDS[command] };
    return [{ option, reply: { command } }];
  }
}

function entryFor(option: Option): MenuEntry {
  return { option, reply: { value: option.id } };
}

/** The options that hold every typed word, best first: an exact name, then labels, then hints. */
function search(options: readonly Option[], typed: string): Option[] {
  const named = options.filter((option) => holds(namesOf(option), typed));
  const all = (each: Option): string => [namesOf(each), each.mark, each.hint].join(" ");
  const hinted = HINT_SEARCH.test(typed) ? options.filter((each) => holds(all(each), typed)) : [];
  const exact = byName(options, typed);
  return [...new Set([...(exact ? [exact] : []), ...named, ...hinted])];
}

function holds(text: string, typed: string): boolean {
  const [known, words] = [normalizeName(text), normalizeName(typed)];
  return words.split(" ").every((word) => known.includes(word));
}
