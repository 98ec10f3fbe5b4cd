import { capitalised } from "../../../text/words.js";
import type { CharacterSheet } from "../character/character.js";
import type { Caster } from "../magic/caster.js";
import type { Spell } from "../magic/spell.js";
import { TRADITIONS } from "../magic/traditions.js";
import { modifierOf } from "../stats/abilities.js";
import { casterOf } from "../store/equipped.js";
import { type Entry, type Lesson, repeated } from "./lesson.js";
import { adviseLearning } from "./spell-advice.js";

const FIRST_PAGES = 3;
const PAGES_A_LEVEL = 2;

/** One new spell, of one spell level or of any. Spells known stop at what exists. */
class SpellLesson implements Lesson {
  readonly subject = "spell";

  constructor(private readonly level?: number) {}

  prompt(): string {
    return this.level === undefined
      ? "Add a spell to your book"
      : `Learn a level ${this.level} spell`;
  }

  advice(character: CharacterSheet): string | undefined {
    const caster = casterOf(character);
    return adviseLearning(caster, unlearned(caster, this.level));
  }

  entries(character: CharacterSheet): Entry[] {
    const caster = casterOf(character);
    return unlearned(caster, this.level).map((spell) => spellEntry(caster, spell));
  }

  learn(character: CharacterSheet, id: string): CharacterSheet {
    return { ...character, known: [...character.known, id] };
  }
}

export function unlearned(caster: Caster, level?: number): Spell[] {
  const { known } = caster.character;
  const unknown = caster.withinReach().filter(({ name }) => !known.includes(name));
  return unknown.filter((spell) => level === undefined || caster.levelOf(spell) === level);
}

export function spellEntry(caster: Caster, spell: Spell): Entry {
  const hint = `level ${caster.levelOf(spell)}: ${spell.about}`;
  return { id: spell.name, label: capitalised(spell.name), hint };
}

export function spellLessons(character: CharacterSheet): Lesson[] {
  const { way, known = [] } = TRADITIONS[character.class];
  if (way === "book") return bookLessons(character);
  const [now = [], before = []] = [known[character.level - 1], known[character.level - 2]];
  return now.flatMap((count, level) =>
    repeated(new SpellLesson(level), count - (before[level] ?? 0)),
  );
}

/** A new book holds every level 0 spell. */
function bookLessons(character: CharacterSheet): Lesson[] {
  if (character.level > 1) return repeated(new SpellLesson(), PAGES_A_LEVEL);
  const cantrips = repeated(new SpellLesson(0), unlearned(casterOf(character), 0).length);
  const pages = FIRST_PAGES + Math.max(0, modifierOf(character.scores.intelligence));
  return [...cantrips, ...repeated(new SpellLesson(1), pages)];
}
