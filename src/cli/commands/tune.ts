import { tuningReport } from "../../lab/reports/tuning-report.js";
import { tune } from "../../lab/tune.js";
import { findVariation } from "../find-variation.js";
import type { Flags } from "../flags.js";
import { target } from "../rates.js";
import { LabCommand } from "../lab-command.js";

export default async function tuneCommand([game]: string[], flags: Flags): Promise<void> {
  const bench = await LabCommand.open(game, flags);
  const { variation, sample } = await findVariation(bench.rulebook, flags);
  const wanted = target(String(flags.target), bench.endingsOf(sample));
  const tuning = await bench.work((lab) => tune(lab, variation, wanted));
  await bench.publish(tuning, tuningReport(tuning, bench.title()));
  if (!tuning.near) process.exitCode ??= 1;
}
