import type { Caster } from "../magic/caster.js";
import type { Spell } from "../magic/spell.js";
import { casterOf } from "../store/equipped.js";
import type { Career } from "../tournament/career.js";
import { advisePreparing } from "../training/spell-advice.js";
import { spellEntry, unlearned } from "../training/spell-lesson.js";
import { type Dialogue, type Door, pickFrom, pickIn, stayIn } from "./choices.js";

/** Those who prepare fill their slots. Those who do not may trade one known spell for another. */
export function* manageSpells(career: Career): Dialogue {
  const spells = casterOf(career.gladiator).castable();
  if (spells.length === 0) return career.emit({ type: "hindered", reason: "no spells" });
  yield* stayIn(career, () => {
    const caster = casterOf(career.gladiator);
    const options = caster.prepares ? slotDoors(caster) : swapDoors(caster);
    return { topic: "spells", prompt: "Change your spells?", options };
  });
}

export function preparingId(level: number): string {
  return `prepare level ${level}`;
}

function slotDoors(caster: Caster): Door[] {
  return caster.slots().flatMap((count, level) => {
    const enter = (career: Career): Dialogue => prepare(career, level, count);
    return count > 0
      ? { id: preparingId(level), label: `Prepare level ${level} spells`, enter }
      : [];
  });
}

function* prepare(career: Career, level: number, count: number): Dialogue {
  const caster = casterOf(career.gladiator);
  const spells = yield* fillSlots(caster, level, count);
  const prepared = caster.prepared().with(level, spells);
  career.change({ gladiator: { ...career.gladiator, prepared } });
  career.emit({ type: "spells-prepared", level, spells });
}

function* fillSlots(caster: Caster, level: number, count: number): Dialogue<string[]> {
  const bestFirst = caster.castable(level).reverse();
  const options = bestFirst.map((spell) => spellEntry(caster, spell));
  const spells: string[] = [];
  for (const suggestion of advisePreparing(caster, level, count)) {
    const prompt = `Level ${level} slot ${spells.length + 1} of ${count}`;
    spells.push((yield* pickFrom({ topic: "spell", prompt, options, suggestion })).id);
  }
  return spells;
}

function swapDoors(caster: Caster): Door[] {
  const known = caster.castable();
  const swappable = known.filter((spell) => unlearned(caster, caster.levelOf(spell)).length > 0);
  return swappable.map((spell) => {
    const enter = (career: Career): Dialogue => swap(career, caster, spell);
    return { id: `swap ${spell.name}`, label: `Swap ${spell.name}`, enter };
  });
}

function* swap(career: Career, caster: Caster, old: Spell): Dialogue {
  const options = unlearned(caster, caster.levelOf(old)).map((spell) => spellEntry(caster, spell));
  const prompt = `In place of ${old.name}`;
  const picked = yield* pickIn(career, { topic: "list", prompt, options });
  if (!picked) return;
  const { gladiator } = career;
  const known = gladiator.known.map((name) => (name === old.name ? picked.id : name));
  career.change({ gladiator: { ...gladiator, known } });
  career.emit({ type: "spell-swapped", forgotten: old.name, learned: picked.id });
}
