import { withLabels } from "../../api/compare.js";
import { isGame } from "../../api/find-game.js";
import { hasLineUp, type LabelledScenario, subjectOf } from "../../api/scenario-request.js";
import { refuse } from "../../engine/refusal.js";
import { compare } from "../../lab/compare.js";
import { comparisonReport } from "../../lab/reports/comparison-report.js";
import { possibleEndingsOf } from "../../lab/running/experiment.js";
import { commandLine } from "../../terminal/command-line.js";
import { listed } from "../../text/words.js";
import type { Flags } from "../flags.js";
import { LabCommand } from "../lab/lab-command.js";

type Pair = readonly [a: LabelledScenario, b: LabelledScenario];

export default async function compareCommand(words: string[], flags: Flags): Promise<void> {
  const [game, ...named] =
    words.length > 2 || isGame(words[0] ?? "") ? words : [undefined, ...words];
  const names = scenarioNames(named, flags);
  const command = await LabCommand.open(game, flags, names);
  const [a, b = a] = names;
  await comparePair(command, await findPair(command, a, b), titleOf(command, a, b));
}

function titleOf(command: LabCommand, a?: string, b?: string): string {
  const { rulebook, request } = command;
  const [first, second] = [a, b].map((scenario) => subjectOf(rulebook, { ...request, scenario }));
  const changes = request.with ? ` with ${listed(request.with)}` : "";
  const rival = hasLineUp(request) ? `and ${a === b ? "the same" : b}` : `against ${second}`;
  return command.title(`${first} (A) ${rival}${changes} (B)`);
}

/** With `--with`, B may be left out, and A as well. */
function scenarioNames(words: readonly (string | undefined)[], flags: Flags): string[] {
  const names = [flags.scenario, ...words].filter((name) => name !== undefined);
  if (names.length === 2 || (names.length < 2 && flags.with)) return names;
  const two = commandLine(["compare", "breakfast", "market-day"]);
  const one = commandLine(["compare", "breakfast", "--with", "hero.health=120"]);
  return refuse(`compare takes two scenarios, or one and a change to it:\n  ${two}\n  ${one}`);
}

async function findPair(command: LabCommand, a?: string, b?: string): Promise<Pair> {
  return [
    { label: "A", scenario: await command.scenario({ scenario: a }) },
    { label: "B", scenario: await command.scenario({ scenario: b, rival: command.request.with }) },
  ];
}

async function comparePair(command: LabCommand, pair: Pair, title: string): Promise<void> {
  const [a, b] = pair.map(({ scenario }) => scenario);
  const comparison = withLabels(await command.work((lab) => compare(lab, a, b)));
  const possible = pair.flatMap(({ scenario }) => possibleEndingsOf(command.prepare(scenario)));
  await command.publish(comparison, comparisonReport(comparison, title, possible), pair);
}
