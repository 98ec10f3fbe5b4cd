import { createRequire } from "node:module";

// The libraries are loaded only for text that needs them, and not with every scenario file.
const require = createRequire(import.meta.url);

const BLOCK = /^(?:p|div|br|li|tr|hr|h\d)$/;
const HAS_HTML = /<\/?[a-z][a-z0-9]*(?: [^<>]{0,200})?\/?>|&(?:[a-z]+|#x?[\da-f]+);/i;
const HAS_MARKDOWN = /\*\*|__|^(?:#|>|\|)|(?:^|\s)[*_]\w/m;

/** The words of Markdown or HTML. */
export function withoutMarkup(text: string): string {
  const html = HAS_MARKDOWN.test(text) ? text.replace(/^.{1,5000}$/gm, fromMarkdown) : text;
  return HAS_HTML.test(html) ? fromHtml(html) : html;
}

/** Line by line, so that each keeps its number. */
function fromMarkdown(line: string): string {
  const { parseInline } = require("marked") as typeof import("marked");
  const bare = line.replace(/^[>#\s]*(?:[-*+] )?/, "").replace(/^[-:| ]+$|\|/g, " ");
  return parseInline(bare, { async: false });
}

function fromHtml(html: string): string {
  const { Parser } = require("htmlparser2") as typeof import("htmlparser2");
  const parts: string[] = [];
  const ontext = (text: string): void => void parts.push(text);
  new Parser({ ontext, onclosetag: (tag) => ontext(gapAfter(tag)) }).end(html);
  return parts.join("");
}

function gapAfter(tag: string): string {
  if (BLOCK.test(tag)) return "\n";
  return tag === "td" || tag === "th" ? " " : "";
}
