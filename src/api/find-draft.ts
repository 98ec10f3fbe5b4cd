import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { refuse } from "../engine/refusal.js";
import type { Rulebook } from "../engine/rulebook.js";
import { withBestiary } from "../files/bestiary/expansion.js";
import { sourceOf } from "../files/bestiary/finder.js";
import { Draft } from "../files/scenario/draft.js";
import { formatOf, type ReadContext, readContextOf } from "../files/scenario/format-of.js";
import { draftOfFile, draftOfObject } from "../files/scenario/read.js";
import { advice, quoted } from "../text/spelling.js";
import { builtInName, type ScenarioRequest } from "./find-scenario.js";
import { assignment } from "./values.js";

/** The scenario that was asked for with each `--set` applied, not yet checked. */
export async function findDraft(rulebook: Rulebook, request: ScenarioRequest): Promise<Draft> {
  const { set = [], bestiary = [], warn = nodeWarning } = request;
  const format = await formatOf(rulebook);
  if (bestiary.length > 0 && !format.bestiary) refuse(`The game ${rulebook.name} has no bestiary.`);
  const context = withBestiary(readContextOf(format, warn), bestiary.map(sourceOf));
  return set.reduce(applied, firstDraft(rulebook, context, request));
}

export function refuseScenarioName({ name, scenarios }: Rulebook, word: string): never {
  const choices = advice(word, Object.keys(scenarios));
  refuse(`The game ${name} has no scenario ${quoted(word)}; ${choices}`);
}

function firstDraft(rulebook: Rulebook, reading: ReadContext, request: ScenarioRequest): Draft {
  const { scenario = "" } = request;
  if (scenario instanceof URL) return draftOfFile(fileURLToPath(scenario), reading);
  if (typeof scenario === "object") return draftOfObject(scenario, reading);
  const name = builtInName(rulebook, request.scenario);
  if (name) return Draft.ofData(rulebook.scenarios[name]?.scenario, name, reading);
  if (!/[./\\]/.test(scenario) && !existsSync(scenario)) refuseScenarioName(rulebook, scenario);
  return draftOfFile(scenario, reading);
}

function nodeWarning(message: string): void {
  process.emitWarning(message);
}

function applied(draft: Draft, text: string): Draft {
  const [path, value] = assignment(text, "--set", "PATH=VALUE");
  return draft.with(path, value, `--set ${text.slice(0, 200)}`);
}
