// Finds where each feature starts in running text, whose lines may be broken anywhere.
import { sectionOf } from "./labels.js";
import type { Feature, Section } from "./stat-block.js";

const REMARK = String.raw`(?: ?[([][^)\]]{1,80}[)\]]){0,2}`;
const WORD = String.raw`[\p{L}\d'/&!-]+`;
const LIMIT = String.raw` \((?:[Rr]echarge|\d ?/|[Cc]osts)[^)]{0,60}\)`;

/** A name has a full stop, or else a remark or an attack after it, or a short line to itself. */
const NAMES = [
  `^(${WORD}(?:,? ${WORD}){0,5}?${REMARK})(?:[.:!]| -)(?: |$)`,
  `^(${WORD}(?: ${WORD}){0,3}?(?:${REMARK}(?= (?:Melee|Ranged) | [+]\\d)|${LIMIT})|[Mm]ulti-?attack) `,
  String.raw`^(?=.{1,32}$)(\p{Lu}\p{L}+(?: \p{L}+){0,2})(?: (?=[\d(])|$)(?!.*[.,]$)`,
].map((source) => new RegExp(source, "u"));
/** These begin a sentence, or are labels within a feature. */
const NO_NAME = new RegExp(
  [
    "^(?:the|an?|it|its|if|each|on|in|this|while|when|until|he|she|they|any|all|or) [a-z]",
    String.raw`^(?:hit|miss|fail|failure|success|trigger|response|melee|ranged|at will|cantrips)(?:$| or | weapon| spell| attack| \()`,
    String.raw`^\d|^(?:first|second) failure|^\w+ sav(?:e|ing throw)$|^legendary action uses|^DC\b`,
  ].join("|"),
  "i",
);
const TITLE = /^(?:(?:\p{Lu}\S*|of|the|and|to|in|a|with|from|on|for|by)(?: |$))+(?:[([].*)?$/u;
const ENDS = /(?<!\d ft)[.!?"]\)?$|^$|(?:following|options)[a-z ]*:$/;
const GOES_ON =
  /[,:;(+-]$|\d ft\.$|\b(?:an?|the|its|his|her|of|and|or|to|with|in|on|is|has|use|uses|using|casts?|one|two|three|four|takes?|plus|DC|Hit)$|'s$/;
const MID_NAME = /(?:'s| its| the| uses?) \p{Lu}\p{Ll}+$/u;
/** A table's cell has all its features on one line. */
const BREAK = new RegExp(
  String.raw`\n|(?<=[a-z)]\.) (?=\p{Lu}[\p{L}'-]+(?: (?:of |the )*\p{Lu}[\p{L}'-]+){0,3}${REMARK}\. \p{Lu})`,
  "u",
);
/** A heading may have a remark, or the section's one feature, on its line. */
const HEADING =
  /^(?<title>\p{L}[\p{L} ]{4,24}?)(?::?$| ?\((?<remark>[^)]*)\):?$|(?<=action|Action): (?<rest>.+))/u;

type Start = Omit<Feature, "section">;

/** A heading such as "Reactions" changes the section. */
export function featuresIn(text: string, section: Section): Feature[] {
  const features = [{ section, name: "", text: "" }];
  const lines = text.split(BREAK).map((line) => line.replace(/^[ •]*(?:- )?/, "").trim());
  lines.forEach((line, at) => add(features, line, lines[at - 1]));
  return features.filter(({ name, text }) => name !== "" || text.trim() !== "");
}

function add(features: Feature[], line: string, before = ""): void {
  const [last, heading] = [features.at(-1), headingIn(line)];
  const start = startIn(line, headingIn(before) ? "" : before);
  if (heading) features.push(heading);
  else if (last && start) features.push({ section: last.section, ...start });
  else if (last) last.text += `\n${line}`;
}

function headingIn(line: string): Feature | undefined {
  const { title = "", remark = "", rest = remark } = HEADING.exec(line)?.groups ?? {};
  const section = /^spell/i.test(title) ? undefined : sectionOf(title);
  if (!section || !/^\p{Lu}|:$/u.test(line)) return undefined;
  return { section, ...(startIn(rest) ?? { name: "", text: rest }) };
}

/** After a line that has not ended, a name must look surely like one. */
function startIn(line: string, before = ""): Start | undefined {
  const [words = "", name] = NAMES.map((one) => one.exec(line)).find(isName) ?? [];
  if (name === undefined) return isNewRule(line, before) ? { name: "", text: line } : undefined;
  const start = { name, text: line.slice(words.length) };
  const isCapital = /^\p{Lu}/u.test(name);
  if (ENDS.test(before)) return isSure(start) || isLikely(start) ? start : undefined;
  const looksNew =
    !GOES_ON.test(before) && !MID_NAME.test(before) && (TITLE.test(name) || !words.includes("."));
  return isCapital && (isSure(start) || looksNew) ? start : undefined;
}

/** In notes with no full stops, each line is a rule of its own. */
function isNewRule(line: string, before: string): boolean {
  return /^(?:When|If|While) /.test(line) && !ENDS.test(before) && !GOES_ON.test(before);
}

function isSure({ name, text }: Start): boolean {
  return (
    /^(?:melee|ranged) |^[+]\d+(?: to hit|,)/i.test(text) || /[([](?:recharge|\d ?\/)/i.test(name)
  );
}

function isLikely({ name, text }: Start): boolean {
  return TITLE.test(name) || (/^\p{Lu}/u.test(name) && name.split(" ").length <= 3 && text !== "");
}

function isName(match: RegExpExecArray | null): boolean {
  const name = match?.[1];
  return name !== undefined && (!NO_NAME.test(name) || /^The \p{Lu}/u.test(name));
}
