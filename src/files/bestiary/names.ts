// Names as people type them.
import { normalizeKey } from "../../text/spelling.js";

const COUNT = String.raw`\d+|\d*d\d+(?: ?[-+] ?\d+)?`;
const COUNTED = new RegExp(String.raw`^(${COUNT})(?: ?[x×] | ?× ?| )(.+)$`, "i");
const COUNTED_LAST = new RegExp(String.raw`^(.+?)(?: \(?[x×] ?| ?× ?| \()(${COUNT})\)?$`, "i");
const ONE = /^(?:an?|one) /i;

const LEVEL = String.raw`(?:level|lvl|lv|l)\.?`;
const LEVELLED = [
  String.raw`^(?<name>\p{L}+),? ?\(?(?:${LEVEL} ?)?(?<level>\d+)\)?$`,
  String.raw`^${LEVEL}[- ]?(?<level>\d+) (?<name>\p{L}+)$`,
  String.raw`^(?<level>\d+)(?:st|nd|rd|th)[- ]level (?<name>\p{L}+)$`,
].map((pattern) => new RegExp(pattern, "iu"));

const PLURALS = [
  [/s$/i, ""],
  [/es$/i, ""],
  [/ves$/i, "f"],
  [/ies$/i, "y"],
  [/i$/i, "us"],
  [/men$/i, "man"],
  [/ae$/i, "a"],
] as const;

/** So that "vampire bat form" finds "Vampire, Bat Form". */
export function keyOf(name: string): string {
  return normalizeKey(name).replace(/[,'’()/]/g, "");
}

/** Converts `goblin`, `4 goblins`, `2d4 wolves` or `goblin x4` to keys. A name may start with a number. */
export function fromShortForm(
  text: string,
  isKnown: (name: string) => boolean,
): Record<string, unknown> {
  if (isKnown(text)) return { from: text };
  const [, count, name] = COUNTED.exec(text.replace(COUNTED_LAST, "$2 $1")) ?? [];
  if (count === undefined) return { from: text.replace(ONE, "") };
  return { from: name, count: /d/i.test(count) ? count : Number(count) };
}

/** The name, and then each form of it in which one word is singular: `swarms of rats`. */
export function singularsOf(name: string): string[] {
  const words = name.slice(0, 200).split(" ");
  const forms = words.flatMap((word, at) =>
    PLURALS.filter(([ending]) => ending.test(word)).map(([ending, one]) =>
      words.with(at, word.replace(ending, one)),
    ),
  );
  return [name, ...forms.map((form) => form.join(" "))];
}

/** `fighter 5`, `level 5 fighter` or `5th-level fighter`. */
export function levelledIn(text: string): { name: string; level: number } | undefined {
  const { name, level } = LEVELLED.map((pattern) => pattern.exec(text)).find(Boolean)?.groups ?? {};
  return name === undefined ? undefined : { name, level: Number(level) };
}
