import { findSteps } from "../../api/inputs/find-steps.js";
import { sensitivityReport } from "../../lab/reports/sensitivity-report.js";
import { sensitivity } from "../../lab/sensitivity/sensitivity.js";
import type { Flags } from "../flags.js";
import { alone, LabCommand } from "../lab/lab-command.js";

export default async function sensitivityCommand([game]: string[], flags: Flags): Promise<void> {
  const command = await LabCommand.open(game, flags);
  const plan = await findSteps(command.rulebook, command.request);
  const found = await command.work((lab) => sensitivity(lab, plan));
  await command.publish(found, sensitivityReport(found, command.title()), alone(plan.scenario));
}
