import { refuse } from "../../engine/refusal.js";
import type { Setup } from "../../engine/setup.js";
import type { WrittenExpectation } from "../../files/scenario/expectations.js";
import type { Expectation } from "../../lab/expectation.js";
import { type Metric, refuseAsNames } from "../../lab/metric.js";
import { TuningTarget } from "../../lab/sweeping/target.js";
import { advice, normalizeKey, quoted } from "../../text/spelling.js";
import { assignment, rate } from "../values.js";

export type MetricNames = Pick<Setup, "endings" | "measures" | "labels">;

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)$/;
const EXAMPLES = { ending: "75..85% or 60%..", measure: "3..5 or ..4" };

/** Parses the options that name an ending's rate or a measure's mean. */
export class MetricReader {
  private readonly metrics: readonly Metric[];
  private readonly labels: readonly string[];

  /** A name is known if any of the scenarios has it. */
  constructor(...scenarios: readonly MetricNames[]) {
    const endings = scenarios.flatMap((each) => each.endings);
    const measures = scenarios.flatMap((each) => each.measures);
    this.metrics = [...metricsOf("ending", endings), ...metricsOf("measure", measures)];
    this.labels = scenarios.flatMap(({ labels = [] }) => labels);
  }

  metric(name: string, place: string): Metric {
    const metric = among(this.metrics, name, `${place}: there is no ending or measure`);
    const isLabel = metric.kind === "measure" && this.labels.includes(metric.name);
    return isLabel ? refuseAsNames(metric.name) : metric;
  }

  sortKey(name?: string): Metric | undefined {
    return name === undefined ? undefined : this.metric(name, `--sort ${name}`);
  }

  /** Left out: the first ending. */
  ending(name?: string): string {
    const endings = this.metrics.filter(({ kind }) => kind === "ending");
    const wanted = name ?? endings[0]?.name ?? "";
    return among(endings, wanted, `--ending ${wanted}: there is no ending`).name;
  }

  /** `victory=80%` or `rounds=4`. */
  target(text: string): TuningTarget {
    const place = `--target ${text}`;
    const [name, value] = assignment(text, "--target", "victory=80%");
    const metric = this.metric(name, place);
    return new TuningTarget(metric, figure(metric, value, place));
  }

  /** Each is like `victory=75..85%`, as `--expect` takes it. */
  expectations(texts: readonly string[] = []): Expectation[] {
    return texts.map((text) => {
      const [name, range] = assignment(text, "--expect", "victory=75..85%");
      return this.expectation({ name, range, place: `--expect ${text}` });
    });
  }

  expectation({ name, range, place }: WrittenExpectation): Expectation {
    const metric = this.metric(name, place);
    const [least, most] = endsOf(metric, range, place);
    if (least > most) refuse(`${place}: the lower end comes first.`);
    return { metric, least, most, range, place };
  }
}

function metricsOf(kind: Metric["kind"], names: readonly string[]): Metric[] {
  return [...new Set(names)].map((name) => ({ kind, name }));
}

function among(metrics: readonly Metric[], name: string, complaint: string): Metric {
  const found = metrics.find((metric) => normalizeKey(metric.name) === normalizeKey(name));
  const known = metrics.map((metric) => metric.name);
  return found ?? refuse(`${complaint} ${quoted(name)}; ${advice(name, known)}`);
}

/** One end may be left open. One percent sign, after either end, serves both. */
function endsOf(metric: Metric, range: string, place: string): [number, number] {
  const [, from, to] = /^\s*(.*?)\s*\.\.\s*(.*?)\s*$/.exec(range) ?? [];
  if (!from && !to) refuse(`${place}: write the range like ${EXAMPLES[metric.kind]}`);
  const sign = range.includes("%") ? "%" : "";
  const end = (text: string): number => figure(metric, text.replace(/%?$/, sign), place);
  return [from ? end(from) : -Infinity, to ? end(to) : Infinity];
}

function figure({ kind, name }: Metric, text: string, place: string): number {
  if (kind === "ending") return rate(text, place);
  if (NUMBER.test(text.trim())) return Number(text);
  return refuse(`${place}: ${name} is a mean, so it takes a plain number, not ${quoted(text)}.`);
}
