import { groupedBy } from "../../../engine/grouped-by.js";
import { total } from "../../../engine/total.js";
import { grouped, listed } from "../../../text/words.js";
import type { FighterSpec } from "../scenario/scenario.js";
import type { Participant } from "./participants.js";

/** A list names this many of a crowd, or one more in place of "and 1 more". */
export const MOST_NAMED = 6;

interface Namesakes {
  readonly name: string;
  readonly count?: number;
  /** Shown in brackets after the name. */
  readonly note?: string;
}

/** "Ghoul, 2 x Skeleton and 190 more". A name is the user's text, so it is never made plural. */
export function nameList(all: readonly Namesakes[]): string {
  const most = all.length === MOST_NAMED + 1 ? all.length : MOST_NAMED;
  const others = total(all.slice(most), ({ count = 1 }) => count);
  const named = all.slice(0, most).map(entryOf);
  return listed(others > 0 ? [...named, `${grouped(others)} more`] : named);
}

function entryOf({ name, count = 1, note }: Namesakes): string {
  return (count > 1 ? `${grouped(count)} x ${name}` : name) + (note ? ` (${note})` : "");
}

/** The lone hero's name, or "the party". */
export function heroesName([first, second]: readonly Participant[]): string {
  return first && !second ? first.name : "the party";
}

/** "Kobold 2", or "2 x Skeleton and Ghoul". */
export function foesName(foes: readonly Participant[]): string {
  if (foes.length === 1) return nameList(foes);
  return nameList(kindsIn(foes).map(([{ name }, count]) => ({ name, count })));
}

/** "2 x Skeleton (13 health each) and Ghoul (22 health)". */
export function roster(people: readonly Participant[]): string {
  const entries = kindsIn(people).map(([{ name, health }, count]) => {
    return { name, count, note: `${grouped(health)} health${count > 1 ? " each" : ""}` };
  });
  return nameList(entries);
}

function kindsIn(people: readonly Participant[]): [FighterSpec, number][] {
  return [...groupedBy(people, ({ spec }) => spec)].map(([spec, alike]) => [spec, alike.length]);
}
