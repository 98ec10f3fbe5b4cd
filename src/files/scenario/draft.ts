import { isDeepStrictEqual } from "node:util";
import type { DataPath, FormatWarning } from "../../engine/format.js";
import { refusalOf, refuse } from "../../engine/refusal.js";
import { positionalPath } from "../../text/paths.js";
import type { ExpansionSite, ReadContext } from "./context.js";
import { splitExpectations, type WrittenExpectation } from "./expectations.js";
import { Interpreter } from "./interpreter.js";
import { Change } from "./paths/change.js";
import { Cursor } from "./paths/cursor.js";
import { numbersIn } from "./paths/numbers.js";
import { PathFinder } from "./paths/path-finder.js";
import { valueAt, withValueAt } from "./paths/put.js";
import { shortestPath } from "./paths/spelled-path.js";
import { SourceMap } from "./source-map.js";
import type { SourceNode } from "./source-node.js";
import { refuseAny, validated, warningLines } from "./validate.js";
import { VARS, type Vars, withVars } from "./vars.js";

/** What stays the same however many values are set. */
interface Origin {
  readonly context: ReadContext;
  readonly file?: string;
  readonly expectations?: readonly WrittenExpectation[];
  /** For a point of a sweep, the draft that it varies. */
  readonly base?: Draft;
  /** The source, and the changes since. When one of its `vars` changes, it is read again. */
  readonly source?: SourceNode;
  readonly changes?: readonly Change[];
  readonly vars?: Vars;
}

/** A scenario that has been read but not yet validated, so that values can still be set. */
export class Draft {
  private readonly context: ReadContext;
  private readonly site: ExpansionSite;
  private readonly data: unknown;

  private constructor(
    private readonly origin: Origin,
    data: unknown,
    private readonly sourceMap: SourceMap,
    changed: readonly DataPath[] = [],
  ) {
    this.context = origin.context;
    this.site = { sourceMap, file: origin.file, warn: this.context.warn, changed };
    this.data = this.context.expansion?.expand(copyOf(data), this.site) ?? data;
  }

  static ofData(data: unknown, source: string, context: ReadContext): Draft {
    return new Draft({ context }, data, new SourceMap(source));
  }

  /** `file` is left out for a program's own object. */
  static ofSource(node: SourceNode, context: ReadContext, file?: string): Draft {
    const { scenario: source, expectations } = splitExpectations(node, context.shape);
    return Draft.read(source, { context, file, expectations, source });
  }

  private static read(source: SourceNode, origin: Origin): Draft {
    const { shape, warn } = origin.context;
    const sourceMap = new SourceMap(origin.file ?? source.place);
    const node = shape.keys().includes(VARS) ? withVars(source, origin.vars) : source;
    const data = new Interpreter(sourceMap, warn).read(node, shape, []);
    if (data === undefined) refuse(`${sourceMap.of([])}: is empty.`);
    return new Draft(origin, data, sourceMap);
  }

  /** A copy with a value set, or left out if `text` is empty. `path` may end in `+` or `-`. */
  with(path: string, text: string, place: string): Draft {
    const change = new Change(path, text, place);
    const [doubt] = this.targetsOf(change).flatMap((target) => change.doubtAbout(target) ?? []);
    if (doubt) this.context.warn(doubt);
    return this.changed(change, this.origin);
  }

  /** As `with`, for a point of a sweep, which may well make something idle. */
  varied(path: string, text: string, place: string): Draft {
    return this.changed(new Change(path, text, place), { base: this, ...this.origin });
  }

  /** Refuses a path that these values could not be set at. */
  checkPath(path: string, place: string, values = ""): void {
    this.targetsOf(new Change(path, values, place));
  }

  /** Rewrites a path to one value with keys and positions, so that it outlasts a change of name. */
  resolve(path: string, place: string): string {
    const change = new Change(path, "", place);
    const [target, second] = this.targetsOf(change);
    return target && !second ? positionalPath(target.path) + change.sign : path;
  }

  /** Returns the shortest path to the same value. */
  shorten(path: string): string {
    return this.find(path, path).map(shortestPath).join();
  }

  /** Every value that the scenario knows for this path. Refuses a path that has no such list. */
  valuesAt(path: string, place: string, whyNone?: string): string[] {
    const values = this.find(path, place)
      .slice(0, 1)
      .flatMap((target) => this.choicesAt(target));
    if (values.length > 0) return [...new Set(values)];
    const usual = `the scenario has no list of values for ${path}; write them out.`;
    return refuse(`${place}: ${whyNone ?? usual}`);
  }

  /** The entries that `*` passes over at this path, because they are not played whole. */
  skippedAt(path: string, place: string): readonly string[] {
    const isFrom = this.find(path, place)[0]?.key === "from";
    return (isFrom && this.context.expansion?.skipped(this.data, this.site)) || [];
  }

  /** The valid entries that `from` may name. */
  entries(): unknown[] {
    const entries = this.context.expansion?.entries(this.data, this.site) ?? [];
    return entries.flatMap((entry) => entry.fighter() ?? []);
  }

  /** The numbers of the finished scenario, including the schema's defaults. */
  numbers(): Map<string, number | string> {
    return numbersIn(new Cursor(this.finish(), this.context.shape));
  }

  expectations(): readonly WrittenExpectation[] {
    return this.origin.expectations ?? [];
  }

  finish(): unknown {
    const scenario = this.validated();
    const gaps = this.context.incomplete?.(scenario) ?? [];
    refuseAny([...this.objectionsTo(scenario), ...gaps], scenario, this.sourceMap);
    const warnings = this.context.warnings?.(scenario) ?? [];
    warningLines(warnings, this.sourceMap).forEach((line) => this.context.warn(line));
    return scenario;
  }

  private changed(change: Change, origin: Origin): Draft {
    const { source, changes = [], vars = [] } = origin;
    const draft = this.applied(change, { ...origin, changes: [...changes, change] });
    const set = varsIn(draft.data, draft.site.changed);
    if (!source || set.size === 0) return draft;
    const fresh = Draft.read(source, { ...origin, vars: new Map([...vars, ...set]) });
    return changes.reduce((all, one) => all.applied(one, fresh.origin), fresh);
  }

  private applied(change: Change, origin: Origin): Draft {
    const sourceMap = this.sourceMap.copy();
    const targets = this.targetsOf(change);
    const put = (data: unknown, target: Cursor): unknown =>
      withValueAt(data, target.path, this.valueFor(target, change, sourceMap));
    const paths = targets.map(({ path }) => path);
    return new Draft(origin, targets.reduce(put, this.data), sourceMap, paths);
  }

  private targetsOf(change: Change): Cursor[] {
    const targets = this.find(change.path, change.place);
    targets.forEach((target) => change.check(target));
    return targets;
  }

  private valueFor(target: Cursor, change: Change, sourceMap: SourceMap): unknown {
    const text = change.textFor(target, () => valueAt(this.validated(), target.path));
    const node = { place: change.place, text, isInline: true };
    return new Interpreter(sourceMap, this.context.warn).read(node, target.shape, target.path);
  }

  private validated(): unknown {
    const data = copyOf(this.data);
    const completed = this.context.expansion?.complete(data, this.site) ?? data;
    return validated(this.context.schema, completed, this.sourceMap);
  }

  private objectionsTo(scenario: unknown): FormatWarning[] {
    const { base } = this.origin;
    const all = this.context.objections?.(scenario) ?? [];
    const written = all.filter(({ path }) => this.sourceMap.has(path));
    return base && written.length > 0 ? base.alsoObjecting(written) : written;
  }

  private alsoObjecting(others: readonly FormatWarning[]): FormatWarning[] {
    const own = refusalOf(() => this.validated()) ? others : this.objectionsTo(this.validated());
    return others.filter((other) => own.some((one) => isDeepStrictEqual(one, other)));
  }

  /** The name of a var is a path by itself. */
  private find(path: string, place: string): Cursor[] {
    const isVar = valueAt(this.data, [VARS, path]) !== undefined;
    const root = new Cursor(this.data, this.context.shape);
    return new PathFinder(place).find(root, isVar ? `${VARS}.${path}` : path);
  }

  private choicesAt(target: Cursor): readonly string[] {
    const [fixed, { expansion }] = [target.fixedValues(), this.context];
    if (fixed.length > 0) return fixed;
    if (expansion && target.key === "from")
      return expansion.entries(this.data, this.site).map(({ name }) => name);
    return this.context.choices?.(this.finish(), target.path) ?? [];
  }
}

/** The vars among the values at these paths. */
function varsIn(data: unknown, paths: readonly DataPath[]): Vars {
  const own = paths.filter((path) => path[0] === VARS && path.length === 2);
  return new Map(own.map((path) => [String(path[1]), String(valueAt(data, path))]));
}

/** A deep copy through JSON. Unlike `structuredClone`, it separates objects that occur twice. */
function copyOf(data: unknown): unknown {
  return data === undefined ? data : JSON.parse(JSON.stringify(data));
}
