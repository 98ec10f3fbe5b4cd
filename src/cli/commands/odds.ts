import { type MetricNames, MetricReader } from "../../api/inputs/metrics.js";
import { refusalOrRethrow, refuse } from "../../engine/refusal.js";
import type { Rulebook } from "../../engine/rulebook.js";
import type { Odds, Setup } from "../../engine/setup.js";
import { type Expectation, type ExpectationResult, judged } from "../../lab/expectation.js";
import { exactFigures } from "../../lab/metric.js";
import { oddsDocument, solve, type SolvedOdds } from "../../lab/odds.js";
import { oddsReport } from "../../lab/reports/odds-report.js";
import { possibleEndingsOf } from "../../lab/running/experiment.js";
import { commandLine } from "../../terminal/command-line.js";
import { type Flags, wordsFor } from "../flags.js";
import { enforce } from "../lab/expectations.js";
import { alone, LabCommand } from "../lab/lab-command.js";

/** Throws a Refusal that suggests `simulate` instead. */
type Decline = (cause: string) => never;

export default async function oddsCommand([game]: string[], flags: Flags): Promise<void> {
  const command = await LabCommand.open(game, flags);
  const scenario = await command.scenario();
  const decline = declining(game, flags);
  const odds = await solved(command.rulebook, scenario, decline);
  const metrics = new MetricReader(withSolvedMeasures(command.prepare(scenario), odds));
  const results = metrics.expectations(flags.expect).map((each) => judgedOn(odds, each, decline));
  await publish(command, scenario, odds);
  enforce(results);
}

function solved(rulebook: Rulebook, scenario: unknown, decline: Decline): Promise<SolvedOdds> {
  return solve(rulebook, scenario).catch((error) => decline(refusalOrRethrow(error)));
}

function publish(command: LabCommand, scenario: unknown, odds: SolvedOdds): Promise<void> {
  const report = oddsReport(odds, command.title(), possibleEndingsOf(command.prepare(scenario)));
  return command.publish(oddsDocument(odds), report, alone(scenario));
}

function declining(game: string | undefined, flags: Flags): Decline {
  const expected = (flags.expect ?? []).flatMap((text) => ["--expect", text]);
  const instead = commandLine(["simulate", ...wordsFor(game, flags), ...expected]);
  const file = flags.scenario === undefined ? "" : `${flags.scenario}: `;
  return (cause) => refuse(`${file}${cause} Simulate it instead:\n  ${instead}`);
}

function withSolvedMeasures({ endings, measures, labels }: Setup, odds: Odds): MetricNames {
  return { endings, labels, measures: [...Object.keys(odds.measures), ...measures] };
}

function judgedOn(odds: Odds, expectation: Expectation, decline: Decline): ExpectationResult {
  const { metric } = expectation;
  const figures = exactFigures(odds, [metric]);
  return judged(expectation, figures ?? decline(`The solver does not give ${metric.name}.`));
}
