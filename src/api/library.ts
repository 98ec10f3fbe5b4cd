import { checkContract } from "../conformance/contract.js";
import type { GameEvent } from "../engine/events.js";
import { Playthrough } from "../engine/playthrough.js";
import { isRecord } from "../engine/record.js";
import { refuse } from "../engine/refusal.js";
import type { Rulebook } from "../engine/rulebook.js";
import { Seed } from "../engine/dice/seed.js";
import { advice, quoted } from "../text/spelling.js";
import { DEFAULT_GAME } from "../games/registry.js";
import { oddsDocument, solve } from "../lab/odds.js";
import { simulate as simulateIn, type Simulation } from "../lab/simulate.js";
import { findGame } from "./find-game.js";
import { findScenario } from "./find-scenario.js";
import { inLab, type LabRequest } from "./open-lab.js";
import { precision } from "./precision.js";
import { seedText, wholeNumber } from "./values.js";

export interface GameOptions {
  /** A built-in's name, a module's path, or a rulebook. Left out: the battle. */
  readonly game?: string | Rulebook;
  /** A built-in's name, a file's path, or the scenario itself. */
  readonly scenario?: string | object;
  /** `"PATH=VALUE"`, a list of those, or `{ PATH: VALUE }`. */
  readonly set?: string | readonly string[] | Readonly<Record<string, unknown>>;
}

export interface PlayOptions extends GameOptions {
  readonly seed?: string | number;
  readonly run?: number;
}

export interface SimulateOptions extends GameOptions {
  readonly seed?: string | number;
  readonly runs?: number | string;
  readonly workers?: number;
  /** Such as `"0.1%"`. */
  readonly precision?: string;
}

export type PlayedEvent = GameEvent & Readonly<Record<string, unknown>>;

export interface BattleOdds {
  readonly endings: Readonly<Record<string, number>>;
  readonly kills: readonly number[];
  readonly healthOnVictory: readonly number[];
}

interface Opened {
  readonly rulebook: Rulebook;
  readonly scenario: unknown;
}

const GAME_OPTIONS = ["game", "scenario", "set", "seed"];
const LAB_OPTIONS = [...GAME_OPTIONS, "runs", "workers"];

export async function play(options: PlayOptions = {}): Promise<PlayedEvent[]> {
  const { rulebook, scenario } = await open(options, [...GAME_OPTIONS, "run"]);
  const seed = new Seed(seedText(options.seed));
  const run = wholeNumber("run", options.run ?? 0);
  const game = new Playthrough(rulebook.name, rulebook.prepare(scenario), seed, run);
  const events: PlayedEvent[] = [];
  // Through JSON, so that no event shares an object with the rules.
  await game.play((event) => events.push(JSON.parse(JSON.stringify(event)) as PlayedEvent));
  return events;
}

export async function simulate(options: SimulateOptions = {}): Promise<Simulation> {
  const { rulebook, scenario } = await open(options, [...LAB_OPTIONS, "precision"]);
  const request = labRequest(options);
  return inLab(rulebook, request, (lab) => simulateIn(lab, scenario, request.precision));
}

export async function odds(options: GameOptions = {}): Promise<BattleOdds> {
  const { rulebook, scenario } = await open(options, LAB_OPTIONS);
  return oddsDocument(await solve(rulebook, scenario)) as unknown as BattleOdds;
}

async function open(options: GameOptions, known: string[]): Promise<Opened> {
  checkKeys(options, known);
  const { game, scenario, set = [] } = options;
  const rulebook = await (typeof game === "object" ? checkContract(game) : findGame(game));
  return { rulebook, scenario: await findScenario(rulebook, { scenario, set: assignments(set) }) };
}

function checkKeys(options: unknown, known: string[]): void {
  if (!isRecord(options)) refuse('Give one object, such as { game: "trials" }.');
  const stray = Object.keys(options).find(
    (key) => options[key] !== undefined && !known.includes(key),
  );
  if (stray) refuse(`There is no option ${quoted(stray)} here; ${advice(stray, known)}`);
}

function assignments(set: NonNullable<GameOptions["set"]>): string[] {
  if (typeof set === "string" || Array.isArray(set)) return [set].flat() as string[];
  const textOf = (value: unknown): string =>
    typeof value === "string" ? value : JSON.stringify(value);
  return Object.entries(set).map(([path, value]) => `${path}=${textOf(value)}`);
}

function labRequest(options: SimulateOptions): LabRequest {
  const { game = DEFAULT_GAME, seed, runs, workers } = options;
  return {
    game: typeof game === "string" ? game : undefined,
    seed,
    runs: runs === undefined ? runs : wholeNumber("runs", runs),
    workers: workers === undefined ? workers : wholeNumber("workers", workers),
    precision: precision(options.precision),
  };
}
