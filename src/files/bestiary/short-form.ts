import type { Bestiary } from "./bestiary.js";

const COUNTED = /^(\d+)(?: ?[x×])? (.+)$/i;
const COUNTED_LAST = /^(.+) [x×] ?(\d+)$/i;

/**
 * Converts `goblin`, `4 goblins` or `goblin x4` to keys. A name may start with a number.
 */
export function fromShortForm(text: string, bestiary?: Bestiary): Record<string, unknown> {
  const [, count, name] = COUNTED.exec(text.replace(COUNTED_LAST, "$2 $1")) ?? [];
  if (name === undefined || bestiary?.has(text)) return { from: text };
  return { from: singulars(name).find((one) => bestiary?.has(one)) ?? name, count: Number(count) };
}

function singulars(name: string): string[] {
  const endings = [/s$/i, /es$/i].map((ending) => name.replace(ending, ""));
  return [name, ...endings, name.replace(/ves$/i, "f"), name.replace(/ies$/i, "y")];
}
