import { groupedBy, type NonEmpty } from "../../../engine/grouped-by.js";
import { capitalised } from "../../../text/words.js";
import { type CharacterSheet, TOP_LEVEL } from "../character/character.js";
import { namesIn } from "../gear/slots.js";
import type { Career } from "../tournament/career.js";
import { editionOf } from "../tournament/record.js";
import type { Entry, Lesson } from "../training/lesson.js";
import { lessonsFor } from "../training/levelling.js";
import { BACK, type Dialogue, pickFrom } from "./choices.js";

/** Nothing is saved until the last pick, so leaving half-way brings back the same hit die. */
export function* gainLevel(career: Career): Dialogue {
  let gladiator = career.promotion();
  const { level, hitRolls } = gladiator;
  career.emit({ type: "level-gained", level, hitRoll: hitRolls.at(-1) ?? 0 });
  for (const lesson of lessonsFor(gladiator, editionOf(career.record)))
    gladiator = yield* study(career, gladiator, lesson);
  if (level < TOP_LEVEL) career.openLadder(gladiator);
  else crown(career, gladiator);
}

function crown(career: Career, gladiator: CharacterSheet): void {
  const gear = namesIn(gladiator.gear);
  const { winnings, losses } = career.record;
  career.change({ gladiator, challengers: [], wins: 0, championGear: gear });
  career.emit({ type: "crowned", winnings, gear, losses });
}

function* study(career: Career, who: CharacterSheet, lesson: Lesson): Dialogue<CharacterSheet> {
  const edition = editionOf(career.record);
  let pick = lesson.advice(who, edition);
  if (pick === undefined) return who;
  if (career.isOnTerminal || !lesson.isOnlyOnTerminal)
    pick = yield* pickEntry(lesson.prompt(who), lesson.entries(who, edition), pick);
  career.emit({ type: "learned", subject: lesson.subject, pick });
  return lesson.learn(who, pick);
}

/** A family of several entries is one line of the menu, with a menu of its own behind it. */
function* pickEntry(prompt: string, entries: readonly Entry[], advice: string): Dialogue<string> {
  const options = [...groupedBy(entries, ({ family, id }) => family ?? id)].map(headOf);
  const suggestion = options.find(({ members }) => holds(members, advice))?.id ?? advice;
  const { label, members } = yield* pickFrom({ topic: "lesson", prompt, options, suggestion });
  const id = yield* pickMember(label, members, advice);
  return id === BACK.id ? yield* pickEntry(prompt, entries, advice) : id;
}

type Members = NonEmpty<Entry>;

function headOf([family, members]: [string, Members]): Entry & { members: Members } {
  const [first] = members;
  if (members.length === 1) return { ...first, members };
  return { id: `any ${family}`, label: capitalised(family), hint: first.hint, members };
}

function* pickMember(prompt: string, members: Members, advice: string): Dialogue<string> {
  if (members.length === 1) return members[0].id;
  const options = [...members.map(({ id, label }) => ({ id, label })), BACK];
  const suggestion = holds(members, advice) ? advice : BACK.id;
  return (yield* pickFrom({ topic: "lesson", prompt, options, suggestion })).id;
}

function holds(entries: readonly Entry[], id: string): boolean {
  return entries.some((entry) => entry.id === id);
}
