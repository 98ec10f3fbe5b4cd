import { findVariation } from "../../api/inputs/find-variation.js";
import { tuningReport } from "../../lab/reports/sweeps/tuning-report.js";
import { tuningDocument } from "../../lab/sweeping/documents.js";
import { tune } from "../../lab/sweeping/tune.js";
import type { Flags } from "../flags.js";
import { LabCommand } from "../lab/lab-command.js";

export default async function tuneCommand([game]: string[], flags: Flags): Promise<void> {
  const command = await LabCommand.open(game, flags);
  const { variation, metrics, at } = await findVariation(command.rulebook, command.request);
  const target = metrics.target(String(flags.target));
  const tuning = await command.work((lab) => tune(lab, variation, target));
  const [best] = tuning.best;
  const report = tuningReport(tuning, command.title());
  await command.publish(tuningDocument(tuning), report, [at(best.values)]);
  if (!target.isNear(best)) process.exitCode ??= 1;
}
