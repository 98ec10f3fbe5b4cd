import { workerData } from "piscina";
import { type Played, playBatch } from "../lab/running/executor.js";
import { Experiment, type Plan } from "../lab/running/experiment.js";
import type { Task } from "../lab/running/worker-pool.js";
import { findGame } from "./find-game.js";

const rulebook = await findGame(workerData as string);
let current: { plan: string; experiment: Experiment } | undefined;

export default function playTask({ plan, ...batch }: Task): Played {
  if (current?.plan !== plan)
    current = { plan, experiment: new Experiment(rulebook, JSON.parse(plan) as Plan) };
  return playBatch(current.experiment, batch);
}
