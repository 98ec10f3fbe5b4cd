import { sweepReport } from "../../lab/reports/sweep-report.js";
import { sweep } from "../../lab/sweep.js";
import { findVariation } from "../find-variation.js";
import type { Flags } from "../flags.js";
import { LabCommand } from "../lab-command.js";

export default async function sweepCommand([game]: string[], flags: Flags): Promise<void> {
  const bench = await LabCommand.open(game, flags);
  const { variation } = await findVariation(bench.rulebook, flags);
  const swept = await bench.work((lab) => sweep(lab, variation));
  await bench.publish(swept, sweepReport(swept, bench.title()));
}
