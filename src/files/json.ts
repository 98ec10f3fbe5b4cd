import { type JSONVisitor, printParseErrorCode, visit } from "jsonc-parser";
import { refuse } from "../engine/refusal.js";

const MOST_LEVELS = 100;
const OPEN_ENDED = /^(UnexpectedEnd|InvalidSymbol|InvalidUnicode|InvalidEscape)/;

/** Parses a file that this program wrote, so a syntax error is reported as damage. */
export function parsedJson(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return new DamagedJson(text, file).refuse();
  }
}

/** Finds where a text stops being JSON. The built-in parser's message often gives no place. */
class DamagedJson {
  private depth = 0;

  constructor(
    private readonly text: string,
    private readonly file: string,
  ) {}

  refuse(): never {
    if (this.text.trim() === "") this.refuseAs("it is empty");
    const visitor = { ...this.depthCounter(), onError: this.refuseAt.bind(this) };
    visit(this.text, visitor, { disallowComments: true });
    return this.refuseAs("it is not JSON");
  }

  private depthCounter(): JSONVisitor {
    const [open, close] = [this.open.bind(this), this.close.bind(this)];
    return { onObjectBegin: open, onArrayBegin: open, onObjectEnd: close, onArrayEnd: close };
  }

  /** Limits the depth, because the parser is recursive and would overflow the stack. */
  private open(offset: number): void {
    this.depth += 1;
    if (this.depth > MOST_LEVELS)
      this.refuseAs(`it is nested too deeply at ${this.placeAt(offset)}`);
  }

  private close(): void {
    this.depth -= 1;
  }

  private refuseAt(code: number, offset: number, length: number): never {
    const end = this.text.length;
    const isLast =
      offset + length >= end && (length === 0 || OPEN_ENDED.test(printParseErrorCode(code)));
    if (isLast && this.depth > 0) this.refuseAs(`it is cut short at ${this.placeAt(end)}`);
    return this.refuseAs(`it is not JSON at ${this.placeAt(offset)}`);
  }

  private placeAt(offset: number): string {
    const lines = this.text.slice(0, offset).split("\n");
    return `line ${lines.length}, column ${(lines.at(-1) ?? "").length + 1}`;
  }

  private refuseAs(cause: string): never {
    return refuse(`${this.file} is damaged: ${cause}.`);
  }
}
