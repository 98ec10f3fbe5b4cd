import type { Line } from "../../engine/narration.js";
import { sanitize } from "../../text/words.js";
import { chartMarkup } from "./charts.js";
import type { Report, Section } from "./report.js";

/** Turns a line's arguments into a whole command. */
type Spell = (words: readonly string[]) => string;

const HEAD = `<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
  body { font: 16px/1.5 system-ui, sans-serif; color: #1b1b1b; background: #fff; }
  main { max-width: 46rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; }
  h1 { font-size: 1.6rem; line-height: 1.2; }
  h2 { font-size: 1.2rem; margin-top: 2.5rem; }
  figure { margin: 0; }
  table { border-collapse: collapse; width: 100%; margin-top: 1rem; font-variant-numeric: tabular-nums; }
  th, td { padding: 0.25rem 0.5rem; border-bottom: 1px solid #ddd; text-align: right; }
  th:first-child { text-align: left; }
  tbody th { font-weight: normal; }
  pre { padding: 0.5rem; background: #f3f3f3; white-space: pre-wrap; }
</style>`;

/** One page that runs no script and fetches nothing. */
export function htmlOf({ title, method, sections, findings }: Report, spell: Spell): string {
  const lines = findings.map((line) => finding(line, spell));
  const body = [text("h1", title), text("p", method), ...sections.map(section), ...lines];
  const head = `<head>\n${HEAD}\n${text("title", title)}\n</head>`;
  return `<!doctype html>\n<html lang="en">\n${head}\n<body><main>\n${body.join("\n")}\n</main></body>\n</html>\n`;
}

function section({ title, columns, rows, chart }: Section): string {
  const description = `Chart of ${chart.rateAxis} by ${chart.labelAxis}. The table below gives its figures.`;
  const picture = chart.points.length > 0 ? chartMarkup(chart, description) : "";
  const header = columns.map((column) => text("th", column, ' scope="col"')).join("");
  const table = `<thead><tr>${header}</tr></thead><tbody>${rows.map(row).join("\n")}</tbody>`;
  return `<section>${text("h2", title)}\n${picture}\n<table>${table}</table></section>`;
}

function row([label = "", ...cells]: readonly string[]): string {
  const figures = cells.map((cell) => text("td", cell));
  return `<tr>${text("th", label, ' scope="row"')}${figures.join("")}</tr>`;
}

function finding({ kind, text: words, command }: Line, spell: Spell): string {
  return (
    text(kind === "heading" ? "h2" : "p", words) + (command ? text("pre", spell(command)) : "")
  );
}

/** The only way that words get into the page. */
function text(tag: string, words: string, attributes = ""): string {
  const escaped = sanitize(words).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return `<${tag}${attributes}>${escaped}</${tag}>`;
}
