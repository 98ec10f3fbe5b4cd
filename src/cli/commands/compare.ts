import { refuse } from "../../engine/refusal.js";
import { compare } from "../../lab/compare.js";
import { comparisonReport } from "../../lab/reports/comparison-report.js";
import { commandLine } from "../../terminal/command-line.js";
import { isGame } from "../../api/find-game.js";
import type { Flags } from "../flags.js";
import { LabCommand } from "../lab-command.js";

export default async function compareCommand(words: string[], flags: Flags): Promise<void> {
  const [game, a, b] = words.length > 2 || isGame(words[0] ?? "") ? words : [undefined, ...words];
  if (a === undefined || b === undefined) refuse(usage());
  const bench = await LabCommand.open(game, flags, [a, b]);
  const [first, second] = [await bench.scenario(a), await bench.scenario(b)];
  const comparison = await bench.work((lab) => compare(lab, first, second));
  const title = bench.title(`${a} (A) against ${b} (B)`);
  await bench.publish(comparison, comparisonReport(comparison, title));
}

function usage(): string {
  const example = commandLine(["compare", "breakfast", "market-day"]);
  return `compare takes two scenarios, such as:\n  ${example}`;
}
