import {
  Composer,
  type CST,
  Lexer,
  LineCounter,
  type ParsedNode,
  Parser,
  type YAMLError,
} from "yaml";
import { refuse } from "../../../engine/refusal.js";
import type { PlaceOf } from "../source-node.js";
import { checkDepth } from "./size-limit.js";
import { isFence, refuseFence } from "./fence.js";

// `failsafe` keeps every value as text, so `007` and `No` stay names until the format says more.
// Tags such as `!!timestamp` would turn text into other things.
const OPTIONS = { schema: "failsafe", resolveKnownTags: false, uniqueKeys: false } as const;

const CAUSES: Readonly<Record<string, string>> = {
  MULTILINE_IMPLICIT_KEY: "should be `key: value`, or a comment after #",
  TAB_AS_INDENT: "is indented with a tab, and YAML takes only spaces",
};

/** Parses one text, and knows its lines. */
export class YamlSyntax {
  private readonly lines = new LineCounter();

  constructor(private readonly placeOf: PlaceOf) {
    this.lines.addNewLine(0);
  }

  parse(text: string): ParsedNode | null {
    // Pasted text brings no-break spaces, which YAML does not count as spaces.
    const tokens = this.tokensOf(text.replace(/[\u00A0\u202F]/g, " "));
    const [document, second] = new Composer(OPTIONS).compose(tokens, true, text.length);
    const [error] = document?.errors ?? [];
    if (error) this.refuseError(error, text);
    if (second) refuse(`${this.placeAt(second.range[0])}: a second document starts here.`);
    return document?.contents ?? null;
  }

  placeAt(offset: number): string {
    return this.placeOf(this.lines.linePos(offset).line);
  }

  private refuseError(error: YAMLError, text: string): never {
    const lines = text.split("\n");
    const fence = lines.findIndex(isFence);
    refuseFence(lines[fence], this.placeOf(fence + 1));
    const cause = CAUSES[error.code] ?? `is not valid YAML or JSON: ${error.message.slice(0, 200)}`;
    return refuse(`${this.placeAt(error.pos[0])}: ${cause}.`);
  }

  /** Stops at the limit of nesting, rather than after parsing all that lies beyond it. */
  private *tokensOf(text: string): Generator<CST.Token> {
    const parser = new Parser(this.lines.addNewLine);
    for (const lexeme of new Lexer().lex(text)) {
      yield* parser.next(lexeme);
      // The stack also holds the document, and the value being read.
      checkDepth(parser.stack.length - 2, () => this.placeAt(parser.offset));
    }
    yield* parser.end();
  }
}
