import { byName } from "../../lab/lab.js";
import { simulationReport } from "../../lab/reports/simulation-report.js";
import { simulate, type Simulation } from "../../lab/simulate.js";
import { halfWidth } from "../../lab/statistics.js";
import { warn } from "../errors.js";
import { enforce } from "../expectations.js";
import { type Flags, seedWords, wordsFor } from "../flags.js";
import { precision } from "../../api/precision.js";
import { expectations } from "../rates.js";
import { LabCommand } from "../lab-command.js";

export default async function simulateCommand([game]: string[], flags: Flags): Promise<void> {
  const bench = await LabCommand.open(game, flags);
  const scenario = await bench.scenario();
  const expected = expectations(flags, bench.endingsOf(scenario));
  const simulation = await toPrecision(bench, scenario, flags);
  const example = [...wordsFor(game, flags), ...seedWords(simulation.seed), "--run"];
  await bench.publish(simulation, simulationReport(simulation, bench.title(), example));
  enforce(expected, ratesOf(simulation));
}

async function toPrecision(
  bench: LabCommand,
  scenario: unknown,
  flags: Flags,
): Promise<Simulation> {
  const wanted = precision(flags.precision);
  const simulation = await bench.work((lab) => simulate(lab, scenario, wanted), wanted);
  if (fallsShort(simulation, wanted)) warn("--runs was reached before --precision.");
  return simulation;
}

function fallsShort({ endings, partial }: Simulation, wanted = Infinity): boolean {
  return !partial && Object.values(endings).some((ending) => halfWidth(ending) > wanted);
}

function ratesOf({ endings }: Simulation): Record<string, number> {
  return byName(Object.keys(endings), (ending) => endings[ending]!.rate);
}
