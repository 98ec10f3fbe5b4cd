import type { LabelledScenario } from "../../api/scenario-request.js";
import type { Rulebook } from "../../engine/rulebook.js";
import type { Page, Publication, LabReport } from "../../lab/reports/report.js";
import { castOf, type DescribedScenario, summaryOf, titleOf } from "../../lab/reports/summary.js";
import { commandLine } from "../../terminal/command-line.js";
import { Screen } from "../../terminal/screen.js";
import { jsonLine } from "../../terminal/text.js";
import { warn } from "../errors.js";
import { type Flags, seedWords } from "../flags.js";
import { writeOutput } from "../outputs.js";
import { printReport } from "./print-report.js";

/** What `--json` prints. */
export type LabDocument = object & { readonly seed?: string; readonly partial?: true };

/** Gives a job's results in each form that was asked for, with what was played. */
export class Publisher {
  constructor(
    private readonly rulebook: Rulebook,
    private readonly flags: Flags,
    private readonly scenarios: readonly LabelledScenario[],
  ) {}

  /** Prints before it writes files, so that a failed write does not lose the results. */
  async publish(document: LabDocument, report: LabReport): Promise<void> {
    const { csv, html } = this.flags;
    const described = await Promise.all(this.scenarios.map((each) => this.describe(each)));
    const top = { title: titleOf(report.title, described), summary: summaryOf(described) };
    const publication = { ...report, ...top, isPartial: !!document.partial };
    this.print(document, publication);
    if (csv) await writeSheet(csv, publication);
    if (html) await this.writePage(html, { ...publication, cast: castOf(described) }, document);
  }

  private print(document: LabDocument, publication: Publication): void {
    if (this.flags.json) process.stdout.write(jsonLine(document));
    else printReport(publication, new Screen(process.stdout, this.flags.plain));
    publication.warnings?.forEach((text) => warn(text));
  }

  private async writePage(
    path: string,
    top: Omit<Page, "sources" | "command">,
    { seed }: LabDocument,
  ): Promise<void> {
    const { htmlOf } = await import("../../lab/reports/output/html.js");
    const page = { ...top, sources: await this.sources(), command: this.command(seed) };
    await writeOutput(path, htmlOf(page, commandLine));
  }

  private async describe(played: LabelledScenario): Promise<DescribedScenario> {
    const { label, scenario, isSample } = played;
    const leftOut = isSample ? [] : this.rulebook.prepare(scenario).leftOut;
    return { ...(await this.rulebook.describe?.(scenario)), label, leftOut };
  }

  private async sources(): Promise<Page["sources"]> {
    const { stringify } = await import("yaml");
    return this.scenarios.map(({ label, scenario }) => ({
      title: `${label}: all its data`,
      text: stringify(scenario, { aliasDuplicateObjects: false }),
    }));
  }

  /** The command as it was typed, plus `--seed` if the seed was chosen at random. */
  private command(seed?: string): string[] {
    const typed = process.argv.slice(2).filter((word) => word !== "--");
    return seed === undefined || this.flags.seed !== undefined
      ? typed
      : [...typed, ...seedWords(seed)];
  }
}

async function writeSheet(path: string, publication: Publication): Promise<void> {
  const { csvOf } = await import("../../lab/reports/output/csv.js");
  await writeOutput(path, csvOf(publication));
}
