import { findVariation } from "../../api/inputs/find-variation.js";
import { sweepReport } from "../../lab/reports/sweeps/sweep-report.js";
import { sweepDocument } from "../../lab/sweeping/documents.js";
import { sweep } from "../../lab/sweeping/sweep.js";
import type { Flags } from "../flags.js";
import { enforce } from "../lab/expectations.js";
import { LabCommand } from "../lab/lab-command.js";

export default async function sweepCommand([game]: string[], flags: Flags): Promise<void> {
  const command = await LabCommand.open(game, flags);
  const { variation, ends, metrics } = await findVariation(command.rulebook, command.request);
  const asked = { sort: metrics.sortKey(flags.sort), expected: metrics.expectations(flags.expect) };
  const swept = await command.work((lab) => sweep(lab, variation, asked));
  await command.publish(sweepDocument(swept), sweepReport(swept, command.title()), ends);
  enforce(swept.results ?? []);
}
