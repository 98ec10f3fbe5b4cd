import { refusalOrRethrow, refuse } from "../../engine/refusal.js";
import { oddsDocument, solve } from "../../lab/odds.js";
import { oddsReport } from "../../lab/reports/odds-report.js";
import { commandLine } from "../../terminal/command-line.js";
import { enforce } from "../expectations.js";
import { type Flags, wordsFor } from "../flags.js";
import { expectations } from "../rates.js";
import { LabCommand } from "../lab-command.js";

export default async function oddsCommand([game]: string[], flags: Flags): Promise<void> {
  const bench = await LabCommand.open(game, flags);
  const scenario = await bench.scenario();
  const expected = expectations(flags, bench.endingsOf(scenario));
  const odds = await solve(bench.rulebook, scenario).catch((error) => decline(error, game, flags));
  await bench.publish(oddsDocument(odds), oddsReport(odds, bench.title()));
  enforce(expected, odds.endings);
}

function decline(error: unknown, game: string | undefined, flags: Flags): never {
  const instead = commandLine(["simulate", ...wordsFor(game, flags)]);
  const file = flags.scenario === undefined ? "" : `${flags.scenario}: `;
  refuse(`${file}${refusalOrRethrow(error)} Simulate it instead:\n  ${instead}`);
}
