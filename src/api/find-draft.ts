import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { ColumnTitles } from "../engine/bestiary-format.js";
import { groupedBy } from "../engine/grouped-by.js";
import { refuse } from "../engine/refusal.js";
import type { Rulebook } from "../engine/rulebook.js";
import { BestiaryFile } from "../files/bestiary/file.js";
import { withBestiary } from "../files/bestiary/expansion.js";
import type { Conditions } from "../files/bestiary/listing.js";
import { Draft } from "../files/scenario/draft.js";
import type { ReadContext } from "../files/scenario/context.js";
import { formatOf, readContextOf } from "../files/scenario/format-of.js";
import { sourceOfFile } from "../files/scenario/read.js";
import { fromObject } from "../files/scenario/syntax/from-object.js";
import { advice, quoted } from "../text/spelling.js";
import { foeFiles, type Source, withLineUp } from "./line-up.js";
import { builtInName, hasLineUp, type ScenarioRequest } from "./scenario-request.js";
import { assignment } from "./values.js";

type Renames = [file: string, name: string][];

/** The scenario that was asked for with each `--set` applied, not yet checked. */
export async function findDraft(rulebook: Rulebook, request: ScenarioRequest): Promise<Draft> {
  const first = firstDraft(rulebook, await contextFor(rulebook, request), request);
  const draft = withAssignments(first, request.set ?? [], "--set");
  const told = request.rolls ? draft.with("rules.rolls", "true", "--rolls") : draft;
  const allowed = request.partial ? told.with("partial", "true", "--partial") : told;
  return withAssignments(allowed, request.rival ?? [], "--with");
}

async function contextFor(rulebook: Rulebook, request: ScenarioRequest): Promise<ReadContext> {
  const { bestiary = [], warn = (text) => process.emitWarning(text) } = request;
  const [files, format] = [[...bestiary, ...foeFiles(request)], await formatOf(rulebook)];
  if ((files.length > 0 || hasLineUp(request)) && !format.bestiary)
    refuse(`The game ${rulebook.name} has no party and no bestiary.`);
  const [columns, where] = [columnsIn(request.column), conditionsIn(request.where)];
  const given = { files, columns: isTableFile(request.scenario) ? {} : columns, where };
  const incomplete = request.isWatched ? { incomplete: undefined } : {};
  return withBestiary({ ...readContextOf(format, warn), columns, ...incomplete }, given);
}

/** Each file that stands among the foes, with the name of its monster. */
export async function foeNames(rulebook: Rulebook, request: ScenarioRequest): Promise<Renames> {
  const [{ bestiary }, columns] = [await formatOf(rulebook), columnsIn(request.column)];
  const nameIn = (file: string): string =>
    (bestiary && new BestiaryFile({ file, columns }, bestiary, () => {}).read()[0]?.name) ?? file;
  const longestFirst = foeFiles(request).sort((a, b) => b.length - a.length);
  return longestFirst.map((file) => [file, nameIn(file)]);
}

/** Reads each `KEY=TITLE` of `--column`. */
export function columnsIn(texts: readonly string[] = []): ColumnTitles {
  const pairs = texts.map((text) => assignment(text, "--column", "health=TITLE"));
  const byKey = [...groupedBy(pairs, ([key]) => key)];
  return Object.fromEntries(byKey.map(([key, own]) => [key, own.map(([, title]) => title)]));
}

export function conditionsIn(texts: readonly string[] = []): Conditions {
  return texts.map((text) => assignment(text, "--where", "type=undead"));
}

function isTableFile(scenario?: string | object): boolean {
  const path = scenario instanceof URL ? scenario.pathname : scenario;
  return typeof path === "string" && /\.([ct]sv|md|markdown|txt)$/i.test(path);
}

export function refuseScenarioName({ name, scenarios }: Rulebook, word: string): never {
  const choices = advice(word, Object.keys(scenarios));
  refuse(`The game ${name} has no scenario ${quoted(word)}; ${choices}`);
}

function firstDraft(rulebook: Rulebook, context: ReadContext, request: ScenarioRequest): Draft {
  const { scenario } = request;
  const name = hasLineUp(request) ? undefined : builtInName(rulebook, scenario);
  if (name) return Draft.ofData(rulebook.scenarios[name]?.scenario, name, context);
  const base = scenario === undefined ? undefined : sourceOf(scenario, rulebook, context);
  const { node, file } = base && !hasLineUp(request) ? base : withLineUp(request, context, base);
  return Draft.ofSource(node, context, file);
}

function sourceOf(scenario: string | object, rulebook: Rulebook, context: ReadContext): Source {
  const file = scenario instanceof URL ? fileURLToPath(scenario) : scenario;
  if (typeof file === "object") return { node: fromObject(file, "scenario") };
  const name = builtInName(rulebook, file);
  if (name) return { node: fromObject(rulebook.scenarios[name]?.scenario, name) };
  if (!/[./\\]/.test(file) && !existsSync(file)) refuseScenarioName(rulebook, file);
  return { node: sourceOfFile(file, context), file };
}

/** Applies each `PATH=VALUE` in turn. Error messages name `option`. */
function withAssignments(draft: Draft, texts: readonly string[], option: string): Draft {
  return texts.reduce((changed, text) => {
    const [path, value] = assignment(text, option, "PATH=VALUE");
    return changed.with(path, value, `${option} ${text.slice(0, 200)}`);
  }, draft);
}
