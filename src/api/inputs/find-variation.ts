import { refuse } from "../../engine/refusal.js";
import type { Rulebook } from "../../engine/rulebook.js";
import type { Draft } from "../../files/scenario/draft.js";
import {
  assignmentsOf,
  pathsOf,
  type SweepValue,
  validEnds,
  type Variation,
  type VariedPath,
} from "../../lab/sweeping/variation.js";
import { findDraft } from "../find-draft.js";
import type { LabelledScenario, ScenarioRequest } from "../scenario-request.js";
import { assignment } from "../values.js";
import { MetricReader } from "./metrics.js";
import { checkCount, valuesIn } from "./range.js";

/** Each is the text `PATH=VALUES`, or a path with a list of values. */
type Vary = readonly (string | VariedPath)[];

export interface VariationRequest extends ScenarioRequest {
  readonly vary?: Vary;
}

export interface FoundVariation {
  readonly variation: Variation;
  /** The first and the last scenario that is valid. */
  readonly ends: readonly LabelledScenario[];
  readonly metrics: MetricReader;
  readonly at: (values: readonly SweepValue[]) => LabelledScenario;
}

export async function findVariation(
  rulebook: Rulebook,
  request: VariationRequest,
): Promise<FoundVariation> {
  return variationOf(rulebook, await findDraft(rulebook, request), request.vary ?? []);
}

export function variationOf(rulebook: Rulebook, draft: Draft, vary: Vary): FoundVariation {
  const variation = new DraftVariation(draft, vary);
  const at = (values: readonly SweepValue[]): LabelledScenario => {
    const label = `With ${assignmentsOf(pathsOf(variation), values)}`;
    return { label, scenario: variation.scenarioAt(values.map(String)), isSample: true };
  };
  const ends = [...new Set(validEnds(variation))].map(at);
  const setups = ends.map(({ scenario }) => rulebook.prepare(scenario));
  return { variation, ends, at, metrics: new MetricReader(...setups) };
}

class DraftVariation implements Variation {
  readonly axes: readonly VariedPath[];
  /** The paths by list position, because setting one path may change a name that the other uses. */
  private readonly stablePaths: readonly string[];
  /** Caches the draft for the first path's value, which changes less often than the second's. */
  private latest?: { readonly value: string; readonly draft: Draft };

  constructor(
    private readonly draft: Draft,
    vary: Vary,
  ) {
    this.axes = vary.map((each) => (typeof each === "string" ? axisOf(draft, each) : each));
    this.stablePaths = this.axes.map(({ path }) => draft.resolve(path, `--vary ${path}`));
    checkAxes(this.axes, this.stablePaths);
  }

  scenarioAt([first = "", second]: readonly string[]): unknown {
    if (this.latest?.value !== first)
      this.latest = { value: first, draft: this.set(this.draft, 0, first) };
    const { draft } = this.latest;
    return (second === undefined ? draft : this.set(draft, 1, second)).finish();
  }

  private set(draft: Draft, axis: number, value: string): Draft {
    return draft.varied(this.stablePaths[axis] ?? "", value, "--vary");
  }
}

function axisOf(draft: Draft, text: string): VariedPath {
  const place = `--vary ${text.slice(0, 200)}`;
  const [path, range] = assignment(text, "--vary", "hero.health=80..120:10");
  draft.checkPath(path, place, range);
  if (range.trim() !== "*") return { path, values: valuesIn(range, place) };
  const skipped = draft.skippedAt(path, place);
  const whyNone =
    skipped.length > 0 ? "no entry is played whole. Add --partial to go ahead." : undefined;
  return { path, values: draft.valuesAt(path, place, whyNone), skipped };
}

function checkAxes(axes: readonly VariedPath[], stablePaths: readonly string[]): void {
  if (axes.length === 0) refuse("Say what to vary, such as hero.health=80..120:10.");
  if (axes.length > 2) refuse("--vary takes at most two paths; hold the others with --set.");
  if (stablePaths[0] === stablePaths[1]) refuse(`--vary: ${axes[0]?.path} is given twice.`);
  const combinations = axes.reduce((product, { values }) => product * values.length, 1);
  checkCount(combinations, "--vary");
}
