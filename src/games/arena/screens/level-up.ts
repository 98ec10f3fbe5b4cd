import { capitalised } from "../../../text/words.js";
import { type Character, TOP_LEVEL } from "../character/character.js";
import { groupedBy } from "../collections/grouped-by.js";
import { namesIn } from "../store/slots.js";
import { billingOf } from "../tournament/billing.js";
import type { Career } from "../tournament/career.js";

import type { Opposition } from "../tournament/matchmaking.js";
import { Promoter } from "../tournament/promoter.js";
import type { Entry, Lesson } from "../training/lesson.js";
import { lessonsFor, promoted, rolling } from "../training/levelling.js";
import { BACK, pickFrom, type Screen } from "./choices.js";

/** Nothing is saved until the last pick, so leaving half-way brings back the same hit die. */
export function* gainLevel(career: Career, opposition: Opposition): Screen {
  let gladiator = promoted(career.gladiator, rolling(career.random));
  const { level, hitRolls } = gladiator;
  career.emit({ type: "level-gained", level, hitRoll: hitRolls.at(-1) as number });
  for (const lesson of lessonsFor(gladiator)) gladiator = yield* study(career, gladiator, lesson);
  if (level < TOP_LEVEL) openLadder(career, gladiator, opposition);
  else crown(career, gladiator);
}

export function openLadder(career: Career, gladiator: Character, opposition: Opposition): void {
  const challengers = new Promoter(gladiator, opposition, career.random).ladder();
  career.change({ gladiator, challengers, wins: 0 });
  career.emit({
    type: "ladder-drawn",
    level: gladiator.level,
    challengers: challengers.map(billingOf),
  });
}

function crown(career: Career, gladiator: Character): void {
  const gear = namesIn(gladiator.gear);
  career.change({ gladiator, challengers: [], wins: 0, championGear: gear });
  career.emit({ type: "crowned", winnings: career.record.winnings, gear });
}

function* study({ emit }: Career, character: Character, lesson: Lesson): Screen<Character> {
  const advice = lesson.advice(character);
  if (advice === undefined) return character;
  const pick = yield* pickEntry(lesson.prompt(character), lesson.entries(character), advice);
  emit({ type: "learned", subject: lesson.subject, pick });
  return lesson.learn(character, pick);
}

/** A family of several entries is one line of the menu, with a menu of its own behind it. */
function* pickEntry(prompt: string, entries: readonly Entry[], advice: string): Screen<string> {
  const options = [...groupedBy(entries, ({ family, id }) => family ?? id)].map(headOf);
  const suggestion = options.find(({ members }) => holds(members, advice))?.id as string;
  const { label, members } = yield* pickFrom({ topic: "lesson", prompt, options, suggestion });
  const id = yield* pickMember(label, members, advice);
  return id === BACK.id ? yield* pickEntry(prompt, entries, advice) : id;
}

function headOf([family, members]: [string, Entry[]]): Entry & { members: Entry[] } {
  const first = members[0] as Entry;
  if (members.length === 1) return { ...first, members };
  return { id: `any ${family}`, label: capitalised(family), hint: first.hint, members };
}

function* pickMember(prompt: string, members: readonly Entry[], advice: string): Screen<string> {
  if (members.length === 1) return (members[0] as Entry).id;
  const options = [...members.map(({ id, label }) => ({ id, label })), BACK];
  const suggestion = holds(members, advice) ? advice : BACK.id;
  return (yield* pickFrom({ topic: "lesson", prompt, options, suggestion })).id;
}

function holds(entries: readonly Entry[], id: string): boolean {
  return entries.some((entry) => entry.id === id);
}
