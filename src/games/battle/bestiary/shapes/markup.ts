// From Markdown, HTML and a virtual tabletop's tags to lines of plain text.
import { entryOf } from "../../../../engine/record.js";
import { withoutMarkup } from "../../../../text/markup.js";
import { type Rewrite, rewritten } from "../spelling.js";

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
  const words = withoutMarkup(text);
  // An entity such as `&nbsp;` brings odd characters of its own.
  return words === text ? text : rewritten(words, TYPESETTING);
}

/** Such as `{@damage 2d6}` or `{@spell fireball|source}`. */
function untagged(text: string): string {
  const told = (_: string, tag: string, value: string): string =>
    entryOf(TAGS, tag)?.(value) ?? value;
  return text.replace(/\{@(\w+) ?([^{}|]*)(?:\|[^{}]*)?\}/g, told);
}

function reachOf(kinds: string): string {
  const reaches = [kinds.includes("m") && "Melee", kinds.includes("r") && "Ranged"];
  return reaches.filter(Boolean).join(" or ");
}
