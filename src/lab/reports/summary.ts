import { isDeepStrictEqual } from "node:util";
import type { Description, TitledTable } from "../../engine/description.js";
import type { Omission } from "../../engine/events.js";
import { groupedBy } from "../../engine/grouped-by.js";
import { type Line, result } from "../../engine/narration.js";
import { distinctOmissions, omissionLines } from "../../text/omissions.js";
import { listed } from "../../text/words.js";

const MOST_IN_TITLE = 3;

/** One scenario of a report. Where there are several, the label tells them apart. */
export interface DescribedScenario extends Description {
  readonly label: string;
  readonly leftOut?: readonly Omission[];
}

interface Labelled<Part> {
  /** Left out for a part that every scenario has. */
  readonly label?: string;
  readonly part: Part;
}

type PartsOf<Part> = (scenario: DescribedScenario) => readonly Part[];

/** So that nobody takes the figures for those of the whole monster. */
export function titleOf(title: string, scenarios: readonly DescribedScenario[]): string {
  const missing = new Set(distinctOmissions(scenarios).flatMap(({ leftOut }) => leftOut));
  const named = missing.size > MOST_IN_TITLE ? `${missing.size} features` : listed([...missing]);
  return missing.size === 0 ? title : `${title}, without ${named}`;
}

export function summaryOf(scenarios: readonly DescribedScenario[]): Line[] {
  const omissions = merged(scenarios, ({ leftOut }) => omissionLines(leftOut));
  const remarks = omissions.map(({ label, part }) => prefixed(part, label));
  return [...ruleSentences(scenarios), ...remarks].map((text) => result(text));
}

/** The rules that all of them share, and then those of each one alone. */
function ruleSentences(scenarios: readonly DescribedScenario[]): string[] {
  const clauses = merged(scenarios, ({ rules }) => rules?.split("; ") ?? []);
  const sharedFirst = clauses.sort((a, b) => Number("label" in a) - Number("label" in b));
  return [...groupedBy(sharedFirst, ({ label }) => label)].map(([label, group]) => {
    const rules = group.map(({ part }) => part).join("; ");
    return label === undefined ? `Rules: ${rules}.` : `${label}: ${rules}.`;
  });
}

export function castOf(scenarios: readonly DescribedScenario[]): TitledTable[] {
  const tables = merged(scenarios, ({ cast = [] }) => cast);
  return tables.map(({ label, part }) => ({ ...part, title: prefixed(part.title, label) }));
}

/** What holds for every scenario is said once. */
function merged<Part>(all: readonly DescribedScenario[], partsOf: PartsOf<Part>): Labelled<Part>[] {
  const isShared = (part: Part): boolean =>
    all.every((each) => partsOf(each).some((own) => isDeepStrictEqual(own, part)));
  return all.flatMap((scenario, at) =>
    partsOf(scenario).flatMap((part): Labelled<Part>[] => {
      if (!isShared(part)) return [{ label: scenario.label, part }];
      return at === 0 ? [{ part }] : [];
    }),
  );
}

function prefixed(text: string, label?: string): string {
  return label === undefined ? text : `${label}: ${text}`;
}
