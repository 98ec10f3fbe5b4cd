import type { TitledTable } from "../../../engine/description.js";
import type { Line } from "../../../engine/narration.js";
import { sanitize } from "../../../text/words.js";
import type { Chart, Page, Section } from "../report.js";
import { chartMarkup } from "./charts/chart-markup.js";

/** Turns a line's arguments into a whole command. */
type CommandFormatter = (words: readonly string[]) => string;

const HEAD = `<meta charset="utf-8">
<meta name="generator" content="Blind Warrior">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
  body { font: 16px/1.5 system-ui, sans-serif; color: #1b1b1b; background: #fff; }
  main { max-width: 46rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: break-word; }
  h1 { font-size: 1.6rem; line-height: 1.2; }
  h2 { font-size: 1.2rem; margin-top: 2.5rem; }
  h3 { font-size: 1rem; margin: 1.5rem 0 0; }
  figure { margin: 0; }
  .table { overflow-x: auto; margin-top: 1rem; }
  table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
  th, td { padding: 0.25rem 0.5rem; border-bottom: 1px solid #ddd; text-align: right; vertical-align: top; }
  th:first-child, .played td, .played th { text-align: left; }
  tbody th { font-weight: normal; }
  .played table { font-size: 0.85rem; }
  .played td, .played th { padding: 0.25rem 0.3rem; }
  .played td:nth-last-child(-n + 2) { min-width: 9rem; }
  .verdict { border: 2px solid; padding: 0.5rem 1rem; }
  .verdict p { margin: 0.25rem 0; }
  .verdict p:first-child { font-size: 1.4rem; font-weight: bold; }
  details { margin-top: 1rem; }
  pre { padding: 0.5rem; background: #f3f3f3; white-space: pre-wrap; overflow-wrap: anywhere; }
  @media (max-width: 30rem) {
    main { padding: 0; }
    h1 { font-size: 1.2rem; }
    table { font-size: 0.8rem; }
    th, td { padding: 0.25rem 0.2rem; }
    .played thead { display: none; }
    .played tr { display: block; padding: 0.4rem 0; border-bottom: 1px solid #ddd; }
    .played td, .played th { display: inline; border: 0; padding: 0 0.5rem 0 0; }
    .played th { font-weight: bold; }
    .played td:not(:empty)::before { content: attr(data-title) " "; color: #555; }
    .played td:nth-last-child(-n + 2) { display: block; }
  }
  @page { margin: 12mm; }
  @media print {
    body { font-size: 9pt; line-height: 1.2; }
    main { max-width: none; margin: 0; padding: 0; }
    h1 { font-size: 13pt; margin: 0 0 4pt; }
    h2 { font-size: 11pt; margin: 8pt 0 2pt; break-after: avoid; }
    h3 { font-size: 9pt; margin-top: 6pt; break-after: avoid; }
    p, pre, .table { margin: 2pt 0; }
    pre { padding: 0; background: none; font-size: 7.5pt; }
    th, td, .played td, .played th { padding: 0.5pt 4pt; }
    .played table { font-size: 8pt; }
    .table { overflow: visible; }
    tr, figure { break-inside: avoid; }
    details { display: none; }
  }
</style>`;

/** One page that runs no script and fetches nothing. */
export function htmlOf(page: Page, format: CommandFormatter): string {
  const head = `<head>\n${HEAD}\n${text("title", page.title)}\n</head>`;
  const parts = [...introduction(page, format), ...results(page, format), played(page, format)];
  const body = parts.join("\n");
  return `<!doctype html>\n<html lang="en">\n${head}\n<body><main>\n${body}\n</main></body>\n</html>\n`;
}

function introduction(page: Page, format: CommandFormatter): string[] {
  const { title, verdict, method, summary, warnings = [], lead = [] } = page;
  const answer = verdict?.map((line) => text("p", line)).join("\n");
  const box = verdict ? [`<div class="verdict">${answer}</div>`] : [];
  const lines = [...summary, ...lead].map((line) => paragraph(line, format));
  const cautions = warnings.map((warning) => text("p", `Warning: ${warning}`));
  return [text("h1", title), ...box, text("p", method), ...lines, ...cautions];
}

/** Puts the findings before the final page-only sections, which are long. */
function results({ sections, findings, verdict }: Page, format: CommandFormatter): string[] {
  const shown = sections.filter(({ only }) => only !== "text");
  const closing = shown.findLastIndex(({ only }) => only !== "page") + 1;
  const lines = findings.map((line) => paragraph(line, format));
  return shown
    .map((one) => section(verdict ? { ...one, chart: undefined } : one))
    .toSpliced(closing, 0, ...lines);
}

function played({ cast, sources, command, verdict }: Page, format: CommandFormatter): string {
  const tables = cast.map((each) => text("h3", each.title) + table(each));
  const again = [text("h3", "The command that makes this page"), text("pre", format(command))];
  const data = verdict ? [] : sources.map(source);
  const parts = [text("h2", "What was played"), ...tables, ...data, ...again];
  return `<section class="played">${parts.join("\n")}</section>`;
}

function source({ title, text: yaml }: Page["sources"][number]): string {
  const lines = yaml.split("\n").map(escaped).join("\n");
  return `<details>${text("summary", title)}<pre>${lines}</pre></details>`;
}

function section(content: Section): string {
  const { title, note, chart } = content;
  const parts = [
    text("h2", title),
    note && text("p", note),
    chart && picture(chart),
    table(content),
  ];
  return `<section>${parts.filter(Boolean).join("\n")}</section>`;
}

function picture(chart: Chart): string {
  const description = `Chart of ${chart.valueAxis} by ${chart.labelAxis}. The table below gives its figures.`;
  return chart.points.length > 0 ? chartMarkup(chart, description) : "";
}

function table({ columns, rows }: TitledTable): string {
  const header = columns.map((column) => text("th", column, ' scope="col"')).join("");
  const content = `<thead><tr>${header}</tr></thead><tbody>${rows.map((cells) => row(cells, columns)).join("\n")}</tbody>`;
  return `<div class="table"><table>${content}</table></div>`;
}

function row([label = "", ...cells]: readonly string[], columns: readonly string[]): string {
  const figures = cells.map((cell, at) =>
    text("td", cell, ` data-title="${escaped(columns[at + 1] ?? "")}"`),
  );
  return `<tr>${text("th", label, ' scope="row"')}${figures.join("")}</tr>`;
}

function paragraph({ kind, text: words, command }: Line, format: CommandFormatter): string {
  const element = text(kind === "heading" ? "h2" : "p", words);
  return command ? element + text("pre", format(command)) : element;
}

function text(tag: string, words: string, attributes = ""): string {
  return `<${tag}${attributes}>${escaped(words)}</${tag}>`;
}

/** Every word outside a chart passes through here. */
function escaped(words: string): string {
  return sanitize(words).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
