import { MetricReader } from "../../api/inputs/metrics.js";
import { precision } from "../../api/values.js";
import { type Expectation, type ExpectationResult, judged } from "../../lab/expectation.js";
import { type SimulationContext, simulationReport } from "../../lab/reports/simulation-report.js";
import { possibleEndingsOf } from "../../lab/running/experiment.js";
import { precisionOf, simulate, type Simulation } from "../../lab/simulate.js";
import { refuseAsNames } from "../../lab/metric.js";
import { warn } from "../errors.js";
import { type Flags, seedWords, wordsFor } from "../flags.js";
import { enforce } from "../lab/expectations.js";
import { alone, LabCommand } from "../lab/lab-command.js";

export default async function simulateCommand([game]: string[], flags: Flags): Promise<void> {
  const command = await LabCommand.open(game, flags);
  const scenario = await command.scenario();
  const expected = new MetricReader(command.prepare(scenario)).expectations(flags.expect);
  const simulation = await toPrecision(command, scenario);
  const words = [...wordsFor(game, flags), ...seedWords(simulation.seed)];
  const report = simulationReport(simulation, contextOf(command, scenario, words));
  await command.publish(simulation, report, alone(scenario));
  enforce(expected.map((expectation) => judgedOn(simulation, expectation)));
}

async function toPrecision(command: LabCommand, scenario: unknown): Promise<Simulation> {
  const wanted = precision(command.request.precision);
  const simulation = await command.work((lab) => simulate(lab, scenario, wanted), wanted);
  const fallsShort = wanted && precisionOf(Object.values(simulation.endings)) > wanted;
  if (fallsShort && !simulation.partial) warn("--runs was reached before --precision.");
  return simulation;
}

/** `words` name the game, the scenario and the seed. */
function contextOf(command: LabCommand, scenario: unknown, words: string[]): SimulationContext {
  const setup = command.prepare(scenario);
  return {
    title: command.title(),
    possibleEndings: possibleEndingsOf(setup),
    example: [...words, "--run"],
    nameOf: (measure, value) => setup.nameOf?.(measure, value) ?? value,
  };
}

function judgedOn(simulation: Simulation, expectation: Expectation): ExpectationResult {
  const { kind, name } = expectation.metric;
  const measure = kind === "measure" ? simulation.measures[name] : undefined;
  if (measure?.mean === null && Object.keys(measure.histogram).length > 0) refuseAsNames(name);
  return judged(expectation, simulation);
}
