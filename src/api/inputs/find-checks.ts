import { refuse } from "../../engine/refusal.js";
import type { Rulebook } from "../../engine/rulebook.js";
import { unlessRefused } from "../../files/attempt.js";
import type { Draft } from "../../files/scenario/draft.js";
import type { WrittenExpectation } from "../../files/scenario/expectations.js";
import { dataFilesIn, isFolder, mayBeScenario } from "../../files/scenario/folder.js";
import { formatOf, readContextOf } from "../../files/scenario/format-of.js";
import type { Shape } from "../../files/scenario/shape.js";
import type { CheckPlan, LoadedFile } from "../../lab/check.js";
import { findDraft } from "../find-draft.js";
import type { ScenarioRequest } from "../scenario-request.js";
import { type FoundVariation, variationOf } from "./find-variation.js";
import { MetricReader } from "./metrics.js";

export interface CheckRequest extends ScenarioRequest {
  /** Files and folders. */
  readonly paths: readonly string[];
}

interface Sorted {
  readonly scenarios: readonly string[];
  readonly skipped: readonly string[];
}

/** A named file is always checked. One in a folder is skipped if it is clearly no scenario. */
export async function findChecks(rulebook: Rulebook, request: CheckRequest): Promise<CheckPlan> {
  const { shape } = readContextOf(await formatOf(rulebook));
  const sorted = request.paths.map((path) =>
    isFolder(path) ? inFolder(path, shape) : { scenarios: [path], skipped: [] },
  );
  const scenarios = new Set(sorted.flatMap((each) => each.scenarios));
  const files = [...scenarios].map((file) => ({ file, load: () => load(rulebook, file, request) }));
  return { files, skipped: sorted.flatMap(({ skipped }) => skipped) };
}

function inFolder(folder: string, shape: Shape): Sorted {
  const files = dataFilesIn(folder);
  const skipped = new Set(files.filter((file) => !mayBeScenario(file, shape)));
  if (skipped.size === files.length) refuse(`${folder}: holds no YAML or JSON scenario to check.`);
  return { scenarios: files.filter((file) => !skipped.has(file)), skipped: [...skipped] };
}

async function load(rulebook: Rulebook, file: string, request: CheckRequest): Promise<LoadedFile> {
  const draft = await findDraft(rulebook, { ...request, scenario: file });
  const scenario = draft.finish();
  const swept = variedIn(rulebook, draft);
  const metrics = swept?.metrics ?? new MetricReader(rulebook.prepare(scenario));
  const ranges = draft.expectations().filter((each) => !isVary(each));
  const expected = ranges.map((each) => metrics.expectation(withFullPlace(each)));
  return { scenario, expected, variation: swept?.variation };
}

/** `vary: PATH=VALUES` among the expectations holds the others for every value. */
function isVary({ name }: WrittenExpectation): boolean {
  return name.toLowerCase() === "vary";
}

function variedIn(rulebook: Rulebook, draft: Draft): FoundVariation | undefined {
  const written = draft.expectations().filter(isVary);
  const vary = written.map(({ range }) => range);
  const refuseHere = (why: string): never =>
    refuse(`${written[0]?.place}: ${why.replaceAll("--vary", "vary")}`);
  return written[0] && unlessRefused(() => variationOf(rulebook, draft, vary), refuseHere);
}

/** Adds the expectation to its place, because one line of a file may hold several. */
function withFullPlace({ name, range, place }: WrittenExpectation): WrittenExpectation {
  return { name, range, place: `${place}: expect ${name}=${range}` };
}
