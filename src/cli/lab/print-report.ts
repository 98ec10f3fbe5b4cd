import { heading, result } from "../../engine/narration.js";
import { PARTIAL } from "../../lab/reports/figures.js";
import type { Publication, Section } from "../../lab/reports/report.js";
import type { Screen } from "../../terminal/screen.js";

export function printReport(publication: Publication, screen: Screen): void {
  const { title, method, summary, lead = [], sections, findings, isPartial } = publication;
  screen.show([heading(title), result(method), ...summary]);
  if (lead.length > 0) screen.write("\n");
  screen.show(lead);
  for (const section of sections) if (section.only !== "page") printSection(section, screen);
  screen.show(findings);
  // The top of a long report has scrolled away by now.
  if (isPartial) screen.show([heading(PARTIAL.trim())]);
}

function printSection(section: Section, screen: Screen): void {
  const { title, note, columns, rows, focus = [] } = section;
  screen.show([heading(title)]);
  screen.showTable({ columns, rows: rows.slice(...focus), bars: barsOf(section).slice(...focus) });
  if (note) screen.show([result(note)]);
}

/** A terminal draws a bar chart beside its table, if the two have the same rows. */
function barsOf({ chart, rows }: Section): number[] {
  if (chart?.kind !== "bars" || chart.points.length > rows.length) return [];
  const values = chart.points.map(({ value }) => value);
  const isAligned = chart.points.every(({ label }, at) => label === rows[at]?.[0]);
  return isAligned ? values.map((value) => value / Math.max(...values) || 0) : [];
}
