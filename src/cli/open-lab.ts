import type { Rulebook } from "../engine/rulebook.js";
import { DEFAULT_RUNS, type Lab } from "../lab/lab.js";
import type { Crew } from "../lab/running/crew.js";
import { type Conditions, Runner } from "../lab/running/runner.js";
import { isModulePath } from "./find-game.js";
import { MOST_RUNS, seedText } from "./values.js";

export interface LabRequest extends Omit<Conditions, "hire" | "isolate"> {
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
  return new Runner({ ...conditions, isolate, hire: (threads) => hireWorkers(threads, game) });
}

async function hireWorkers(threads: number, game: string): Promise<Crew> {
  const { Workers } = await import("../lab/running/workers.js");
  return new Workers(threads, new URL(WORKER, import.meta.url), game);
}
