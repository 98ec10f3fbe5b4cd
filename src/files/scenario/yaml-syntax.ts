import {
  Composer,
  type CST,
  Lexer,
  LineCounter,
  type ParsedNode,
  Parser,
  type YAMLError,
} from "yaml";
import { refuse } from "../../engine/refusal.js";
import { checkDepth } from "./source-node.js";

// `failsafe` keeps every value as text, so `007` and `No` stay names until the format says more.
const OPTIONS = { schema: "failsafe", uniqueKeys: false } as const;

/** Parses one text, and knows its lines. */
export class YamlSyntax {
  private readonly lines = new LineCounter();

  constructor(private readonly placeOf: (line: number) => string) {
    this.lines.addNewLine(0);
  }

  parse(text: string): ParsedNode | null {
    // Pasted text brings no-break spaces, which YAML does not count as spaces.
    const tokens = this.tokensOf(text.replace(/[\u00A0\u202F]/g, " "));
    const [document, second] = new Composer(OPTIONS).compose(tokens, true, text.length);
    const [error] = document!.errors;
    if (error) refuse(`${this.placeAt(error.pos[0])}: ${causeOf(error)}.`);
    if (second) refuse(`${this.placeAt(second.range[0])}: a second document starts here.`);
    return document!.contents;
  }

  placeAt(offset: number): string {
    return this.placeOf(this.lines.linePos(offset).line);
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

function causeOf({ code, message }: YAMLError): string {
  if (code === "MULTILINE_IMPLICIT_KEY") return "should be `key: value`, or a comment after #";
  return `is not valid YAML or JSON: ${message.slice(0, 200)}`;
}
