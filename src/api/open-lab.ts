import { existsSync } from "node:fs";
import type { Rulebook } from "../engine/rulebook.js";
import { DEFAULT_RUNS, type Lab } from "../lab/lab.js";
import type { Workers } from "../lab/running/executor.js";
import { Runner, type RunnerOptions } from "../lab/running/runner.js";
import { isModulePath } from "./find-game.js";
import { MOST_RUNS, seedText } from "./values.js";

export interface LabRequest extends Omit<RunnerOptions, "startWorkers" | "isolate"> {
  /** The name or path from which workers load the rulebook. Without it, no workers are used. */
  readonly game?: string;
  readonly seed?: string | number;
  readonly runs?: number;
  readonly precision?: number;
}

/** Runs one job, and then stops the workers. */
export async function inLab<Result>(
  rulebook: Rulebook,
  request: LabRequest,
  job: (lab: Lab) => Promise<Result>,
): Promise<Result> {
  const { seed, precision, runs = precision ? MOST_RUNS : DEFAULT_RUNS } = request;
  const lab = { rulebook, runner: runnerFor(request), seed: seedText(seed), runs };
  return job(lab).finally(() => lab.runner.close());
}

function runnerFor({ game, ...options }: LabRequest): Runner {
  if (game === undefined) return new Runner(options);
  const isolate = options.stop && isModulePath(game);
  return new Runner({ ...options, isolate, startWorkers: (threads) => poolOf(threads, game) });
}

/** An application that bundles the library has no worker module, and goes on with one thread. */
async function poolOf(threads: number, game: string): Promise<Workers | undefined> {
  try {
    const module = workerModule();
    if (!existsSync(module)) return undefined;
    return new (await import("../lab/running/worker-pool.js")).WorkerPool(threads, module, game);
  } catch {
    return undefined;
  }
}

function workerModule(): URL {
  const here = import.meta.url;
  return new URL(here.endsWith(".ts") ? "lab-worker-from-source.js" : "lab-worker.js", here);
}
