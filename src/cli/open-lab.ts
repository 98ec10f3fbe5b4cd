import type { Rulebook } from "../engine/rulebook.js";
import { DEFAULT_RUNS, type Lab } from "../lab/lab.js";
import type { Crew } from "../lab/running/crew.js";
import { type Conditions, Runner } from "../lab/running/runner.js";
import { MOST_RUNS, seedText } from "./values.js";

export interface LabRequest extends Omit<Conditions, "hire"> {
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
  const { game, seed, precision, runs = precision ? MOST_RUNS : DEFAULT_RUNS } = request;
  const hire = game === undefined ? undefined : (threads: number) => hireWorkers(threads, game);
  return { rulebook, runner: new Runner({ ...request, hire }), seed: seedText(seed), runs };
}

async function hireWorkers(threads: number, game: string): Promise<Crew> {
  const { Workers } = await import("../lab/running/workers.js");
  return new Workers(threads, new URL(WORKER, import.meta.url), game);
}
