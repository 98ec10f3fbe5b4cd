import { refuse } from "../engine/refusal.js";
import { quoted } from "./spelling.js";

/** A test is an expression too, and gives 1 or 0. */
export type Expression<Scope> = (scope: Scope) => number;

/** Gives the meaning of whatever stands between operators, and refuses what it does not know. */
export type TermReader<Scope> = (term: string, isSubtracted: boolean) => Expression<Scope>;

type Operator = <Scope>(a: Expression<Scope>, b: Expression<Scope>) => Expression<Scope>;
type Operators = ReadonlyMap<string | undefined, Operator>;

const operators = (table: Record<string, Operator>): Operators => new Map(Object.entries(table));

const COMPARISONS = operators({
  "<": (a, b) => (scope) => Number(a(scope) < b(scope)),
  "<=": (a, b) => (scope) => Number(a(scope) <= b(scope)),
  ">": (a, b) => (scope) => Number(a(scope) > b(scope)),
  ">=": (a, b) => (scope) => Number(a(scope) >= b(scope)),
  "=": (a, b) => (scope) => Number(a(scope) === b(scope)),
});

/** From the loosest to the tightest. */
const LEVELS: readonly Operators[] = [
  operators({ or: (a, b) => (scope) => Number(a(scope) !== 0 || b(scope) !== 0) }),
  operators({ and: (a, b) => (scope) => Number(a(scope) !== 0 && b(scope) !== 0) }),
  COMPARISONS,
  operators({
    "+": (a, b) => (scope) => a(scope) + b(scope),
    "-": (a, b) => (scope) => a(scope) - b(scope),
  }),
  operators({
    "*": (a, b) => (scope) => a(scope) * b(scope),
    "/": (a, b) => (scope) => a(scope) / (b(scope) || Infinity),
  }),
];

const FUNCTIONS = operators({
  min: (a, b) => (scope) => Math.min(a(scope), b(scope)),
  max: (a, b) => (scope) => Math.max(a(scope), b(scope)),
});

/** A hyphen between two letters is part of a word, and the `not` of `is not` is part of a term. */
const SYMBOL = /(<=|>=|[+*/()<>=,]|(?<![a-z])-|-(?![a-z])|\b(?:and|or|(?<!\bis )not)\b)/;
const MOST = { characters: 400, repeats: 1000 };

/** Arithmetic, comparisons and logic. `(2 + 1)d6` adds up the term `d6` three times. */
export function parseExpression<Scope>(text: string, term: TermReader<Scope>): Expression<Scope> {
  if (text.length > MOST.characters) refuse(`a formula takes at most ${MOST.characters} letters`);
  return new Parser(text, term).whole();
}

class Parser<Scope> {
  private readonly tokens: string[];
  private isSubtracted = false;

  constructor(
    private readonly text: string,
    private readonly term: TermReader<Scope>,
  ) {
    const pieces = text.toLowerCase().replace(/[−–]/g, "-").split(SYMBOL);
    this.tokens = pieces.map((piece) => piece.trim()).filter(Boolean);
  }

  whole(): Expression<Scope> {
    return this.upTo(undefined);
  }

  private upTo(end: string | undefined): Expression<Scope> {
    const expression = this.level(0);
    const token = this.tokens.shift();
    return token === end ? expression : this.unexpected(token);
  }

  private level(depth: number): Expression<Scope> {
    const level = LEVELS[depth];
    if (!level) return this.operand();
    let left = this.level(depth + 1);
    for (let sign = this.tokens[0], operator; (operator = this.take(level)); sign = this.tokens[0])
      left = operator(left, this.after(sign, depth + 1));
    return left;
  }

  private after(sign: string | undefined, depth: number): Expression<Scope> {
    const outside = this.isSubtracted;
    this.isSubtracted = outside !== (sign === "-");
    const expression = this.level(depth);
    this.isSubtracted = outside;
    return expression;
  }

  private take(level: Operators): Operator | undefined {
    return level.has(this.tokens[0]) ? level.get(this.tokens.shift()) : undefined;
  }

  private operand(): Expression<Scope> {
    const call = this.tokens[1] === "(" ? this.take(FUNCTIONS) : undefined;
    const token = this.tokens.shift();
    if (call) return call(this.upTo(","), this.upTo(")"));
    if (token === "(") return this.repeated(this.upTo(")"));
    if (token === undefined || SYMBOL.test(token)) return this.prefixed(token);
    const number = /^[\d.]+$/.test(token) ? Number(token) : NaN;
    return number >= 0 ? () => number : this.term(token, this.isSubtracted);
  }

  private prefixed(token?: string): Expression<Scope> {
    if (token === "+") return this.operand();
    if (token !== "-" && token !== "not") return this.unexpected(token);
    const inner = this.after(token, token === "-" ? LEVELS.length : LEVELS.indexOf(COMPARISONS));
    return token === "-" ? (scope) => 0 - inner(scope) : (scope) => Number(inner(scope) === 0);
  }

  private repeated(count: Expression<Scope>): Expression<Scope> {
    if (!/^d\d+$/.test(this.tokens[0] ?? "")) return count;
    const each = this.operand();
    return (scope) => {
      let sum = 0;
      for (let left = Math.min(count(scope), MOST.repeats); left >= 1; left--) sum += each(scope);
      return sum;
    };
  }

  private unexpected(token?: string): never {
    const cause = token === undefined ? "ends too soon" : `cannot have ${quoted(token)} there`;
    return refuse(`${quoted(this.text)} ${cause}`);
  }
}
