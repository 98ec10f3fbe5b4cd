// From Markdown, HTML and a virtual tabletop's tags to lines of plain text.
import { Parser } from "htmlparser2";
import { parseInline } from "marked";
import { type Rewrite, rewritten } from "../rewritten.js";

const BLOCK = /^(?:p|div|br|li|tr|hr|h\d)$/;
const HAS_HTML = /<\/?[a-z][a-z0-9]*(?: [^<>]{0,200})?\/?>|&[a-z]+;/i;
const HAS_MARKDOWN = /\*\*|__|^(?:#|>|\|)|(?:^|\s)[*_]\w/m;
/** A typesetter's frames, spacers and page breaks. */
const LAYOUT = /^[> ]*(?:\{\{[\w,-]*|\}\}|:+|\\page|\\column|[-_]{3,})[ \t]*$/gm;

/** Odd spaces, dashes and quotes, and a word broken over two lines. */
const TYPESETTING: readonly Rewrite[] = [
  [/\r\n?/g, "\n"],
  [/\u00ad\n?|\p{Cf}/gu, ""],
  [/[‐-―−]/g, "-"],
  [/[‘’]/g, "'"],
  [/\u2044/g, "/"],
  [/[^\S\n]+/g, " "],
  [/(?<=[a-z]{2})-\n(?=[a-z]{2})(?!foot|level)/g, ""],
];

const TAGS: Readonly<Record<string, (value: string) => string>> = {
  atk: (kinds) => `${reachOf(kinds)} ${kinds.includes("s") ? "Spell" : "Weapon"} Attack:`,
  atkr: (kinds) => `${reachOf(kinds)} Attack Roll:`,
  hit: (bonus) => (/^\d/.test(bonus) ? `+${bonus}` : bonus),
  h: () => "Hit: ",
  dc: (dc) => `DC ${dc}`,
  recharge: (least) => `(Recharge ${least || 6})`,
  actSave: (ability) => `${ability} Saving Throw:`,
  actSaveFail: () => "Failure:",
  actSaveSuccess: () => "Success:",
  actSaveSuccessOrFail: () => "Failure or Success:",
  actTrigger: () => "Trigger:",
  actResponse: () => "Response:",
};

export function plainText(written: string): string {
  const text = untagged(rewritten(written.normalize("NFKC"), TYPESETTING))
    .replace(LAYOUT, "")
    .replace(/ :: /g, " ");
  const html = HAS_MARKDOWN.test(text) ? text.replace(/^.{1,5000}$/gm, fromMarkdown) : text;
  return HAS_HTML.test(html) ? rewritten(fromHtml(html), TYPESETTING) : html;
}

/** Such as `{@damage 2d6}` or `{@spell fireball|source}`. */
function untagged(text: string): string {
  return text.replace(/\{@(\w+) ?([^{}|]*)(?:\|[^{}]*)?\}/g, (_, tag: string, value: string) =>
    Object.hasOwn(TAGS, tag) ? (TAGS[tag]?.(value) ?? value) : value,
  );
}

function reachOf(kinds: string): string {
  return [kinds.includes("m") && "Melee", kinds.includes("r") && "Ranged"]
    .filter(Boolean)
    .join(" or ");
}

/** Line by line, so that each keeps its number. */
function fromMarkdown(line: string): string {
  const bare = line.replace(/^[>#\s]*(?:[-*+] )?/, "").replace(/^[-:| ]+$|\|/g, " ");
  return parseInline(bare, { async: false });
}

function fromHtml(html: string): string {
  const parts: string[] = [];
  const ontext = (text: string): void => void parts.push(text);
  const onclosetag = (tag: string): void => ontext(BLOCK.test(tag) ? "\n" : gapAfter(tag));
  new Parser({ ontext, onclosetag }).end(html);
  return parts.join("");
}

function gapAfter(tag: string): string {
  return tag === "td" || tag === "th" ? " " : "";
}
