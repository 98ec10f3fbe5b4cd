// Finds where each feature starts in running text, whose lines may be broken anywhere.
import { fieldOf } from "./labels.js";
import { type Feature, type Section, SECTIONS } from "./stat-block.js";

const REMARK = String.raw`(?: ?[([][^)\]]{1,80}[)\]]){0,2}`;
const WORD = String.raw`[\p{L}\d'/&!-]+`;
const NAMED = new RegExp(`^(${WORD}(?:,? ${WORD}){0,5}?${REMARK})(?:[.:!]| -)(?: |$)`, "u");
/** A name may lack its full stop where a remark or an attack follows it. */
const UNSTOPPED = new RegExp(
  `^(${WORD}(?: ${WORD}){0,3}?(?:${REMARK}(?= (?:Melee|Ranged) | [+]\\d)| \\((?:[Rr]echarge|\\d ?/|[Cc]osts)[^)]{0,60}\\))|[Mm]ulti-?attack) `,
  "u",
);
/** These begin a sentence, or are labels within a feature. */
const NO_NAME =
  /^(?:(?:the|an?|it|its|if|each|on|in|this|while|when|until|he|she|they|any|all|or) [a-z]|(?:hit|miss|failure|success|trigger|response|melee|ranged|at will|cantrips)(?:$| or | weapon| spell| attack| \()|\d|(?:first|second) failure|\w+ sav(?:e|ing throw)$|legendary action uses)/i;
const TITLE = /^(?:(?:\p{Lu}\S*|of|the|and|to|in|a|with|from|on|for|by)(?: |$))+(?:[([].*)?$/u;
const ENDS = /(?<!\d ft)[.!?"]\)?$|^$|(?:following|options)[a-z ]*:$/;
/** A table's cell has all its features on one line. */
const BREAK = new RegExp(
  String.raw`\n|(?<=[a-z)]\.) (?=\p{Lu}[\p{L}'-]+(?: (?:of |the )*\p{Lu}[\p{L}'-]+){0,3}${REMARK}\. \p{Lu})`,
  "u",
);
const IN_A_LIST = /^(?:cantrips?|at will|\d\S*(?: level| day)?)[^:]{0,20}:/im;

export function sectionOf(line: string): Section | undefined {
  const field = line.length < 30 && !/^spell|\.$/i.test(line) ? fieldOf(line) : undefined;
  return SECTIONS.find((section) => section === field);
}

interface Start {
  readonly name: string;
  text: string;
}

/** If the line starts a feature. After a line that has not ended, it must look surely so. */
export function startIn(line: string, before = "", isAfterList = false): Start | undefined {
  const [words = "", name] = [NAMED, UNSTOPPED].map((one) => one.exec(line)).find(isName) ?? [];
  if (name === undefined) return undefined;
  const start = { name, text: line.slice(words.length) };
  const isAtBreak = ENDS.test(before) || (isAfterList && TITLE.test(name));
  if (isSure(start)) return isAtBreak || /^\p{Lu}/u.test(name) ? start : undefined;
  return isAtBreak && isLikely(start) ? start : undefined;
}

function isSure({ name, text }: Start): boolean {
  return /^(?:melee|ranged) |^[+]\d+ to hit/i.test(text) || /[([](?:recharge|\d ?\/)/i.test(name);
}

function isLikely({ name, text }: Start): boolean {
  return TITLE.test(name) || (name.split(" ").length <= 3 && text !== "");
}

function isName(match: RegExpExecArray | null): boolean {
  const name = match?.[1];
  return name !== undefined && (!NO_NAME.test(name) || /^The \p{Lu}/u.test(name));
}

/** A heading such as "Reactions" changes the section. */
export function featuresIn(text: string, section: Section): Feature[] {
  const features = [{ section, name: "", text: "" }];
  const lines = text.split(BREAK).map((line) => line.replace(/^[ •]*(?:- )?/, "").trim());
  lines.forEach((line, at) => add(features, line, lines[at - 1]));
  return features.filter(({ name, text }) => name !== "" || text.trim() !== "");
}

function add(features: (Feature & Start)[], line: string, before = ""): void {
  const [last, heading] = [features.at(-1), sectionOf(line)];
  const isAfterList = IN_A_LIST.test(last?.text.slice(-400) ?? "");
  const start = startIn(line, sectionOf(before) ? "" : before, isAfterList);
  if (heading && /^\p{Lu}|:$/u.test(line)) features.push({ section: heading, name: "", text: "" });
  else if (last && start) features.push({ section: last.section, ...start });
  else if (last) last.text += `\n${line}`;
}
