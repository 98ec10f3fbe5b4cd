import { findGame } from "../../api/find-game.js";
import { findScenario } from "../../api/find-scenario.js";
import { inLab, type LabRequest } from "../../api/open-lab.js";
import {
  subjectOf,
  type LabelledScenario,
  type ScenarioRequest,
} from "../../api/scenario-request.js";
import type { Rulebook } from "../../engine/rulebook.js";
import type { Setup } from "../../engine/setup.js";
import { warningOnce } from "../../files/scenario/source-node.js";
import { DEFAULT_GAME } from "../../games/registry.js";
import { DEFAULT_RUNS, type Lab } from "../../lab/lab.js";
import type { LabReport } from "../../lab/reports/report.js";
import { Interruption } from "../../terminal/interruption.js";
import { Progress } from "../../terminal/progress.js";
import { Screen } from "../../terminal/screen.js";
import { withinTime } from "../../terminal/time-limit.js";
import { capitalised, listed } from "../../text/words.js";
import { warn } from "../errors.js";
import type { Flags } from "../flags.js";
import { checkOutputs } from "../outputs.js";
import { type LabDocument, Publisher } from "./publisher.js";

/** What the lab's commands share: finding the scenario, doing the job, and giving the results. */
export class LabCommand {
  readonly request: Flags & ScenarioRequest;

  private constructor(
    readonly rulebook: Rulebook,
    private readonly game: string,
    flags: Flags,
  ) {
    this.request = { ...flags, warn: warningOnce(warn) };
  }

  /** `inputs` are further files that no output may replace. */
  static async open(game = DEFAULT_GAME, flags: Flags, inputs: string[] = []): Promise<LabCommand> {
    const rulebook = await findGame(game);
    checkOutputs(flags, [game, ...inputs]);
    return new LabCommand(rulebook, game, flags);
  }

  scenario(extra: ScenarioRequest = {}): Promise<unknown> {
    return findScenario(this.rulebook, { ...this.request, ...extra });
  }

  prepare(scenario: unknown): Setup {
    return this.rulebook.prepare(scenario);
  }

  title(subject = subjectOf(this.rulebook, this.request)): string {
    const changes = this.request.set ? `, with ${listed(this.request.set)}` : "";
    return `${capitalised(this.rulebook.name)}: ${subject}${changes}`;
  }

  /** With progress on standard error, and Ctrl-C as a request to stop early. */
  work<Result>(job: (lab: Lab) => Promise<Result>, precision?: number): Promise<Result> {
    const { seed, runs, workers, plain } = this.request;
    const progress = new Progress(
      new Screen(process.stderr, plain),
      runs || precision ? undefined : DEFAULT_RUNS,
    );
    const request = { game: this.game, seed, runs, workers, precision, ...watchedBy(progress) };
    return inLab(this.rulebook, request, job).finally(() => progress.finish());
  }

  /** `played` are the scenarios that the report should describe. */
  async publish(
    document: LabDocument,
    report: LabReport,
    played: readonly LabelledScenario[],
  ): Promise<void> {
    const titled = { ...report, title: await this.withFoesNamed(report.title) };
    return new Publisher(this.rulebook, this.request, played).publish(document, titled);
  }

  private async withFoesNamed(title: string): Promise<string> {
    if (!this.request.against) return title;
    const { foeNames } = await import("../../api/find-draft.js");
    const names = await foeNames(this.rulebook, this.request);
    return names.reduce((named, [file, name]) => named.split(file).join(name), title);
  }
}

/** For a report on one scenario. */
export function alone(scenario: unknown): LabelledScenario[] {
  return [{ label: "The scenario", scenario }];
}

function watchedBy(progress: Progress): LabRequest {
  return {
    stop: new Interruption().listen().signal,
    withinTime,
    onProgress: (share, dependsOnRuns) => progress.update(share, dependsOnRuns),
  };
}
