import { isRecord } from "../engine/record.js";
import type { Rulebook } from "../engine/rulebook.js";
import type { Setup } from "../engine/setup.js";
import { Seed } from "../engine/dice/seed.js";
import { areWords, ensure, isPlainData } from "./ensure.js";
import { GameChecker } from "./game-checker.js";

const SEED = new Seed("contract");

/** Checks what the lab needs of a rulebook: its shape, and one game of it. */
export async function checkContract(candidate: unknown): Promise<Rulebook> {
  const rulebook = checkShape(candidate);
  await checkerOf(rulebook, { checksNarration: false }).watchTwice(SEED, 0);
  return rulebook;
}

/** Checks the narrator, which is needed only to show a game as text. */
export async function checkNarrator(rulebook: Rulebook): Promise<Rulebook> {
  const usage = "narrator(scenario, words), unless it is used only in the lab or with --json";
  ensure(typeof rulebook.narrator === "function", `the rulebook needs a function ${usage}`);
  await checkerOf(rulebook).watch(SEED, 0);
  return rulebook;
}

function checkerOf(rulebook: Rulebook, { checksNarration = true } = {}): GameChecker {
  const scenario = Object.values(rulebook.scenarios)[0]?.scenario;
  return new GameChecker(rulebook, scenario, checkedSetup(rulebook, scenario), checksNarration);
}

export function checkedSetup(rulebook: Rulebook, scenario: unknown): Setup {
  const setup: unknown = rulebook.prepare(scenario);
  ensure(isRecord(setup), "prepare must return an object with endings, measures and play");
  ensure(areWords(setup.endings) && setup.endings.length > 0, "endings must list the endings");
  ensure(areWords(setup.measures), "measures must be a list of the outcome's fields, or []");
  ensure(typeof setup.play === "function", "prepare must return a play(random, emit) function");
  ensure(["undefined", "function"].includes(typeof setup.strategy), "strategy must be a function");
  return setup as unknown as Setup;
}

function checkShape(book: unknown): Rulebook {
  ensure(isRecord(book), "its default export must be a rulebook object");
  ensure(typeof book.name === "string" && book.name !== "", "the rulebook needs a name");
  ensure(typeof book.prepare === "function", "the rulebook needs a function prepare(scenario)");
  checkScenarios(book.scenarios);
  return book as unknown as Rulebook;
}

function checkScenarios(scenarios: unknown): void {
  const entries = isRecord(scenarios) ? Object.entries(scenarios) : [];
  ensure(entries.length > 0, "the rulebook needs scenarios: { NAME: { about, scenario } }");
  for (const [name, entry] of entries) {
    const isWhole = isRecord(entry) && typeof entry.about === "string" && isRecord(entry.scenario);
    ensure(isWhole, `scenarios.${name} must be { about: "...", scenario: { ... } }`);
    ensure(isPlainData(entry.scenario), `scenarios.${name}.scenario must be plain JSON data`);
  }
}
