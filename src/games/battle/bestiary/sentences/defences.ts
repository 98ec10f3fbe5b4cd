import { CONDITIONS, DAMAGE_TYPES } from "../../language/words.js";

const KNOWN = [...DAMAGE_TYPES, ...CONDITIONS, "exhaustion"];
const WEAPONS = ["bludgeoning", "piercing", "slashing"];
const NONMAGICAL =
  /(?:(?:bludgeoning|piercing|slashing)(?: damage)?[, /]*(?:and |& )?)+(?:from |by |\()?non-? ?magical(?: (?:weapons?|attacks?))*(?: (?:that (?:aren't|are not)|not made with) (?:(silvered|adamantine)|cold iron)(?: weapons)?)?\)?|non-? ?magical (?:weapons?|attacks?|b\/p\/s|(?:bludgeoning|piercing|slashing|[, /]|and)+)/g;
const NONE = /^(?:|-+|none|no)$/;

/** Such as "cold; piercing and slashing from nonmagical attacks", in the words of the language. */
export function readDefences(text: string): { types: string[]; unknown: string } {
  const parts = text.replace(NONMAGICAL, "").split(/[,;/]| and /);
  const words = parts.map((word) => word.replace(/^ ?(?:and )?| damage|\.$/g, "").trim());
  const unknown = words.filter((word) => !KNOWN.includes(word) && !NONE.test(word));
  const guarded = [...text.matchAll(NONMAGICAL)].flatMap(unlessMagical);
  const types = new Set([...words.filter((word) => KNOWN.includes(word)), ...guarded]);
  return { types: [...types], unknown: unknown.join(", ") };
}

function unlessMagical([words = "", metal]: readonly string[]): string[] {
  const named = WEAPONS.filter((type) => words.includes(type));
  return (named.length > 0 ? named : WEAPONS).map(
    (type) => `${type} unless magical${metal ? ` or ${metal}` : ""}`,
  );
}
