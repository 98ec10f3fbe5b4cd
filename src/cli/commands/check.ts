import { existsSync } from "node:fs";
import { isGame, isModulePath } from "../../api/find-game.js";
import { findChecks } from "../../api/inputs/find-checks.js";
import type { LabelledScenario } from "../../api/scenario-request.js";
import { refuse } from "../../engine/refusal.js";
import { check, CHECK_SEED, checkDocument, type CheckResult } from "../../lab/check.js";
import { checkReport } from "../../lab/reports/check-report.js";
import { commandLine } from "../../terminal/command-line.js";
import { listed } from "../../text/words.js";
import { printError, warn } from "../errors.js";
import type { Flags } from "../flags.js";
import { enforce } from "../lab/expectations.js";
import { LabCommand } from "../lab/lab-command.js";

const BAD_FILE = 2;

export default async function checkCommand(words: string[], flags: Flags): Promise<void> {
  const { game, paths } = gameAndPaths(words);
  const command = await LabCommand.open(game, { seed: CHECK_SEED, ...flags }, paths);
  const plan = await findChecks(command.rulebook, { ...command.request, paths });
  const checked = await command.work((lab) => check(lab, plan));
  const report = checkReport(checked, command.title(listed(paths)));
  await command.publish(checkDocument(checked), report, scenariosIn(checked));
  reportFailures(checked);
}

/** A single word that names both a game and a folder is taken as the folder. */
function gameAndPaths(words: string[]): { game?: string; paths: string[] } {
  const [first = "", ...rest] = words;
  const isOnlyAFolder = rest.length === 0 && existsSync(first) && !isModulePath(first);
  const found = isGame(first) && !isOnlyAFolder ? { game: first, paths: rest } : { paths: words };
  if (found.paths.length > 0) return found;
  return refuse(
    `check takes files or folders, such as:\n  ${commandLine(["check", "encounters"])}`,
  );
}

function scenariosIn({ files }: CheckResult): LabelledScenario[] {
  const valid = files.filter(({ scenario }) => scenario !== undefined);
  return valid.map(({ file, scenario }) => ({ label: file, scenario }));
}

/** The exit status for an invalid file has priority over that for a missed expectation. */
function reportFailures({ files }: CheckResult): void {
  const errors = files.flatMap(({ error }) => error ?? []);
  errors.forEach((error) => printError(error));
  if (errors.length > 0) process.exitCode ??= BAD_FILE;
  const results = files.flatMap((file) => file.results);
  if (results.length + errors.length === 0) warn("No file has an expect:, so none could miss.");
  enforce(results);
}
