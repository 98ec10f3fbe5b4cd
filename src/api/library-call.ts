import { checkContract } from "../conformance/contract.js";
import type { Rulebook } from "../engine/rulebook.js";
import { DEFAULT_GAME } from "../games/registry.js";
import type { Lab } from "../lab/lab.js";
import type { VariedPath } from "../lab/sweeping/variation.js";
import type { OptionNames } from "./check-options.js";
import { findGame } from "./find-game.js";
import { findScenario } from "./find-scenario.js";
import { inLab, type LabRequest } from "./open-lab.js";
import type { Assignments, LabOptions, ListOptions, PlayOptions, VaryOption } from "./options.js";
import { warningOnce } from "../files/scenario/source-node.js";
import { CAST, type ScenarioRequest } from "./scenario-request.js";
import { wholeNumber } from "./values.js";

export const GAME_OPTIONS = ["game", "scenario", ...CAST, "seed"] as const;
export const LAB_OPTIONS = [...GAME_OPTIONS, "runs", "workers"] as const;

/** What the library's functions share: checking the options, and finding the game and scenario. */
export class LibraryCall {
  readonly request: ScenarioRequest;

  private constructor(
    readonly rulebook: Rulebook,
    private readonly options: LabOptions,
  ) {
    this.request = requestOf(options);
  }

  static async open(
    options: LabOptions,
    known: OptionNames,
    needed: OptionNames = [],
  ): Promise<LibraryCall> {
    (await import("./check-options.js")).checkOptions(options, known, needed);
    const { game } = options;
    const rulebook = await (typeof game === "object" ? checkContract(game) : findGame(game));
    return new LibraryCall(rulebook, options);
  }

  scenario(extra: ScenarioRequest = {}): Promise<unknown> {
    return findScenario(this.rulebook, { ...this.request, ...extra });
  }

  work<Result>(job: (lab: Lab) => Promise<Result>, extra: LabRequest = {}): Promise<Result> {
    return inLab(this.rulebook, { ...labRequest(this.options), ...extra }, job);
  }
}

export function assignments(given: Assignments = []): string[] {
  if (typeof given === "string") return [given];
  if (isList(given)) return [...given];
  return Object.entries(given).map(([path, value]) => `${path}=${textOf(value)}`);
}

export function variedPaths(vary: VaryOption): (string | VariedPath)[] {
  if (typeof vary === "string" || isList(vary)) return assignments(vary);
  return Object.entries(vary).map(([path, values]) =>
    typeof values === "string" ? `${path}=${values}` : { path, values: values.map(textOf) },
  );
}

function isList(value: object): value is readonly string[] {
  return Array.isArray(value);
}

function textOf(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

function labRequest({ game = DEFAULT_GAME, seed, runs, workers }: LabOptions): LabRequest {
  return {
    game: typeof game === "string" ? game : undefined,
    seed,
    runs: runs === undefined ? runs : wholeNumber("runs", runs),
    workers: workers === undefined ? workers : wholeNumber("workers", workers),
  };
}

function requestOf(options: PlayOptions & ListOptions): ScenarioRequest {
  const { scenario, rolls, partial } = options;
  const [set, column, where] = [options.set, options.column, options.where].map(assignments);
  const party = options.party === undefined ? undefined : [options.party].flat().join(", ");
  const [against, bestiary] = [[options.against ?? []].flat(), [options.bestiary ?? []].flat()];
  const warn = warningOnce((message) => process.emitWarning(message));
  return { scenario, party, against, rolls, partial, set, column, where, bestiary, warn };
}
