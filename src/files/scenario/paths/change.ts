import { refuse } from "../../../engine/refusal.js";
import { quoted } from "../../../text/spelling.js";
import type { Cursor } from "./cursor.js";
import { shortestPath } from "./spelled-path.js";

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+) ?%?$/;
/** A value that starts with a plus, alone or among those of a sweep. */
const PLUS = /(?:^|,|\.\.)\s*\+\s*([\dd.].*)/i;
const ONE_TERM = /^(\d*[dw]\d+|\d+\.\.\d+|\d+)( \p{L}+)?$/iu;
/** Dice as their first terms, the flat bonus after those, and all from the first type on. */
const DICE = /^(.*?)((?:^| ?[+-]{1,2} ?)\d+)?((?: \p{L}{3}.*)?)$/u;

/** One `PATH=VALUE`, `PATH+=VALUE` or `PATH-=VALUE`. */
export class Change {
  readonly path: string;
  /** `+`, `-`, or empty for a value that is set. */
  readonly sign: string;

  /** `written` is all that stands before the `=`. `place` names the option. */
  constructor(
    written: string,
    private readonly text: string,
    readonly place: string,
  ) {
    this.sign = /[+-]?$/.exec(written.trimEnd())?.[0] ?? "";
    this.path = this.sign ? written.trimEnd().slice(0, -1).trimEnd() : written;
  }

  /** Refuses what would drop part of the scenario, or looks like a sum and is none. */
  check({ shape, parent, key }: Cursor): void {
    const [, amount] = PLUS.exec(this.text) ?? [];
    if (amount && !this.sign && (shape.allowsNumber() || shape.isAmount()))
      this.refuse(`to add, write ${this.path}+=${amount}. To set it, leave out the +.`);
    if (typeof key !== "string" || !parent?.isFilledOtherwise()) return;
    this.refuse(
      `this would drop ${parent.key}: ${JSON.stringify(parent.value)}. Set ${parent.key} whole, in braces.`,
    );
  }

  /** A minus cannot be refused as a plus is, because a negative number has no other spelling. */
  doubtAbout({ value }: Cursor): string | undefined {
    const [, amount] = /^\s*[-−–]\s*([\d.].*)/.exec(this.text) ?? [];
    if (!amount || this.sign || !(parseFloat(String(value)) > 0)) return undefined;
    return `${this.place}: sets it below 0. To take ${amount} off, write ${this.path}-=${amount}.`;
  }

  /** The text to set. `finished` gives the value with the format's defaults filled in. */
  textFor(target: Cursor, finished: () => unknown): string {
    if (!this.sign) return this.text;
    const { shape, value } = target;
    const now = value ?? shape.hints("whenAbsent")[0] ?? finished();
    if (typeof now === "number") return String(this.sum(String(now)));
    if (typeof now === "string" && shape.isAmount() && /\d/.test(now)) return this.amountFrom(now);
    return this.refuse(`${shortestPath(target)} has no number to add to. Set it with =.`);
  }

  private amountFrom(now: string): string {
    if (NUMBER.test(now) && NUMBER.test(this.text.trim()))
      return `${this.sum(now)}${now.endsWith("%") ? "%" : ""}`;
    const [, dice = "", flat = "", typed = ""] = DICE.exec(now) ?? [];
    if (!NUMBER.test(this.text.trim())) return this.withTerm(`${dice}${flat}`, typed);
    const bonus = this.sum(flat.replace(/[ +]/g, "") || "0");
    return `${dice}${dice && bonus >= 0 ? "+" : ""}${bonus}${typed}`;
  }

  /** A type covers every term since the last one, so a term with its own must not follow others. */
  private withTerm(first: string, typed: string): string {
    const [term, , type] = ONE_TERM.exec(this.text.trim()) ?? this.refuseAddend();
    if (!type) return `${first}${this.sign}${term}${typed}`;
    if (this.sign === "-") this.refuseAddend();
    return /\p{L}{3}$/u.test(typed) ? `${first}${typed} + ${term}` : `${term} + ${first}${typed}`;
  }

  private sum(now: string): number {
    const text = this.text.trim();
    if (!NUMBER.test(text) || (text.endsWith("%") && !now.endsWith("%"))) this.refuseAddend();
    return Number((parseFloat(now) + parseFloat(text) * (this.sign === "-" ? -1 : 1)).toFixed(8));
  }

  private refuseAddend(): never {
    return this.refuse(
      `${quoted(this.text)} cannot be ${this.sign === "-" ? "taken off" : "added"} here.`,
    );
  }

  private refuse(cause: string): never {
    return refuse(`${this.place}: ${cause}`);
  }
}
