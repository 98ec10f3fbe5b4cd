import type { Rulebook } from "../engine/rulebook.js";
import { DEFAULT_RUNS, type Lab } from "../lab/lab.js";
import type { Executor } from "../lab/running/executor.js";
import { type Conditions, Runner } from "../lab/running/runner.js";
import { isModulePath } from "./find-game.js";
import { MOST_RUNS, seedText } from "./values.js";

export interface LabRequest extends Omit<Conditions, "startWorkers" | "isolate"> {
  /** What workers load the rulebook by. Left out: they cannot. */
  readonly game?: string;
  readonly seed?: string | number;
  readonly runs?: number;
  readonly precision?: number;
}

const WORKER = import.meta.url.endsWith(".ts") ? "worker-from-source.js" : "worker.js";

/** Does one job, and lets any workers go. */
export async function inLab<Result>(
  rulebook: Rulebook,
  request: LabRequest,
  job: (lab: Lab) => Promise<Result>,
): Promise<Result> {
  const lab = openLab(rulebook, request);
  return job(lab).finally(() => lab.runner.close());
}

function openLab(rulebook: Rulebook, request: LabRequest): Lab {
  const { seed, precision, runs = precision ? MOST_RUNS : DEFAULT_RUNS } = request;
  return { rulebook, runner: runnerFor(request), seed: seedText(seed), runs };
}

function runnerFor({ game, ...conditions }: LabRequest): Runner {
  if (game === undefined) return new Runner(conditions);
  const isolate = conditions.stop && isModulePath(game);
  return new Runner({
    ...conditions,
    isolate,
    startWorkers: (threads) => startWorkers(threads, game),
  });
}

async function startWorkers(threads: number, game: string): Promise<Executor> {
  const { WorkerPool } = await import("../lab/running/worker-pool.js");
  return new WorkerPool(threads, new URL(WORKER, import.meta.url), game);
}
