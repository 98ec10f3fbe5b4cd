import { result, heading } from "../engine/narration.js";
import type { Rulebook } from "../engine/rulebook.js";
import { capitalised, listed } from "../text/words.js";
import { DEFAULT_GAME } from "../games/registry.js";
import type { Lab } from "../lab/lab.js";
import { PARTIAL } from "../lab/reports/figures.js";
import type { Report, Section } from "../lab/reports/report.js";
import { commandLine } from "../terminal/command-line.js";
import { Interruption } from "../terminal/interruption.js";
import { Progress } from "../terminal/progress.js";
import { Screen } from "../terminal/screen.js";
import { jsonLine } from "../terminal/text.js";
import { warn } from "./errors.js";
import { findGame } from "../api/find-game.js";
import { builtInName, findScenario } from "../api/find-scenario.js";
import type { Flags } from "./flags.js";
import { inLab } from "../api/open-lab.js";
import { checkOutputs, writeOutput } from "./outputs.js";

/** What the lab's commands share: finding the scenario, doing the job, and giving the results. */
export class LabCommand {
  private constructor(
    readonly rulebook: Rulebook,
    private readonly game: string,
    private readonly flags: Flags,
  ) {}

  /** `inputs` are further files that no output may replace. */
  static async open(game = DEFAULT_GAME, flags: Flags, inputs: string[] = []): Promise<LabCommand> {
    const rulebook = await findGame(game);
    await checkOutputs(rulebook, flags, [game, ...inputs]);
    return new LabCommand(rulebook, game, flags);
  }

  scenario(scenario = this.flags.scenario): Promise<unknown> {
    return findScenario(this.rulebook, { scenario, set: this.flags.set, warn });
  }

  endingsOf(scenario: unknown): readonly string[] {
    return this.rulebook.prepare(scenario).endings;
  }

  title(subject = this.flags.scenario ?? builtInName(this.rulebook)): string {
    const changes = this.flags.set ? `, with ${listed(this.flags.set)}` : "";
    return `${capitalised(this.rulebook.name)}: ${subject}${changes}`;
  }

  /** With progress on standard error, and Ctrl-C as a request to stop early. */
  work<Result>(job: (lab: Lab) => Promise<Result>, precision?: number): Promise<Result> {
    const progress = new Progress(new Screen(process.stderr, this.flags.plain));
    const onProgress = (share: number): void => progress.update(share);
    const watch = { stop: new Interruption().listen().signal, onProgress };
    const request = { ...this.flags, ...watch, game: this.game, precision };
    return inLab(this.rulebook, request, job).finally(() => progress.finish());
  }

  /** Prints first, so that a file which fails after all does not lose the work. */
  async publish(document: object, report: Report): Promise<void> {
    const { json, plain, csv, html } = this.flags;
    if (json) process.stdout.write(jsonLine(document));
    else print(report, new Screen(process.stdout, plain), "partial" in document);
    if (csv) await writeOutput(csv, (await import("../lab/reports/csv.js")).csvOf(report));
    if (html)
      await writeOutput(html, (await import("../lab/reports/html.js")).htmlOf(report, commandLine));
  }
}

function print(report: Report, screen: Screen, isPartial: boolean): void {
  const { title, method, sections, findings } = report;
  screen.show([heading(title), result(method)]);
  for (const section of sections) printSection(section, screen);
  screen.show(findings);
  // The top of a long report has scrolled away by now.
  if (isPartial) screen.show([heading(PARTIAL.trim())]);
}

function printSection({ title, columns, rows, chart, focus }: Section, screen: Screen): void {
  const rates = chart.kind === "bars" ? chart.points.map(({ rate }) => rate) : [];
  const bars = rates.map((rate) => rate / Math.max(...rates));
  screen.show([heading(title)]);
  screen.showTable({ columns, rows: rows.slice(...(focus ?? [])), bars });
}
