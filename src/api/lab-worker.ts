import { workerData } from "piscina";
import { type Batch, type BatchResult, playBatch } from "../lab/running/executor.js";
import { Experiment, type ExperimentPlan } from "../lab/running/experiment.js";
import type { TaskEnd } from "../lab/running/failure.js";
import type { Solution } from "../lab/running/solution.js";
import type { WorkerTask } from "../lab/running/worker-pool.js";
import { findGame } from "./find-game.js";
import { endOf } from "./modules/blame.js";

const rulebook = await findGame(String(workerData));
let current: { plan: string; experiment: Experiment } | undefined;

export function ready(): TaskEnd<boolean> {
  return { result: true };
}

export function play({ plan, ...batch }: WorkerTask & Batch): Promise<TaskEnd<BatchResult>> {
  return endOf(() => playBatch(experimentOf(plan), batch));
}

export function solve({ plan }: WorkerTask): Promise<TaskEnd<Solution>> {
  return endOf(() => experimentOf(plan).solve());
}

function experimentOf(plan: string): Experiment {
  if (current?.plan === plan) return current.experiment;
  current = { plan, experiment: new Experiment(rulebook, JSON.parse(plan) as ExperimentPlan) };
  return current.experiment;
}
