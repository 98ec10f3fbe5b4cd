import { heading, type Line, result } from "../../engine/narration.js";
import { PARTIAL } from "../../lab/reports/figures.js";
import type { Publication, Section } from "../../lab/reports/report.js";
import type { Screen } from "../../terminal/screen.js";

export function printReport(publication: Publication, screen: Screen): void {
  const { title, method, summary, lead = [], sections, findings, isPartial } = publication;
  screen.show([heading(title), ...opening(method, publication.verdict), ...summary]);
  if (lead[0] && lead[0].kind !== "heading") screen.write("\n");
  screen.show(lead);
  for (const section of sections) if (section.only !== "page") printSection(section, screen);
  screen.show(findings);
  // Repeats the notice, because the top of a long report has scrolled off the screen.
  if (isPartial) screen.show([heading(PARTIAL.trim())]);
}

function opening(method: string, verdict: readonly string[] = []): Line[] {
  return [...verdict.map((line) => result(line)), result(method, { spaced: verdict.length > 0 })];
}

function printSection(section: Section, screen: Screen): void {
  const { title, note, focus = [], plainColumns, shortRows } = section;
  const columns = (screen.isPlain && plainColumns) || section.columns;
  const rows = (!screen.isPlain && shortRows) || section.rows;
  screen.show([heading(title)]);
  screen.showTable({ columns, rows: rows.slice(...focus), bars: barsOf(section).slice(...focus) });
  if (note) screen.show([result(note)]);
}

function barsOf(section: Section): number[] {
  const lengths = section.bars ?? chartValues(section);
  const longest = Math.max(...lengths);
  return lengths.map((length) => length / longest || 0);
}

/** Only a bar chart with the same rows as its table can be drawn beside it. */
function chartValues({ chart, rows }: Section): number[] {
  const points = chart?.kind === "bars" ? chart.points : [];
  const isAligned = points.every(({ label }, at) => label === rows[at]?.[0]);
  return isAligned ? points.map(({ value }) => value) : [];
}
