import { Seed } from "../engine/dice/seed.js";
import type { GameEvent } from "../engine/events.js";
import { Playthrough } from "../engine/playthrough.js";
import { refuse } from "../engine/refusal.js";
import type { BattleFigures } from "../games/battle/explain/figures.js";
import type { PartyFigures } from "../games/battle/explain/party-figures.js";
import { check as checkIn, CHECK_SEED, checkDocument, type CheckDocument } from "../lab/check.js";
import { compare as compareIn } from "../lab/compare.js";
import { withLabels, type LabelledComparison } from "./compare.js";
import { type ExplainDocument, explain as explainIn } from "../lab/explain/explain.js";
import { oddsDocument, type OddsDocument, solve, type SolvedOdds } from "../lab/odds.js";
import { type Sensitivity, sensitivity as sensitivityIn } from "../lab/sensitivity/sensitivity.js";
import { simulate as simulateIn, type Simulation } from "../lab/simulate.js";
import {
  type GridSweep,
  type GridTuning,
  type Sweep,
  sweepDocument,
  type Tuning,
  tuningDocument,
} from "../lab/sweeping/documents.js";
import { sweep as sweepIn } from "../lab/sweeping/sweep.js";
import { tune as tuneIn } from "../lab/sweeping/tune.js";
import { withOdds } from "./find-game.js";
import type { FoundVariation } from "./inputs/find-variation.js";
import {
  assignments,
  GAME_OPTIONS,
  LAB_OPTIONS,
  LibraryCall,
  variedPaths,
} from "./library-call.js";
import type {
  CheckOptions,
  CompareOptions,
  GameOptions,
  LabOptions,
  PlayOptions,
  SensitivityOptions,
  SimulateOptions,
  SuggestOptions,
  SweepOptions,
  TuneOptions,
  VaryOption,
} from "./options.js";
import type { Suggestions } from "./suggest.js";
import { precision, seedText, wholeNumber } from "./values.js";

// The scenario readers are imported dynamically, so that importing the library loads no parser.

export type PlayedEvent = GameEvent & Readonly<Record<string, unknown>>;

export interface BattleOdds extends Pick<SolvedOdds, "endings" | "leftOut"> {
  readonly kills: readonly number[];
  readonly healthOnVictory: readonly number[];
}

export interface BattleExplanation extends ExplainDocument, BattleFigures, Partial<PartyFigures> {}

type OnePath = string | readonly [string];
type TwoPaths = readonly [string, string];

export async function play(options: PlayOptions = {}): Promise<PlayedEvent[]> {
  const call = await LibraryCall.open(options, [...GAME_OPTIONS, "run", "odds", "rolls"]);
  const rulebook = options.odds ? await withOdds(call.rulebook) : call.rulebook;
  const [seed, run] = [new Seed(seedText(options.seed)), wholeNumber("run", options.run ?? 0)];
  const setup = rulebook.prepare(await call.scenario({ isWatched: true }));
  return eventsOf(new Playthrough(rulebook.name, setup, seed, run));
}

async function eventsOf(game: Playthrough): Promise<PlayedEvent[]> {
  const events: PlayedEvent[] = [];
  // A deep copy, so that no event shares an object with the rules.
  await game.play((event) => events.push(JSON.parse(JSON.stringify(event)) as PlayedEvent));
  return events;
}

export async function simulate(options: SimulateOptions = {}): Promise<Simulation> {
  const call = await LibraryCall.open(options, [...LAB_OPTIONS, "precision"]);
  const scenario = await call.scenario();
  const wanted = precision(options.precision);
  return call.work((lab) => simulateIn(lab, scenario, wanted), { precision: wanted });
}

export function odds(options?: GameOptions & { readonly game?: "battle" }): Promise<BattleOdds>;
export function odds(options: GameOptions): Promise<OddsDocument>;
export async function odds(options: GameOptions = {}): Promise<Pick<SolvedOdds, "endings">> {
  const call = await LibraryCall.open(options, LAB_OPTIONS);
  return oddsDocument(await solve(call.rulebook, await call.scenario()));
}

export function explain(
  options?: LabOptions & { readonly game?: "battle" },
): Promise<BattleExplanation>;
export function explain(options: LabOptions): Promise<ExplainDocument>;
export async function explain(options: LabOptions = {}): Promise<ExplainDocument> {
  const call = await LibraryCall.open(options, LAB_OPTIONS);
  const scenario = await call.scenario();
  return (await call.work((lab) => explainIn(lab, scenario))).document;
}

export async function suggest(options: SuggestOptions): Promise<Suggestions> {
  const { Suggester, SUGGESTION_RUNS } = await import("./suggest.js");
  const known = LAB_OPTIONS.filter((name) => name !== "against" && name !== "game");
  const call = await LibraryCall.open(options, [...known, "difficulty", "where"]);
  const { difficulty } = options;
  const suggester = await Suggester.open(call.rulebook, { ...call.request, difficulty });
  const usual = options.runs === undefined ? { runs: SUGGESTION_RUNS } : {};
  return call.work((lab) => suggester.suggest(lab), usual);
}

export function sweep(options: SweepOptions<OnePath>): Promise<Sweep>;
export function sweep(options: SweepOptions<TwoPaths>): Promise<GridSweep>;
export function sweep(options: SweepOptions): Promise<Sweep | GridSweep>;
export async function sweep(options: SweepOptions): Promise<Sweep | GridSweep> {
  const known = [...LAB_OPTIONS, "vary", "where", "sort", "expect"] as const;
  const call = await LibraryCall.open(options, known, ["vary"]);
  const { variation, metrics } = await variationOf(call, options.vary);
  const sort = metrics.sortKey(options.sort);
  const expected = metrics.expectations(assignments(options.expect));
  return sweepDocument(await call.work((lab) => sweepIn(lab, variation, { sort, expected })));
}

export function tune(options: TuneOptions<OnePath>): Promise<Tuning>;
export function tune(options: TuneOptions<TwoPaths>): Promise<GridTuning>;
export function tune(options: TuneOptions): Promise<Tuning | GridTuning>;
export async function tune(options: TuneOptions): Promise<Tuning | GridTuning> {
  const needed = ["vary", "target"] as const;
  const call = await LibraryCall.open(options, [...LAB_OPTIONS, "where", ...needed], needed);
  const { variation, metrics } = await variationOf(call, options.vary);
  const target = metrics.target(assignments(options.target).join());
  return tuningDocument(await call.work((lab) => tuneIn(lab, variation, target)));
}

async function variationOf(call: LibraryCall, vary: VaryOption): Promise<FoundVariation> {
  const { findVariation } = await import("./inputs/find-variation.js");
  return findVariation(call.rulebook, { ...call.request, vary: variedPaths(vary) });
}

export async function compare(options: CompareOptions): Promise<LabelledComparison> {
  const call = await LibraryCall.open(options, [...LAB_OPTIONS, "a", "b", "with"]);
  const [{ scenario, a, b }, rival] = [options, assignments(options.with)];
  if (scenario !== undefined && a !== undefined) refuse("Give A as a or as scenario, not as both.");
  if (b === undefined && rival.length === 0) refuse("Give b, or with, or both.");
  const first = await call.scenario({ scenario: a ?? scenario });
  const second = await call.scenario({ scenario: b ?? a ?? scenario, rival });
  return call.work((lab) => compareIn(lab, first, second)).then(withLabels);
}

export async function sensitivity(options: SensitivityOptions = {}): Promise<Sensitivity> {
  const call = await LibraryCall.open(options, [...LAB_OPTIONS, "ending"]);
  const { findSteps } = await import("./inputs/find-steps.js");
  const plan = await findSteps(call.rulebook, { ...call.request, ending: options.ending });
  return call.work((lab) => sensitivityIn(lab, plan));
}

/** A missed expectation or an invalid file is in the result, and rejects nothing. */
export async function check(options: CheckOptions): Promise<CheckDocument> {
  const known = LAB_OPTIONS.filter((name) => name !== "scenario");
  const call = await LibraryCall.open(options, [...known, "files"], ["files"]);
  const { findChecks } = await import("./inputs/find-checks.js");
  const plan = await findChecks(call.rulebook, { ...call.request, paths: [options.files].flat() });
  const seed = options.seed ?? CHECK_SEED;
  return checkDocument(await call.work((lab) => checkIn(lab, plan), { seed }));
}
